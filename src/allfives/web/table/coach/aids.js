// Draws two aids for a beginner: the tiles still unseen, and the suits that other players are known to lack.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { either } from "../words.js";

/** @param {string[]} tiles */
export function unseenTiles(tiles) {
  const label = `Unseen: ${tiles.join(", ")}`;
  const faces = tiles.map((tile) => tileSvg(tile));
  return el("div", { class: "unseen-tiles", role: "img", "aria-label": label, title: "Unseen tiles" }, ...faces);
}

/**
 * @param {number[][]} lacks By seat.
 * @param {import("../words.js").SeatWords<any>} words
 * @param {(suit: number) => string} [suitName]
 */
export function lacksLine(lacks, words, suitName = (suit) => (suit ? `${suit}s` : "blanks")) {
  const lines = lacks.flatMap((suits, seat) => {
    if (seat === words.me || !suits.length) return [];
    const names = either.format(suits.map(suitName));
    return [el("span", {}, `${words.name(seat)} has no `, el("strong", {}, names), ". ")];
  });
  return el("p", { class: "lacks" }, ...(lines.length ? lines : ["No suit is known to be missing."]));
}
