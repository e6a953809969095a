// The sentences of a Texas 42 scorecard.

import { shorten, sideWords, wholeNumber } from "../../../card/words.js";
import { bidName, counted, HAND_POINTS, marksInWords, marksOf } from "../terms.js";
import { awardFor, endWith, handIn, needsTaken, shakerAfter, shakerIn } from "./scoring.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardGame, Written} from "../../../card/game.js" */
/** @import {Who} from "../../../card/words.js" */
/** @import {Bid, Hand} from "./scoring.js" */

export const JOINED_BY = " & ";
export const ENDS = { made: "made it", set: "was set" };
/** A start that two names share is kept if it leaves room on a button for the rest, as "Player " does. */
const SHARED_START_KEPT = 7;

export const { seats, verb, victory } = sideWords(
  () => true,
  (team) => team.split(team.includes(JOINED_BY) ? JOINED_BY : /\s*&\s*|\s+and\s+/i),
);

/** @type {(card: Card, seat: number) => Required<Who>} Its name still differs from the others' when it is clipped. */
export function player(card, seat) {
  const players = seats(card);
  const names = players.map(({ name }) => name);
  return { side: seat % 2, name: withInitials(names[seat], names), mark: players[seat].mark };
}

/** @type {(name: string, names: string[]) => string} Shortens the words that another name begins with too. */
function withInitials(name, names) {
  const words = name.split(" ");
  const startOf = (/** @type {number} */ count) => `${words.slice(0, count).join(" ")} `;
  const isShared = (/** @type {number} */ count) =>
    names.some((other) => other !== name && `${other} `.startsWith(startOf(count)));
  const shared = words.findIndex((_, place) => place === words.length - 1 || !isShared(place + 1));
  if (startOf(shared).length <= SHARED_START_KEPT) return name;
  return [...words.slice(0, shared).map((word) => `${[...word][0]}.`), ...words.slice(shared)].join(" ");
}

/** @type {(card: Card, seat: number) => string} */
export function playerName(card, seat) {
  const { name, mark } = player(card, seat);
  return shorten(name) + mark;
}

/** @type {CardGame["shortSideName"]} */
export const shortSideName = (card, side) =>
  player(card, side).mark
    ? shorten(card.sides[side])
    : playerName(card, side) + JOINED_BY + playerName(card, side + 2);

/** @param {string} words They may end in a name, which may end in a full stop or an ellipsis. */
const sentence = (words) => (/[.…]$/.test(words) ? words : `${words}.`);

/** @type {(card: Card, amount: number) => string} "2 marks" or "51 points". */
export const scoreInWords = ({ options }, amount) => counted(amount, options.scoring === "marks" ? "mark" : "point");

/** @param {Bid} bid Gives "31", "2 marks" or "nello for 1 mark". */
export const bidInWords = ({ bid, contract }) =>
  contract ? `${contract} for ${marksInWords(marksOf(bid))}` : bidName(bid);

/** @type {CardGame["entryInWords"]} */
export function entryInWords(card, entry) {
  const [hand, shaker] = [handIn(entry), shakerIn(entry)];
  if (shaker !== undefined) return `the shake for ${playerName(card, shaker)}`;
  if (!entry.facts) return `${scoreInWords(card, entry.points)} for ${shortSideName(card, entry.side)}`;
  if (!hand) return "a hand thrown in";
  const end = hand.taken === undefined ? hand.end : `${hand.end}, ${hand.taken} taken`;
  return `${playerName(card, hand.bidder)}’s ${hand.contract ? "" : "bid of "}${bidInWords(hand)} (${end})`;
}

/** @param {Hand} hand What follows the bidder's name: "made 31", or "was set on 2 marks". */
export const deedInWords = (hand) => `${hand.end === "made" ? "made" : "was set on"} ${bidInWords(hand)}`;

/** @type {(card: Card, hand: Hand) => string} A sentence on who scores what, with the arithmetic. */
export function payInWords(card, hand) {
  const [bidders, others] = [hand.bidder % 2, 1 - (hand.bidder % 2)];
  const award = awardFor(card.options, hand);
  /** @type {(side: number, amount?: string | number) => string} */
  const to = (side, amount = scoreInWords(card, award[side])) => `${amount} to ${shortSideName(card, side)}`;
  if (!needsTaken(card.options, hand)) return sentence(to(hand.end === "made" ? bidders : others));
  if (hand.end === "made") return sentence(`${to(bidders, award[bidders])}, ${to(others, award[others])}`);
  return sentence(to(others, `${award[others] - hand.bid} + ${hand.bid} = ${award[others]}`));
}

/** @type {(card: Card, hand: Hand, typed: string) => string} What is wrong with the points taken, if anything. */
export function problemWithTaken(card, { bid, bidder, end }, typed) {
  const taken = wholeNumber(typed);
  if (Number.isNaN(taken)) return `Type the points that the bidders took, from 0 to ${HAND_POINTS}.`;
  if (taken > HAND_POINTS) return `A hand holds only ${HAND_POINTS} points.`;
  const outcome = endWith(bid, taken);
  if (outcome === end) return "";
  const compared = end === "made" ? "short of" : "enough for";
  return `${taken} is ${compared} ${bid}, so ${playerName(card, bidder)} ${ENDS[outcome]}.`;
}

/** @type {CardGame["latest"]} */
export function latest(card) {
  const { winner, entries, scores, options } = card;
  if (winner !== null) {
    const haveBothReached = Math.min(...scores) >= Number(options.target);
    const detail = haveBothReached ? `Both reached ${options.target}: the bidders win.` : "";
    return { who: { side: winner, name: card.sides[winner] }, words: `${verb(card, winner, "win")}!`, detail };
  }
  const shaker = shakerAfter(card);
  return { who: player(card, shaker), words: "shakes.", detail: lastInWords(card, entries.at(-1)) };
}

/** @type {(card: Card, entry: Written | undefined) => string} */
function lastInWords(card, entry) {
  if (!entry && card.earlier.length) return "The shake passes on from the last game.";
  if (!entry) return "Tap Shake to choose who shakes first.";
  const [hand, shaker] = [handIn(entry), shakerIn(entry)];
  if (shaker !== undefined) return `${playerName(card, (shaker + 1) % 4)} bids first.`;
  if (!hand) return entry.facts ? "All passed: the hand was thrown in." : sentence(entryInWords(card, entry));
  return `${playerName(card, hand.bidder)} ${deedInWords(hand)}: ${payInWords(card, hand)}`;
}
