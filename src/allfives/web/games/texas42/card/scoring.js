// The arithmetic of a Texas 42 card, repeated here so that it adds up offline. Tests check it against scorer.py.

import { HAND_POINTS, LEAST_MARKS, LOWEST_BID, marksOf } from "../terms.js";

/** @import {Options} from "#api" */
/** @import {CardRules, Written} from "../../../card/game.js" */
/** @typedef {{bid: number, contract?: string}} Bid In points. */
/** @typedef {Bid & {end: "made" | "set", bidder: number, taken?: number}} Hand `taken` is by the bidders. */
/** @typedef {Hand | {end: "passed"} | {shaker: number}} Facts */

export const ALL_SEATS = [0, 1, 2, 3];
/** @type {Record<string, number>} Each contract's least marks. It is allowed by the option of the same name. */
export const CONTRACT_MARKS = { nello: 1, ...LEAST_MARKS, sevens: 1 };

/** @type {(least: number, most: number) => number[]} */
export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** @type {(options: Options) => Bid[]} Every bid that can stand under these rules. */
export function bidsUnder(options) {
  const contracts = Object.keys(CONTRACT_MARKS).filter((name) => options[name] !== "no");
  // The first to bid can bid two marks, or plunge or splash, and each of the others one mark more.
  const most = Math.max(2, ...contracts.map((name) => CONTRACT_MARKS[name])) + 3;
  const inMarks = (/** @type {number} */ least) => range(least, most).map((marks) => marks * HAND_POINTS);
  return [
    ...[...range(LOWEST_BID, HAND_POINTS - 1), ...inMarks(1)].map((bid) => ({ bid })),
    ...contracts.flatMap((contract) => inMarks(CONTRACT_MARKS[contract]).map((bid) => ({ bid, contract }))),
  ];
}

/** @type {(options: Options, bid: Bid) => boolean} Whether its score depends on the points that were taken. */
export const needsTaken = (options, { bid }) => options.scoring === "points" && bid < HAND_POINTS;

/** @type {(bid: number, taken: number) => Hand["end"]} */
export const endWith = (bid, taken) => (taken >= bid ? "made" : "set");

/** @type {(entry: Pick<Written, "facts">) => Hand | null} Null unless it is a hand that was played. */
export const handIn = ({ facts }) => (facts?.bid ? /** @type {Hand} */ (facts) : null);

/** @type {(entry: Pick<Written, "facts">) => number | undefined} The seat that it gives the shake to, if it does. */
export const shakerIn = ({ facts }) => /** @type {number | undefined} */ (facts?.shaker);

/** @type {(card: {entries: Written[], facts_before?: Written["facts"]}) => number} Whose shake it is. */
export function shakerAfter({ entries, facts_before }) {
  const first = shakerIn({ facts: facts_before }) ?? 0;
  return entries.reduce((seat, entry) => (shakerIn(entry) ?? seat) + Number(entry.ends_hand), first) % ALL_SEATS.length;
}

/** @type {(options: Options, hand: Hand) => number[]} By side. */
export function awardFor(options, hand) {
  const { bid, bidder, taken = 0 } = hand;
  const isMade = hand.end === "made";
  const prize = options.scoring === "points" ? bid : marksOf(bid);
  const pair = needsTaken(options, hand)
    ? [isMade ? taken : 0, HAND_POINTS - taken + (isMade ? 0 : bid)]
    : [isMade ? prize : 0, isMade ? 0 : prize];
  return bidder % 2 ? pair.reverse() : pair;
}

/** @type {(options: Options, facts: Facts) => Written} The entry that the server will make of them. */
export function entryOf(options, facts) {
  const hand = handIn({ facts });
  const side = hand ? (hand.bidder + Number(hand.end === "set")) % 2 : 0;
  const points = hand ? awardFor(options, hand)[side] : 0;
  return { side, points, pips: null, ends_hand: "end" in facts, note: "", ending: null, facts };
}

/** @type {CardRules["addUp"]} */
export function addUp(options, _, lines, before) {
  let scores = [0, 0];
  /** @type {number | null} */
  let winner = null;
  const entries = lines.map((line) => {
    const hand = winner === null && handIn(line);
    const awards = hand ? awardFor(options, hand) : [0, 0];
    if (winner === null) {
      awards[line.side] = line.points;
      scores = scores.map((score, side) => score + awards[side]);
      // Both sides score only in a hand that was made, and then the entry's side is the bidders.
      winner = [line.side, 1 - line.side].find((side) => scores[side] >= Number(options.target)) ?? null;
    }
    return { ...line, awarded: awards[line.side], ...(line.facts && { awards }) };
  });
  return { scores, winner, entries, facts: { shaker: shakerAfter({ entries, facts_before: before }) } };
}
