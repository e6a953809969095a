// The sheet that says whose shake it is, and the one that corrects that.

import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { openSheet, sheetButton } from "../../../lib/sheet.js";
import { seatName } from "./names.js";
import { ALL_SEATS, entryOf, shakerAfter, shakerIn } from "./scoring.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardGame, Editor} from "../../../card/game.js" */

/** @type {(editor: Editor, card: Card) => void} */
export function openShake(editor, card) {
  const shakers = seatChoice(card, shakerAfter(card), (shaker) => {
    const now = editor.card ?? card;
    if (shaker !== shakerAfter(now) || !now.entries.length) editor.add(entryOf(card.options, { shaker }), now);
  });
  const hint = el("p", { class: "score-hint" }, "After every hand it passes to the left, in this order.");
  openSheet({ title: "Whose shake is it?", content: el("div", { class: "score-form" }, shakers, hint) });
}

/** @type {CardGame["openCorrection"]} */
export function openShakeCorrection(editor, card, entry, onClose) {
  const correct = (/** @type {number} */ shaker) =>
    editor.correct(entry, { ...entryOf(card.options, { shaker }), note: entry.note });
  const remove = sheetButton("button score-remove", () => editor.correct(entry, null), icon("trash"), "Remove");
  const content = el("div", { class: "score-form" }, seatChoice(card, shakerIn(entry), correct), remove);
  openSheet({ title: "Whose shake was it?", content, onClose });
}

/** @type {(card: Card, current: number | undefined, onChoose: (seat: number) => void) => HTMLElement} */
function seatChoice(card, current, onChoose) {
  const buttons = ALL_SEATS.map((seat) => sheetButton("button", () => onChoose(seat), seatName(card, seat)));
  buttons.forEach((button, seat) => button.setAttribute("aria-pressed", `${seat === current}`));
  return el("div", { class: "score-choice" }, ...buttons);
}
