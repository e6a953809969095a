// What a tap on one of the 28 tiles does in each step, and the line that asks for the next tap.

import { toggled } from "../../../table/analyse/edits.js";
import { counted } from "../terms.js";
import { HAND_SIZE, nextTrumps, stageOf, withoutLastMove } from "./entry.js";

/** @import {Entry} from "./entry.js" */
/** @typedef {"hand" | "moves" | "details"} Step */

/** @type {(tile: string, step: Step, entry: Entry) => import("../../../table/analyse/tile-grid.js").TileState} */
export function stateOf(tile, step, { hand, played }) {
  if (step === "hand") return { look: hand.includes(tile) ? "picked" : "free" };
  if (played.includes(tile)) return { look: tile === played.at(-1) ? "picked" : "fixed" };
  return hand.includes(tile) ? { look: "fits", note: "in your hand" } : { look: "free" };
}

/** @type {(tile: string, step: Step, entry: Entry) => Entry | string} A string says why the tap does nothing. */
export function afterTap(tile, step, entry) {
  const { hand, played } = entry;
  if (step === "hand") {
    const isFull = hand.length >= HAND_SIZE && !hand.includes(tile);
    return isFull ? "You have seven tiles. Tap one of them to take it out." : { ...entry, hand: toggled(hand, tile) };
  }
  if (tile === played.at(-1)) return withoutLastMove(entry);
  if (played.includes(tile)) return `${tile} has been played. Take back the tiles after it first.`;
  return { ...entry, played: [...played, tile] };
}

/** @type {(step: Step, entry: Entry) => string} */
export function promptFor(step, entry) {
  const [stage, missing] = [stageOf(entry), HAND_SIZE - entry.hand.length];
  if (step === "details") return "";
  if (step === "hand") {
    if (missing === HAND_SIZE) return "Tap the tiles in your hand.";
    if (missing > 0) return `Tap ${counted(missing, "more tile")}.`;
    return entry.bids.length ? "Tap a tile to take it out." : "Has anyone spoken? Tap Bids.";
  }
  if (stage === "play") return "Tap each tile played so far.";
  if (stage === "trump") {
    return nextTrumps(entry).length ? "Ask, or tap the trump named." : "All four passed.";
  }
  return entry.bids.length === 3 ? "Ask now, or add the last bid." : "Tap the bids so far, in order.";
}
