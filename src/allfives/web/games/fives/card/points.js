// Two sheets that write one entry: More, for a score above the quick buttons', and the correction of an entry.

import { numberField } from "../../../card/parts.js";
import { openPointsCorrection, pointsForm } from "../../../card/points.js";
import { el } from "../../../lib/dom.js";
import { openSheet, sheetButton } from "../../../lib/sheet.js";
import { leastScore } from "../scoring.js";
import { openHandCorrection } from "./hand-end.js";
import { isTie } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardGame, Editor} from "../../../card/game.js" */

/** In fives, from 25 to 170. All the pips in the set round to 170. */
const LARGER = Array.from({ length: 30 }, (_, step) => 5 + step);

/** @type {(editor: Editor, card: Card, side: number) => void} */
export function openMore(editor, card, side) {
  const least = leastScore(card.options);
  const score = (/** @type {number} */ points) => editor.add({ side, points }, card);
  const larger = LARGER.map((fives) => sheetButton("button", () => score(fives * least), fives * least));
  const field = numberField("Other points");
  field.placeholder = "Other";
  const content = pointsForm(least, field, score, [
    el("div", { class: "score-larger" }, ...larger),
    el("div", { class: "score-pair" }, field, el("button", { class: "button" }, "Score")),
  ]);
  openSheet({ title: `${card.options.pegging === "yes" ? "Holes" : "Points"} for ${card.sides[side]}`, content });
}

/** @type {CardGame["openCorrection"]} */
export function openCorrection(editor, card, entry, onClose) {
  const least = leastScore(card.options);
  const inPips = () => openHandCorrection(editor, card, entry, onClose);
  openPointsCorrection(editor, card, entry, {
    least,
    unit: least === 1 ? "One hole" : "Five",
    hasSide: !isTie(entry),
    first: entry.ends_hand ? [sheetButton("button", inPips, "Correct it in pips")] : [],
    onClose,
  });
}
