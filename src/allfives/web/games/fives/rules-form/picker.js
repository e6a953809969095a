// The whole rules form as one element, for a screen that has no seats to fill. It needs no network.

import { el } from "../../../lib/dom.js";
import { pickerOf } from "../../../lib/rules-form/picker.js";
import { partnerships, playerCount } from "../../../lib/rules-form/players.js";
import { PRESETS } from "../card-rules.js";
import { houseRules } from "./house-rules.js";
import { RulesDraft } from "./draft.js";
import { gameCard } from "./game-card.js";

/** @typedef {import("#api").RulesInForce & {players: number}} Picked */

/**
 * @param {object} picker
 * @param {string} picker.rules In notation.
 * @param {number} picker.players
 * @param {(picked: Picked) => void} picker.onChange Called after each change that leaves rules that can be played.
 */
export function rulesPicker({ rules, players, onChange }) {
  const draft = new RulesDraft(PRESETS, rules, players);
  const [count, teams] = [playerCount(draft), partnerships(draft, "Partners sit opposite")];
  const [game, house] = [gameCard(draft), houseRules(draft)];
  const head = el("div", { class: "field-row" }, el("h2", {}, "Players"), count.element);
  const cards = [el("section", { class: "setup-card" }, head, teams.element), game.element, house.element];
  return pickerOf(draft, [count, teams, game, house], cards, (picked) => onChange({ ...picked, players: draft.players }));
}
