// The score hand by hand, as a table: what each side made in each hand, and its running total.

import { el } from "../../lib/dom.js";
import { faceOf } from "../seats/face.js";
import { nameTag } from "../seats/name-tag.js";

/**
 * @param {import("../game.js").Words} words
 * @param {{scores: number[], opening?: {scores: number[]} | null}[]} hands Each with the scores at its end, or so far.
 * @param {object} [options]
 * @param {(number: number) => Node | string} [options.label] The start of a hand's row.
 * @param {number[]} [options.sides] The order of the columns.
 */
export function scoreByHand(words, hands, { label = String, sides = [...words.view.scores.keys()] } = {}) {
  const player = (/** @type {number} */ seat) =>
    el("span", { class: "who" }, faceOf(words, seat), nameTag(words.who(seat), words.others(seat)));
  const heads = sides.map((side) => el("th", { scope: "col" }, ...words.seatsOf(side).map(player)));
  /** @type {(name: Node | string, scores: number[], before?: number[]) => HTMLElement} */
  const row = (name, scores, before) => {
    const cells = sides.map((side) => {
      const made = scores[side] - (before?.[side] ?? 0);
      return el("td", {}, el("small", {}, made ? `+${made} ` : ""), el("span", {}, scores[side]));
    });
    return el("tr", {}, el("th", { scope: "row" }, name), ...cells);
  };
  // A game that was taken up from a position begins with that position's scores.
  const start = hands[0]?.opening?.scores;
  const rows = hands.map((hand, at) => {
    const line = row(label(at + 1), hand.scores, hands[at - 1]?.scores ?? start);
    if (words.summary) line.firstElementChild?.after(el("td", { class: "summary" }, words.summary(hand)));
    return line;
  });
  if (words.summary) heads.unshift(el("th", { scope: "col", class: "summary" }, "How it went"));
  if (start?.some(Boolean)) rows.unshift(row("Start", start, start));
  return el(
    "table",
    { class: "by-hand", "aria-label": "Score by hand", "data-sides": sides.length },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, "Hand"), ...heads)),
    el("tbody", {}, ...rows),
  );
}
