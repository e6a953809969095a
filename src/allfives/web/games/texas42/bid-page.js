// The choice of bid. Pass, or a bid of up to 42, is one tap. A bid that risks more is explained first, and takes two.

import { el } from "../../lib/dom.js";
import { either } from "../../table/words.js";
import { caption } from "./choices.js";
import { DOUBLES_NEEDED, plungeInWords, stakeOf } from "./contract-words.js";
import { isForced, partnerOf } from "./moment.js";
import { HAND_POINTS, LEAST_MARKS, LOWEST_BID, capital, marksOf } from "./terms.js";

/** @import {Offer} from "./choices.js" */

/** @type {import("./choices.js").Page} */
export function bidPage(offer) {
  const { words, moment, legal, page, button, opener } = offer;
  if (page === "plunge" || page === "splash") return plungePage(offer, page);
  if (page) return marksPage(offer, Number(page));
  const bids = legal.filter((move) => move.startsWith("bid ")).map((move) => Number(move.slice(4)));
  /** @type {(points: number, ...captions: Node[]) => HTMLElement} */
  const bid = (points, ...captions) => {
    const [name, content] = [`Bid ${points}`, [el("b", {}, points), ...captions]];
    // At a study table a slip costs nothing.
    if (points > HAND_POINTS && words.state.live) return opener(String(points), name, ...content);
    return button(`bid ${points}`, name, "", ...content);
  };
  // Each number keeps its place when it has been outbid, so that a finger learns where it is.
  const numbers = Array.from({ length: HAND_POINTS - LOWEST_BID }, (_, at) => LOWEST_BID + at).map((points) =>
    bids.includes(points) ? bid(points) : el("span", { class: "outbid", "data-text": points }),
  );
  const marks = bids.filter((points) => points >= HAND_POINTS);
  const big = [
    ...marks.map((points) => bid(points, caption(words.inMarks ? stakeOf(words, points) : "points"))),
    ...kindsIn(legal).map((kind) =>
      opener(kind, capital(kind), el("strong", {}, capital(kind)), caption(stakeOf(words, sizeOf(offer, kind)))),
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

/** @type {(offer: Offer, points: number) => ReturnType<import("./choices.js").Page>} */
function marksPage({ words, button }, points) {
  const [name, stake] = [`Bid ${points}`, stakeOf(words, points)];
  const nello = words.view.options.nello === "no" ? "" : ", or name nello and lose every one";
  const rules = `You must take every trick${nello}. If you are set, the other side gets the ${stake}.`;
  const parts = [el("p", { class: "explained" }, rules), button(`bid ${points}`, name, "main", name)];
  return { question: `Bid ${stake}?`, parts };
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
