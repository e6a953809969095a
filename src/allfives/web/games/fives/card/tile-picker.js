// A grid of all 28 tiles, on which the scorer taps those that a seat has left.

import { setEnabled } from "../../../card/parts.js";
import { tileGrid } from "../../../card/tile-grid.js";
import { sum } from "../scoring.js";

/** @param {(seat: number, pips: number) => void} onPick Called after each tap, with the pips of the seat's tiles. */
export function tilePicker(onPick) {
  /** @type {Map<string, number>} Each picked tile's seat. */
  const holders = new Map();
  let seat = 0;
  const { element, buttons } = tileGrid(toggle);
  const tilesOf = (/** @type {number} */ holder) => [...holders.keys()].filter((tile) => holders.get(tile) === holder);

  /** @param {string} tile */
  function toggle(tile) {
    if (!holders.has(tile)) holders.set(tile, seat);
    else if (holders.get(tile) === seat) holders.delete(tile);
    else return;
    sync();
    onPick(seat, sum(tilesOf(seat).flatMap((held) => held.split("-").map(Number))));
  }

  function sync() {
    buttons.forEach((button, tile) => {
      button.setAttribute("aria-pressed", String(holders.get(tile) === seat));
      setEnabled(button, (holders.get(tile) ?? seat) === seat);
    });
  }

  return {
    element,
    /** @type {(holder: number, name: string) => void} */
    setSeat(holder, name) {
      seat = holder;
      element.setAttribute("aria-label", `Tiles left with ${name}`);
      sync();
    },
    /** @param {number} holder Unpicks this seat's tiles. */
    clear(holder) {
      for (const tile of tilesOf(holder)) holders.delete(tile);
      sync();
    },
  };
}
