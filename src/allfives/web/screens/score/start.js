// The screen at /score: this browser's cards, and a form for a new one that starts with the last choices.

import { getChosenGame } from "../../games/chosen.js";
import { notFetchedNotice, partOrNull } from "../../games/not-fetched.js";
import { gameSwitch } from "../../games/switch.js";
import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { ApiError } from "../../net/api.js";
import { fillForm, heading } from "../new-table/form.js";
import { beginCard } from "./evening.js";
import { recentCards } from "./recent.js";

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export function showStart(root, signal) {
  let chosen = getChosenGame();
  const head = heading("Keep score", gameSwitch(chosen, showForm));
  const screen = root.appendChild(el("div", { class: "setup rules-form score-start baize" }, head));
  const recent = recentCards(signal);
  /** @type {Map<string, HTMLFormElement>} By game, so that what was typed survives a look at the other. */
  const forms = new Map();

  /** @param {string} name */
  async function showForm(name) {
    chosen = name;
    const game = await partOrNull(name, "card");
    if (chosen !== name) return;
    const form = forms.get(name) ?? newForm(name, game?.newCardForm());
    forms.set(name, form);
    form.children[0].prepend(recent);
    screen.querySelector("form")?.remove();
    screen.append(form);
  }
  showForm(chosen);
}

/**
 * @param {string} name
 * @param {import("../../card/game.js").NewCardForm | undefined} game Undefined if its code could not be fetched.
 */
function newForm(name, game) {
  const form = el("form", {}, el("div", { class: "setup-cards" }));
  if (!game) {
    form.children[0].append(notFetchedNotice(name));
    return form;
  }
  fillForm(form, game.draft, game.controls, async () => {
    const rules = game.draft.inForce;
    if (typeof rules === "string") throw new ApiError(422, "bad_rules", rules);
    const id = beginCard(game.sides(), rules);
    game.remember();
    navigate(`/score/${id}`);
  });
  return form;
}
