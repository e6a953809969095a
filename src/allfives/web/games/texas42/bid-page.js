// The choice of bid. A number or Pass is one tap. A plunge or a splash is explained first, and takes two.

import { el } from "../../lib/dom.js";
import { either } from "../../table/words.js";
import { caption } from "./choices.js";
import { DOUBLES_NEEDED, plungeInWords, stakeOf } from "./contract-words.js";
import { isForced, partnerOf } from "./moment.js";
import { HAND_POINTS, capital, marksOf } from "./terms.js";

/** @import {Offer} from "./choices.js" */

const LOWEST_BID = 30;
const LEAST_MARKS = { plunge: 4, splash: 3 };

/** @type {import("./choices.js").Page} */
export function bidPage(offer) {
  const { words, moment, legal, page, button, opener } = offer;
  if (page === "plunge" || page === "splash") return plungePage(offer, page);
  const bids = legal.filter((move) => move.startsWith("bid ")).map((move) => Number(move.slice(4)));
  /** @type {(points: number, ...content: (Node | string)[]) => HTMLElement} */
  const bid = (points, ...content) => button(`bid ${points}`, `Bid ${points}`, "", el("b", {}, points), ...content);
  // Each number keeps its place when it has been outbid, so that a finger learns where it is.
  const numbers = Array.from({ length: HAND_POINTS - LOWEST_BID }, (_, at) => LOWEST_BID + at).map((points) =>
    bids.includes(points) ? bid(points) : el("span", { class: "outbid", "data-text": points }),
  );
  const marks = bids.filter((points) => points >= HAND_POINTS);
  const big = [
    ...marks.map((points) => bid(points, caption(words.inMarks ? stakeOf(words, points) : "points"))),
    ...kindsIn(legal).map((kind) =>
      opener(kind, capital(kind), el("b", {}, capital(kind)), caption(stakeOf(words, sizeOf(offer, kind)))),
    ),
  ];
  const hasNumbers = bids.some((points) => points < HAND_POINTS);
  const { contract } = moment;
  return {
    question: questionOf(offer, hasNumbers),
    parts: [
      contract && contract.kind !== "bid" && el("p", { class: "explained" }, plungeInWords(words, contract)),
      hasNumbers && el("div", { class: "numbers" }, ...numbers),
      big.length > 0 && el("div", { class: "choice-row" }, ...big),
      marks.length > 0 && el("p", { class: "small-print" }, allTricksNote(offer, marks)),
      legal.includes("pass") && button("pass", "Pass", "pass", "Pass"),
    ],
  };
}

/** @param {string[]} legal */
const kindsIn = (legal) => /** @type {const} */ (["splash", "plunge"]).filter((kind) => legal.includes(kind));

/** @type {(offer: Offer, kind: "plunge" | "splash") => number} In points. */
function sizeOf({ moment: { contract } }, kind) {
  return HAND_POINTS * Math.max(LEAST_MARKS[kind], contract?.allTricks ? marksOf(contract.points) + 1 : 0);
}

/** @type {(offer: Offer, hasNumbers: boolean) => string} */
function questionOf({ words, moment }, hasNumbers) {
  if (isForced(words.view, moment.bids)) return "Three passed, so you must bid";
  if (moment.contract?.seat === partnerOf(Number(words.view.turn))) return "Your partner has the bid. Go higher?";
  return hasNumbers ? "How many points will your side take?" : "Will you go higher?";
}

/** @type {(offer: Offer, marks: number[]) => string} */
function allTricksNote({ words }, marks) {
  const need = `${either.format(marks.map(String))}: take every trick`;
  return words.view.options.nello === "no" ? need : `${need}, or none at nello`;
}

/** @type {(offer: Offer, kind: "plunge" | "splash") => ReturnType<import("./choices.js").Page>} */
function plungePage(offer, kind) {
  const [name, stake] = [capital(kind), stakeOf(offer.words, sizeOf(offer, kind))];
  const rules = `Your partner names trump and leads. Take every trick, or the other side gets the ${stake}.`;
  const shown = `This says that you hold ${DOUBLES_NEEDED[kind]} doubles or more.`;
  const explained = el("p", { class: "explained" }, `${shown} ${rules}`);
  const label = `${name} for ${stake}`;
  return { question: `${name}?`, parts: [explained, offer.button(kind, label, "main", label)] };
}
