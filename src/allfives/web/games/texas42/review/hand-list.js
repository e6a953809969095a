// The summary's list of hands: who bid what, how it ended, and the ways into it.

import { el } from "../../../lib/dom.js";
import { iconButton } from "../../../table/buttons.js";
import { moveMade } from "../moves.js";
import { capital, trumpName } from "../terms.js";
import { wordsFor } from "../words.js";
import { openHandSheet } from "./hand-sheet.js";
import { openHandOf, upsetInWords } from "./open-hand.js";

/** @import {Reviewed} from "./open-hand.js" */

const HINDSIGHT = "“Could have” is with all hands open. No grade depends on it.";
const ENDS = { made: "made", set: "set", passed: "thrown in", resigned: "not played out" };

/** @param {Reviewed} game */
export function handList(game) {
  const upsets = game.outline.hands.map((_, at) => upsetInWords(openHandOf(game, at + 1), game.outline));
  const list = el("ol", {}, ...upsets.map((upset, at) => row(game, at + 1, upset)));
  const note = upsets.some(Boolean) && el("p", { class: "review-aside" }, HINDSIGHT);
  return el("section", {}, el("h2", {}, "Hands"), el("div", { class: "review-card hand-list" }, list, note));
}

/** @type {(game: Reviewed, hand: number, upset: string) => HTMLElement} */
function row(game, hand, upset) {
  const { outline, seats, seat, me } = game;
  const words = wordsFor(/** @type {any} */ ({ ...outline, seats }), { me });
  const { bidder, bid_play, trump, end, award } = outline.hands[hand - 1];
  const bid = bidder !== null && bid_play && `${words.who(bidder)} ${moveMade(bid_play, outline.options)}`;
  const noBid = end === "passed" ? "Everyone passed" : `No bid${end ? "" : " yet"}`;
  const contract = bid ? `${bid}${trump ? `, ${trumpName(trump)}` : ""}` : noBid;
  const outcome = `${end ? ENDS[end] : "unfinished"}${upset && `, but ${upset}`}`;
  const gain = award[seats[seat].side] - award[1 - seats[seat].side];
  const scored = award.flatMap((amount, side) => (amount ? `${words.amount(amount)} to ${words.side(side, "you")}` : []));
  const link = el(
    "a",
    { href: game.addressOf({ hand, ply: 1 }) },
    el("b", {}, el("span", { class: "visually-hidden" }, "Hand "), hand, " "),
    el("span", {}, el("span", {}, contract), " ", el("small", {}, capital(outcome), " ", ...game.signs(hand))),
    el("b", { class: gain < 0 ? "behind" : "ahead", "aria-hidden": "true" }, gain !== 0 && signed(gain)),
    el("span", { class: "visually-hidden" }, ` ${scored.join(", ")}`),
  );
  return el("li", {}, link, iconButton("eye", `Hand ${hand}: all four hands`, () => openHandSheet(game, hand)));
}

/** @param {number} gain */
const signed = (gain) => `${gain < 0 ? "−" : "+"}${Math.abs(gain)}`;
