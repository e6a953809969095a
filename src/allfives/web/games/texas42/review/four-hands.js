// Draws all four hands as they were dealt, each with its bid.

import { el } from "../../../lib/dom.js";
import { tileSvg } from "../../../lib/tile.js";
import { nameTag } from "../../../table/seats/name-tag.js";
import { SEATS, TRICKS, momentOf } from "../moment.js";
import { moveName } from "../moves.js";
import { isTrump } from "../terms.js";
import { markedTile, marksOn, tileLabel } from "../tiles.js";

/** @import {Texas42Words as Words} from "../words.js" */

/**
 * The seats are in the order of bidding.
 * @param {Words} words For the hand's last position.
 * @param {string[][]} dealt By seat. If a seat's list is empty, only the tiles that it played are face up.
 * @param {string[]} gone Tiles to fade.
 */
export function fourHands(words, dealt, gone) {
  const seats = Array.from({ length: SEATS }, (_, at) => (Number(words.view.shaker) + 1 + at) % SEATS);
  const rows = seats.map((seat) => row(words, seat, dealt[seat], gone));
  return el("div", { class: "four-hands", role: "group", "aria-label": "All four hands" }, ...rows);
}

/** @type {(words: Words, seat: number, dealt: string[], gone: string[]) => HTMLElement} */
function row(words, seat, dealt, gone) {
  const [{ history, options }, moment] = [words.view, momentOf(words.view)];
  const played = history.flatMap((step) => (step.seat === seat && step.action === "play" ? step.play : []));
  const tiles = bySuit(dealt.length ? dealt : played, moment.trump).map((tile) => {
    const [marks, isGone] = [marksOn(tile, moment, words.state), gone.includes(tile)];
    const picture = markedTile(tile, marks);
    picture.classList.toggle("gone", isGone);
    return { picture, label: `${tileLabel(tile, marks)}${isGone ? ", played" : ""}` };
  });
  const hidden = TRICKS - tiles.length;
  const backs = Array.from({ length: hidden }, () => el("span", { class: "marked-tile" }, tileSvg(null)));
  const bid = moment.bids.find((step) => step.seat === seat);
  const said = [bid && moveName(bid.play, options), seat === moment.sittingOut && "sits out"].filter(Boolean).join(", ");
  const label = [words.who(seat), said, ...tiles.map((tile) => tile.label), hidden && `${hidden} not shown`];
  const attributes = { role: "img", "aria-label": label.filter(Boolean).join("; "), "data-side": words.sideOf(seat) };
  return el(
    "div",
    { ...attributes, class: seat === moment.contract?.seat && "high-bidder" },
    el("span", { class: "holder" }, nameTag(words.who(seat), words.others(seat)), el("small", {}, said)),
    ...tiles.map((tile) => tile.picture),
    ...backs,
  );
}

/** @type {(tiles: string[], trump: string | null) => string[]} Trumps from the top down, then by the higher half. */
function bySuit(tiles, trump) {
  const rank = (/** @type {string} */ tile) => {
    const [high, low] = tile.split("-").map(Number);
    if (trump === null || !isTrump(tile, trump)) return 10 * high + low;
    return 100 + (high === low && trump !== "doubles" ? 20 : high + low);
  };
  return [...tiles].sort((a, b) => rank(b) - rank(a));
}
