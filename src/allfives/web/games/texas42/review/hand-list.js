// The summary's list of hands: who bid what, how it ended, and the ways into it.

import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { wordsFor } from "../words.js";
import { capital, trumpName } from "../terms.js";
import { openHandSheet } from "./hand-sheet.js";
import { moveMade } from "./moves.js";
import { openHandOf, upsetInWords } from "./open-hand.js";

/** @import {Reviewed} from "./open-hand.js" */

/** @param {Reviewed} game */
export function handList(game) {
  const { outline, seats, me } = game;
  const words = wordsFor(/** @type {any} */ ({ ...outline, seats }), { me });
  const rows = outline.hands.map(({ bidder, bid_play, trump, end, award }, at) => {
    const [hand, open] = [at + 1, openHandOf(game, at + 1)];
    const bid = bidder !== null && bid_play && `${words.who(bidder)} ${moveMade(bid_play, outline.options)}`;
    const contract = bid ? `${bid}${trump ? `, ${trumpName(trump)}` : ""}` : end ? "Everyone passed" : "Bidding";
    const upset = open && upsetInWords(open, outline);
    const outcome = `${end === "passed" ? "thrown in" : (end ?? "unfinished")}${upset ? `, but ${upset}` : ""}`;
    const side = seats[game.seat].side;
    const gain = award[side] - award[1 - side];
    const scored = award.flatMap((amount, each) => (amount ? `${words.amount(amount)} to ${words.side(each, "you")}` : []));
    const link = el(
      "a",
      { href: game.addressOf({ hand, ply: 1 }) },
      el("b", {}, el("span", { class: "visually-hidden" }, "Hand "), hand, " "),
      el("span", {}, el("bdi", {}, contract), " ", el("small", {}, capital(outcome), " ", ...game.signs(hand))),
      el("b", { class: gain < 0 ? "behind" : "ahead", "aria-hidden": "true" }, gain ? `${gain < 0 ? "−" : "+"}${Math.abs(gain)}` : ""),
      el("span", { class: "visually-hidden" }, ` ${scored.join(", ")}`),
    );
    const label = `Hand ${hand}: all four hands`;
    const attributes = { type: "button", class: "icon-button", "aria-label": label, title: label };
    return el("li", {}, link, el("button", { ...attributes, onclick: () => openHandSheet(game, hand) }, icon("eye")));
  });
  const hasUpset = outline.hands.some((_, at) => {
    const open = openHandOf(game, at + 1);
    return open && upsetInWords(open, outline);
  });
  const note = hasUpset && el("p", { class: "review-aside" }, "“Could have” is with all hands open. No grade depends on it.");
  return el("section", {}, el("h2", {}, "Hands"), el("div", { class: "review-card hand-list" }, el("ol", {}, ...rows), note));
}
