// The middle of the felt: the suit called, what a trick is worth, or an announcement while no tile lies there.

import { el } from "../../lib/dom.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { plungeInWords, taskInWords, trumpHeadline, trumpRules } from "./contract-words.js";
import { ignoresPoints, isForced } from "./moment.js";
import { shows } from "./study.js";
import { capital, suitName } from "./terms.js";
import { suitPicture } from "./tiles.js";

/** @import {Moment} from "./moment.js" */
/** @import {Texas42Words as Words} from "./words.js" */
/** @typedef {{kind: "called" | "won" | "announced", title: string, detail: string, suit?: string}} Notice */

/** @type {(words: Words, moment: Moment, steps: number) => Notice | null} After so many steps of the history. */
export function noticeOf(words, moment, steps) {
  const { state, view } = words;
  const last = moment.trick.at(-1);
  if (!last && view.laid_down?.step === steps) {
    return { kind: "announced", title: "Laid down", detail: words.layDown(view.laid_down.seat) };
  }
  const mayAnnounce = !moment.gathered.length && shows(state, "bid") && shows(state, "notice");
  if (!last) return mayAnnounce ? announcement(words, moment) : null;
  if (last.trick && shows(state, "taker") && shows(state, "points") && !ignoresPoints(moment)) {
    return { kind: "won", title: String(last.trick.points), detail: last.trick.points > 1 ? "points" : "point" };
  }
  if (!shows(state, "called")) return null;
  const suit = String(last.called);
  if (suit === "sevens") return { kind: "called", title: "Nearest", detail: "to seven" };
  const isTrumps = moment.trick[0].trump && shows(state, "trump");
  return { kind: "called", title: isTrumps ? "Trumps" : capital(suitName(suit)), detail: "called", suit };
}

/** @type {(words: Words, moment: Moment) => Notice | null} Before the first tile is led. */
function announcement(words, { stage, bids, contract, trump }) {
  /** @type {(title: string, detail: string) => Notice} */
  const announce = (title, detail) => ({ kind: "announced", title, detail });
  if (stage === "passed") return announce("Everyone passed", "The hand is thrown in.");
  if (isForced(words.view, bids)) return announce("Three passed", "So the shaker must bid.");
  if (!contract) return null;
  if (!trump) return contract.kind === "bid" ? null : announce(capital(contract.kind), plungeInWords(words, contract));
  if (!shows(words.state, "trump")) return null;
  const detail = [trumpRules(words, contract, trump), taskInWords(words, contract, trump)].join(" ").trim();
  return { ...announce(trumpHeadline(trump), detail), suit: trump };
}

/** @param {() => void} onclick */
export function layDownOffer(onclick) {
  // It may appear under the finger that has just named trump.
  guardLastTap();
  const attributes = { type: "button", class: "button primary", "aria-describedby": "sure-of-all", onclick };
  const reason = el("p", { id: "sure-of-all" }, "You are sure of every trick that is left.");
  return el("div", { class: "announced" }, reason, el("button", attributes, "Lay down"));
}

/** @param {Notice} notice */
export function drawNotice({ kind, title, detail, suit }) {
  return el("p", { class: kind }, suit && suitPicture(suit), el("b", {}, title), " ", el("span", {}, detail));
}
