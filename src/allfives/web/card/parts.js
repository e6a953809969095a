// Small elements that the scorecard's screens and sheets share. Importing it loads their style sheets.

import { el } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { checkName } from "../lib/name-check.js";
import { sheetButton } from "../lib/sheet.js";
import { useStyles } from "../lib/styles.js";
import { handNumber } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardRules, Editor} from "./game.js" */

useStyles("card/score.css", "card/side.css", "card/score-sheets.css");

/** @type {(side: number) => HTMLElement} A mark in the shape and colour of a side's pegs. */
const peg = (side) => el("i", { class: "score-peg", "data-side": side });

/**
 * A long name is clipped. Its mark never is, nor the number that tells two of the same name apart.
 * @type {(side: number, name: string, mark?: string) => HTMLElement}
 */
export function sideName(side, name, mark = "") {
  const number = name.match(/ \(\d\)$/)?.[0] ?? "";
  const clipped = el("bdi", {}, name.slice(0, name.length - number.length));
  const ending = number || mark ? el("small", {}, number + mark) : null;
  return el("span", { class: "score-named" }, peg(side), clipped, ending);
}

/**
 * A field for one of `names`, which it updates as it is typed in.
 * @type {(names: string[], place: number, word: string, side?: number) => HTMLElement}
 */
export function nameField(names, place, word, side = place) {
  const label = `${word} ${place + 1}`;
  const input = el("input", {
    class: "field",
    value: names[place],
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
  });
  input.addEventListener("input", () => (names[place] = input.value));
  return el("div", {}, el("label", {}, peg(side), input), checkName(input));
}

/**
 * @type {(look: string, onclick: () => unknown, ...children: import("../lib/dom.js").Child[]) => HTMLButtonElement}
 */
export const button = (look, onclick, ...children) =>
  el("button", { type: "button", class: look, onclick }, ...children);

/** @param {() => void} remove Returns the last row of a form that corrects an entry. */
export const removeOrSave = (remove) =>
  el(
    "div",
    { class: "score-pair" },
    sheetButton("button score-remove", remove, icon("trash"), "Remove"),
    el("button", { class: "button primary" }, "Save"),
  );

/**
 * A warning for a sheet that ends a hand, if the last entry is another scorer's that ended one.
 * @type {(editor: Editor, card: Card, entryInWords: CardRules["entryInWords"]) => HTMLElement[]}
 */
export function endedByAnother(editor, card, entryInWords) {
  const [last, hand] = [card.entries.at(-1), handNumber(card)];
  if (!last?.ends_hand || editor.isOwn(last)) return [];
  const words = `Another scorer has ended hand ${hand - 1}, with ${entryInWords(card, last)}.`;
  return [el("p", { class: "score-fault" }, `${words} This ends hand ${hand}.`)];
}

/** @type {(label: string, value?: string | number) => HTMLInputElement} */
export const numberField = (label, value = "") =>
  el("input", { class: "field score-number", inputmode: "numeric", autocomplete: "off", "aria-label": label, value });

/** @type {(element: Element, text: string) => void} Skips equal text, which a screen reader would repeat. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(control: Element, usable: boolean) => void} Unlike `disabled`, this lets it keep the focus. */
export function setEnabled(control, usable) {
  control.setAttribute("aria-disabled", String(!usable));
}
