// Tiles to choose from: a grid of all 28, each a button, and the half tile that stands for a suit.

import { el } from "../lib/dom.js";
import { tileSvg } from "../lib/tile.js";

/** By suit, in an order that fills four rows of seven. */
const SET = [6, 5, 0, 4, 1, 3, 2].flatMap((high) =>
  Array.from({ length: high + 1 }, (_, step) => `${high}-${high - step}`),
);

/** @param {(tile: string) => void} onTap */
export function tileGrid(onTap) {
  /** @param {string} tile */
  function button(tile) {
    const onclick = () => onTap(tile);
    return el("button", { type: "button", class: "score-tile", "aria-label": tile, onclick }, tileSvg(tile));
  }
  const buttons = new Map(SET.map((tile) => [tile, button(tile)]));
  return { element: el("div", { class: "score-tiles", role: "group" }, ...buttons.values()), buttons };
}

/** @param {number | string} suit */
export function halfTile(suit) {
  const tile = tileSvg(`${suit}-${suit}`);
  tile.setAttribute("viewBox", "0 0 100 92");
  return tile;
}
