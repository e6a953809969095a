// What a tap on one of the 28 tiles would do in each step, and the line that asks for the next tap.

import { tileOf } from "../../../table/pacing/frames.js";
import { either } from "../../../table/words.js";
import { inForce, isOutermost } from "./entry.js";

/** @import {Checker} from "./checker.js" */
/** @import {Entry} from "./entry.js" */
/** @typedef {"hand" | "table" | "details"} Step */

/** @type {(tile: string, step: Step, entry: Entry, checker: Checker) => import("../../../table/analyse/tile-grid.js").TileState} */
export function stateOf(tile, step, { hand, table }, checker) {
  const isWaiting = checker.waiting.includes(tile);
  const isDown = isWaiting || table.some((play) => tileOf(play) === tile);
  if (step === "hand") {
    return isDown ? { look: "taken", note: "on the table" } : { look: hand.includes(tile) ? "picked" : "free" };
  }
  if (hand.includes(tile)) return { look: "taken", note: "in your hand" };
  const isOnBoard = checker.checked?.position.layout.some((placed) => placed.tile === tile);
  if (isDown) return { look: isWaiting || !isOnBoard || isOutermost(table, tile) ? "picked" : "fixed" };
  if (!table.length || !checker.checked?.position.layout.length) return { look: "free" };
  return checker.choicesFor(tile).length ? { look: "fits", note: "fits" } : { look: "misfit" };
}

/** @type {(step: Step, entry: Entry, checker: Checker) => string} */
export function promptFor(step, entry, { asking, isLaid, problem, waiting }) {
  if (asking) return `Which end does ${asking} lie on?`;
  if (step === "details") return "";
  if (step === "hand") return `Tap the ${entry.hand.length ? "rest of your hand, then Table" : "tiles in your hand"}.`;
  if (!isLaid && problem?.part === "table") return "This much of the table can be laid.";
  if (entry.table.length || waiting.length) return "Tap a tile that joins an open end.";
  const { spinners } = inForce(entry).options;
  return spinners === "first" ? "Tap the spinner first, if one is down." : "Tap any tile on the table.";
}

/** @type {(tile: string, checker: Checker) => string} */
export function misfitInWords(tile, { checked }) {
  const open = new Set(checked?.position.ends.map(({ suit }) => String(suit)));
  if (!checked?.fits.length) return `${tile} does not fit, and nor does any other tile.`;
  return `${tile} does not fit yet. The next tile needs a ${either.format([...open].sort())}.`;
}
