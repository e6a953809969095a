// Texas 42's part of an open card: each player's buttons, the marks, and the tools for the shake and a trick.

import { sidePanel } from "../../../card/side.js";
import { el } from "../../../lib/dom.js";
import { marksPicture } from "../marks.js";
import { openBid } from "./bid-sheet.js";
import { seatName, teamName } from "./names.js";
import { entryOf } from "./scoring.js";
import { openShake } from "./shake.js";
import { openTrick, TITLE } from "./trick-sheet.js";
import { ENDS } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardGame, Editor} from "../../../card/game.js" */

/** @type {CardGame["parts"]} */
export function parts(editor, card, screen) {
  const { options } = card;
  screen.classList.add("card42");
  const throwIn = () => editor.add(entryOf(options, { end: "passed" }));
  return {
    panels: card.sides.map((_, side) => panel(editor, card, side)),
    tools: [
      { icon: "bulb", label: "Trick?", name: TITLE, run: openTrick },
      { icon: "swap", label: "Shake", run: openShake, needsPen: true },
    ],
    main: options.all_pass === "forced" ? null : { label: "All passed", run: throwIn },
  };
}

/** @type {(editor: Editor, card: Card, side: number) => ReturnType<typeof sidePanel>} */
function panel(editor, card, side) {
  const target = Number(card.options.target);
  const ends = /** @type {const} */ (["made", "set"]);
  const hands = [side, side + 2].flatMap((seat) => ends.map((end) => ({ seat, end })));
  return sidePanel(side, {
    actions: hands.map((hand) => () => openBid(editor, editor.card ?? card, hand.seat, hand.end)),
    labelKeys: (now, keys) =>
      hands.forEach(({ seat, end }, place) => {
        keys[place].dataset.end = end;
        keys[place].replaceChildren(seatName(now, seat), " ", el("span", {}, ENDS[end]));
      }),
    name: (now) => teamName(now, side),
    toGo: ({ scores }) => `${target - scores[side]} to go`,
    picture: card.options.scoring === "marks" ? marks(side, target) : undefined,
  });
}

/** @type {(side: number, target: number) => {element: HTMLElement, show: (scores: number[]) => void}} */
function marks(side, target) {
  const element = el("div", { class: "card42-marks" });
  /** @type {number | undefined} */
  let shown;
  /** @param {number[]} scores */
  function show(scores) {
    if (scores[side] !== shown) element.replaceChildren(marksPicture(scores[side], target, { before: shown }));
    shown = scores[side];
  }
  return { element, show };
}
