// Draws any move of Texas 42.

import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { tileSvg } from "../../../lib/tile.js";
import { isTile, moveName } from "../moves.js";
import { trumpOf } from "../terms.js";
import { suitPicture } from "../tiles.js";

/** @import {Options} from "#api" */

useStyles("games/texas42/tiles.css", "games/texas42/review/move-picture.css");

/** @type {(move: string, rules: Options) => HTMLElement} */
export function movePicture(move, rules) {
  const name = moveName(move, rules);
  const parts = isTile(move)
    ? [tileSvg(move, { upright: false }), el("span", { class: "visually-hidden" }, name)]
    : [move.startsWith("trump ") && suitPicture(trumpOf(move)), el("strong", {}, name)];
  return el("span", { class: "review-play move-42" }, ...parts);
}
