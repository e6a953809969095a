// The form for a new All Fives card: how many play, their names, and the rules.

import { getChoices, saveChoices } from "../../../card/choices.js";
import { nameField } from "../../../card/parts.js";
import { cleanNames } from "../../../card/words.js";
import { group, radios } from "../../../lib/controls.js";
import { el } from "../../../lib/dom.js";
import { form } from "../rules-form/form.js";

/** @import {Choices} from "../../../card/choices.js" */
/** @import {RulesDraft} from "../../../lib/rules-form/draft.js" */

/** @type {import("../../../card/game.js").CardGame["newCardForm"]} */
export function newCardForm() {
  const choices = getChoices();
  const { players, teams } = choices;
  const draft = form.draft(choices.rules, choices.seats);
  return {
    draft,
    controls: [playersControl(draft, choices), form.gameCard(draft), form.houseRules(draft)],
    sides: () => cleanNames(draft.hasTeams ? teams : players.slice(0, draft.players), draft.hasTeams),
    remember: () => saveChoices({ rules: draft.rules, seats: draft.players, players, teams }),
  };
}

/**
 * @param {RulesDraft} draft
 * @param {Choices} choices Its names are updated as they are typed.
 */
function playersControl(draft, choices) {
  /** @type {[string, string][]} */
  const answers = [
    ["2", "2"],
    ["3", "3"],
    ["4", "4"],
    ["teams", "Teams"],
  ];
  const size = radios(
    { name: "players", legend: "Players", look: "segmented", answers },
    () => (draft.hasTeams ? "teams" : `${draft.players}`),
    (value) => {
      draft.resize(Number(value) || 4);
      draft.set("teams", value === "teams" ? "yes" : "no");
    },
  );
  /** @type {(names: string[], word: string) => HTMLElement[]} */
  const fields = (names, word) => names.map((_, side) => nameField(names, side, word));
  const [alone, paired] = [fields(choices.players, "Player"), fields(choices.teams, "Team")];
  const hint = el("p", { class: "hint" });
  const names = el("div", { class: "score-names" }, ...alone, ...paired);
  const element = el("section", { class: "setup-card" }, el("h2", {}, "Players"), size.element, names, hint);

  function sync() {
    alone.forEach((field, seat) => (field.hidden = draft.hasTeams || seat >= draft.players));
    for (const field of paired) field.hidden = !draft.hasTeams;
    hint.textContent = namingHint(draft);
    hint.hidden = !hint.textContent;
    // A hidden name that is too long must not stop the form.
    for (const input of names.querySelectorAll("input")) input.disabled = input.closest("[hidden]") !== null;
  }
  return group(element, [size, { element, sync }]);
}

/** @param {RulesDraft} draft */
function namingHint(draft) {
  const rotates = draft.get("next_lead") === "rotate";
  if (!draft.hasTeams) return rotates && draft.players > 2 ? "Name the players in the order that they play." : "";
  return rotates
    ? "If Ann, Bob, Cy and Di play in that order, name the teams “Ann & Cy” and “Bob & Di”."
    : "Name a team “Ann & Cy”, and the card can say which of them leads.";
}
