// Draws tiles with the marks of a trump and of count, and a suit as half a tile.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { drawMark } from "../../table/words.js";
import { ignoresPoints } from "./moment.js";
import { shows } from "./study.js";
import { countOf, hasTrumps, isTrump } from "./terms.js";

/** @import {Mark} from "../../table/game.js" */
/** @import {Moment} from "./moment.js" */

/** @type {Mark} */
export const TRUMP_MARK = { kind: "is-trump", text: "T", spoken: "trump" };

/** @type {(tile: string, moment: Moment, state: import("./study.js").State) => Mark[]} */
export function marksOn(tile, moment, state) {
  const trump = (shows(state, "trump") && moment.trump) || "";
  return marksUnder(tile, trump, !ignoresPoints(moment) && shows(state, "count"));
}

/** @type {(tile: string, trump: string, showsCount?: boolean) => Mark[]} `trump` is empty if there is none to show. */
export function marksUnder(tile, trump, showsCount = true) {
  const count = showsCount ? countOf(tile) : 0;
  return [
    ...(isTrump(tile, trump) ? [TRUMP_MARK] : []),
    ...(count ? [{ kind: "is-count", text: String(count), spoken: `count ${count}` }] : []),
  ];
}

/** @type {(tile: string, marks: Mark[]) => string} "5-5, trump, count 10". */
export const tileLabel = (tile, marks) => [tile, ...marks.map(({ spoken }) => spoken)].join(", ");

/** @type {(tile: string, marks: Mark[]) => HTMLElement} Its size is `--tile-height`. It has no accessible name. */
export function markedTile(tile, marks) {
  const attributes = { class: "marked-tile", "data-tile": tile, "data-marks": marks.map(({ kind }) => kind).join(" ") };
  return el("span", attributes, tileSvg(tile), ...marks.map(drawMark));
}

/** @param {string} suit A suit, or any trump. A numbered suit is half a tile; doubles are a whole double. */
export function suitPicture(suit) {
  if (!hasTrumps(suit)) return null;
  const isWhole = suit === "doubles";
  return el("span", { class: isWhole ? "suit-picture whole" : "suit-picture" }, tileSvg(isWhole ? "2-2" : `${suit}-0`));
}
