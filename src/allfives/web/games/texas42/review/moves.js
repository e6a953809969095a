// Names and draws any move of Texas 42.

import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { tileSvg } from "../../../lib/tile.js";
import { bidName, capital, trumpName, trumpOf } from "../terms.js";
import { suitPicture } from "../tiles.js";
import { isTile } from "./few-moves.js";

export { fewThatMatter } from "./few-moves.js";

/** @import {Options} from "#api" */

useStyles("games/texas42/tiles.css", "games/texas42/review/moves.css");

/** @type {(move: string, rules: Options) => string} "Bid 31", "Pass", "Fives" or "6-4". */
export function moveName(move, rules) {
  if (move.startsWith("trump ")) return capital(trumpName(trumpOf(move)));
  if (move.startsWith("bid ") && rules.scoring !== "points") return `Bid ${bidName(Number(move.slice(4)))}`;
  return capital(move);
}

/** @type {(move: string, rules: Options) => string} After a name: "bid 31", "passed", "named fives" or "played 6-4". */
export function moveMade(move, rules) {
  const name = moveName(move, rules).toLowerCase();
  if (isTile(move)) return `played ${move}`;
  if (move.startsWith("trump ")) return `named ${name}`;
  return { pass: "passed", plunge: "plunged", splash: "splashed" }[move] ?? name;
}

/** @type {(move: string, rules: Options) => HTMLElement} */
export function movePicture(move, rules) {
  const name = moveName(move, rules);
  const parts = isTile(move)
    ? [tileSvg(move, { upright: false }), el("span", { class: "visually-hidden" }, name)]
    : [move.startsWith("trump ") && suitPicture(trumpOf(move)), el("strong", {}, name)];
  return el("span", { class: "review-play move-42" }, ...parts);
}
