// Texas 42's part of the help at a table: what a hint shows beside its reason, and the aids.

import { el } from "../../lib/dom.js";
import { loadOrSay, useStyles } from "../../lib/styles.js";
import { tileSvg } from "../../lib/tile.js";
import { lacksLine, unseenTiles } from "../../table/coach/aids.js";
import { lackedSuit } from "./lacks.js";
import { ignoresPoints, momentOf } from "./moment.js";
import { isTile, moveName } from "./moves.js";
import { countOf, hasTrumps, isTrump } from "./terms.js";

useStyles("games/texas42/coach.css");

/** @type {import("../../table/game.js").Help<import("#api").Texas42View>} */
export const help = {
  title: (move, { options }) => moveName(move, options),
  noun: (move) => (isTile(move) ? "play" : move.split(" ")[0]),
  loadDetail: async ({ trumps }) =>
    trumps && (await loadOrSay(import("./trump-table.js")))?.trumpTable(trumps, { isBrief: true }),
  aids({ unseen, lacks }, { showCounts, showUnseen, showLacks }, frame, words) {
    const moment = momentOf(frame);
    const { trump, contract, sittingOut } = moment;
    // The bids need the room; and the aids come with a turn, which a seat that sits out never has.
    if (!trump || sittingOut === frame.view.seat) return [];
    const hasCount = !ignoresPoints(moment) && !contract?.allTricks;
    const hasVoids = lacks.some((suits, seat) => seat !== words.me && suits.length > 0);
    return [
      showCounts && hasTrumps(trump) && stillOut("Trumps out", trumpsAmong(unseen, trump)),
      showCounts && hasCount && stillOut("Count out", unseen.filter(countOf)),
      showUnseen && unseenTiles(unseen),
      showLacks && hasVoids && lacksLine(lacks, words, (suit) => lackedSuit(suit, trump)),
    ];
  },
};

/** @type {(tiles: string[], trump: string) => string[]} Tiles that run from 6-6 down; gives the highest first. */
function trumpsAmong(tiles, trump) {
  const isDouble = (/** @type {string} */ tile) => Number(tile[0] === tile[2]);
  return tiles.filter((tile) => isTrump(tile, trump)).sort((a, b) => isDouble(b) - isDouble(a));
}

/** @type {(label: string, tiles: string[]) => HTMLElement} */
function stillOut(label, tiles) {
  const attributes = { class: "still-out", role: "img", "aria-label": `${label}: ${tiles.join(", ") || "none"}` };
  const faces = tiles.length ? tiles.map((tile) => tileSvg(tile)) : [el("strong", {}, "none")];
  return el("div", attributes, el("span", {}, label), ...faces);
}
