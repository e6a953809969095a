// Draws the tiles left at the end of a hand, with their pips being counted.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { nameTag } from "../../table/seats/name-tag.js";

/** @typedef {"added" | "taken off" | "not counted"} Use What a payout does with a hand's pips. */
/** @typedef {{name: HTMLElement, tiles: string[], pips: number, use: Use}} Held */

/** @type {Use[]} */
const ORDER = ["added", "taken off", "not counted"];

/** @type {import("../../table/game.js").Game<import("#api").View>["result"]} */
export function tilesLeft(words, { hands, pips, end, pips_counted: counted }) {
  /** @type {(seat: number) => Use} With a tie for the fewest pips, every hand was counted to find that out. */
  const useOf = (seat) => {
    if (counted?.taken_off.includes(seat)) return "taken off";
    return (counted?.added.includes(seat) ?? end === "blocked") ? "added" : "not counted";
  };
  const held = hands.flatMap((tiles, seat) => {
    const name = nameTag(words.who(seat), words.others(seat));
    return tiles.length ? { name, tiles, pips: pips[seat], use: useOf(seat) } : [];
  });
  return faceUp(held.sort((a, b) => ORDER.indexOf(a.use) - ORDER.indexOf(b.use)));
}

/** @param {Held[]} held */
export function faceUp(held) {
  const inTurn = held.flatMap(({ tiles, use }) => (use === "not counted" ? [] : tiles));
  const rows = held.map(({ name, tiles, pips, use }) => {
    const counts = use !== "not counted";
    const faces = tiles.map((tile) => {
      const face = el("span", { "data-pips": counts && Number(tile[0]) + Number(tile[2]) }, tileSvg(tile));
      face.style.setProperty("--turn", String(inTurn.indexOf(tile) / inTurn.length));
      return face;
    });
    const total = counts ? `${use === "taken off" ? "−" : ""}${pips} ${pips === 1 ? "pip" : "pips"}` : use;
    const picture = el("span", { class: "faces", role: "img", "aria-label": tiles.join(", ") }, ...faces);
    return el("li", { class: !counts && "uncounted" }, name, el("span", { class: "pips" }, total), picture);
  });
  const list = el("ul", { class: "face-up", "aria-label": "Tiles left" }, ...rows);
  // The style sheet shrinks the tiles to fit this many in a row. A name takes the room of three.
  list.style.setProperty("--tiles", String(held.reduce((sum, { tiles }) => sum + Math.max(3, tiles.length + 1), 0)));
  return list;
}
