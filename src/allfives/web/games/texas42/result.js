// The pictures of a finished hand: everyone's tiles in the order played, and how the points fell against the bid.

import { el } from "../../lib/dom.js";
import { nameTag } from "../../table/seats/name-tag.js";
import { SEATS, TRICKS, ignoresPoints, momentOf, outcomeOf } from "./moment.js";
import { sideLabel } from "./standing.js";
import { HAND_POINTS, counted, pointsInWords } from "./terms.js";
import { markedTile, marksOn } from "./tiles.js";

/** @import {Texas42Result as Result} from "#api" */
/** @import {Texas42Words as Words} from "./words.js" */

/** @type {(words: Words, result: Result) => HTMLElement} A row for each seat, so that each column is a trick. */
export function openHands(words, { hands }) {
  const moment = momentOf(words.view);
  const first = (Number(words.view.shaker) + 1) % SEATS;
  const rows = hands.map((_, at) => {
    const seat = ((moment.contract?.seat ?? first) + at) % SEATS;
    const own = moment.gathered.flatMap((steps) => steps.filter((step) => step.seat === seat));
    const isTaker = (/** @type {number} */ trick) => outcomeOf(moment.gathered[trick]).winner === seat;
    const [played, left] = [own.map(({ play }) => play), [...hands[seat]].sort().reverse()];
    const tiles = [...played, ...left].map((tile, place) => {
      const picture = markedTile(tile, marksOn(tile, moment, words.state));
      if (place >= played.length) picture.classList.toggle("unplayed", moment.gathered.length > 0);
      else picture.classList.toggle("took", isTaker(place));
      return picture;
    });
    const parts = [played.length && `${played.join(", ")} played`, left.length && `${left.join(", ")} not played`];
    const label = `${words.who(seat)}: ${parts.filter(Boolean).join("; ")}`;
    const name = nameTag(words.who(seat), words.others(seat));
    return el("div", { role: "img", "aria-label": label, "data-side": words.sideOf(seat) }, name, ...tiles);
  });
  const worths = Array.from({ length: TRICKS }, (_, at) => {
    const trick = moment.gathered[at] && outcomeOf(moment.gathered[at]);
    return el("span", { "data-side": trick && words.sideOf(trick.winner) }, trick?.points);
  });
  if (moment.gathered.length && !ignoresPoints(moment)) {
    const heading = el("span", { class: "name" }, "Points");
    rows.push(el("div", { class: "worths", "aria-hidden": "true" }, heading, ...worths));
  }
  return el("div", { class: "open-hands", role: "group", "aria-label": "Everyone’s tiles" }, ...rows);
}

/** @type {(words: Words) => HTMLElement} The bidders' share grows from the left, towards their bid. */
export function resultPicture(words) {
  const { contract, points, gathered } = momentOf(words.view);
  if (!contract || !gathered.length) return el("div", { hidden: true });
  const bidders = words.sideOf(contract.seat);
  const takers = gathered.map((steps) => words.sideOf(outcomeOf(steps).winner));
  const tricksOf = (/** @type {number} */ side) => takers.filter((taker) => taker === side).length;
  const [whole, shares] = contract.allTricks ? [TRICKS, [0, 1].map(tricksOf)] : [HAND_POINTS, points];
  const inWords = (/** @type {number} */ side) =>
    contract.allTricks ? counted(shares[side], "trick") : pointsInWords(shares[side]);
  /** @type {(element: HTMLElement, amount: number) => HTMLElement} */
  const sized = (element, amount) => (element.style.setProperty("--share", String(amount / whole)), element);
  const sides = [bidders, 1 - bidders];
  const bar = el(
    "span",
    { class: "share-bar" },
    ...sides.map((side) => sized(el("i", { "data-side": side }), shares[side])),
    !contract.allTricks && sized(el("span", { class: "bid-post", "data-text": contract.points }), contract.points),
  );
  const [left, right] = sides.map((side) =>
    el("span", { class: "share", "data-side": side }, sideLabel(words, side), el("b", {}, inWords(side))),
  );
  const label = sides.map((side) => `${words.side(side)}: ${inWords(side)}`).join(". ");
  return el("div", { class: "shares", role: "img", "aria-label": label }, left, bar, right);
}
