// A position of Texas 42 as the player has entered it so far, and what may be added to it.

import { rulesInForce } from "../card-rules.js";
import { tilesInATrick, whoTakes } from "../card/tricks.js";
import { SEATS, partnerOf } from "../moment.js";
import { goalOf } from "../rules-form/goal.js";
import { HAND_POINTS, LEAST_MARKS, LOWEST_BID, TRUMPS, isNello, marksOf } from "../terms.js";

/**
 * It is always the player's turn, so their seat follows from the moves.
 * @typedef {object} Entry
 * @property {string} rules In notation.
 * @property {string[]} hand
 * @property {string[]} bids In order, each "pass", "plunge", "splash" or a number.
 * @property {string} trump Such as "5". It is empty until one is named.
 * @property {string[]} played Every seat's tiles, in order.
 * @property {number[]} scores The player's side's, and then the other's.
 */

export const USUAL_RULES = "texas-42";
export const HAND_SIZE = 7;

/** @param {Pick<Entry, "rules">} entry Its rules must be ones that can be played. */
export const inForce = ({ rules }) => /** @type {import("#api").RulesInForce} */ (rulesInForce(rules));

/** @param {Entry} entry Such as "Texas 42 to 7 marks". */
export const gameInWords = (entry) => `${inForce(entry).title} ${goalOf(inForce(entry).options)}`;

/** @type {(entry: Pick<Entry, "rules">) => Entry} Nothing is entered but the rules. */
export const blank = ({ rules }) => ({ rules, hand: [], bids: [], trump: "", played: [], scores: [0, 0] });

/** @param {Entry} entry The kind of move that comes next. */
export const stageOf = ({ bids, trump }) => (bids.length < SEATS ? "bid" : trump ? "play" : "trump");

/** @type {(entry: Entry) => Entry} */
export function withoutLastMove(entry) {
  if (entry.played.length) return { ...entry, played: entry.played.slice(0, -1) };
  return entry.trump ? { ...entry, trump: "" } : { ...entry, bids: entry.bids.slice(0, -1) };
}

/** @param {Entry} entry As /api/positions and /api/advice take it. */
export function questionOf({ rules, hand, bids, trump, played, scores }) {
  return { rules, hand: hand.join(" "), bids: bids.join(", "), trump, played: played.join(", "), scores };
}

// The rest repeats the rules of bidding, so that a position can be entered with no network. The host checks it all.

/** @param {string} bid */
const isForPartner = (bid) => Object.hasOwn(LEAST_MARKS, bid);

/** @param {string[]} bids Gives the last one's place and its worth in points, which is 0 if all have passed. */
function highBid(bids) {
  let [place, points] = [-1, 0];
  bids.forEach((bid, at) => {
    if (bid === "pass") return;
    const marks = Math.max(LEAST_MARKS[/** @type {"plunge"} */ (bid)], marksOf(points) + 1);
    [place, points] = [at, isForPartner(bid) ? HAND_POINTS * marks : Number(bid)];
  });
  return { place, points };
}

/** @param {Entry} entry The player's place in the order of bidding, until trump is named. */
export function ownPlace({ bids }) {
  const { place } = highBid(bids);
  if (bids.length < SEATS || place < 0) return Math.min(bids.length, SEATS - 1);
  return isForPartner(bids[place]) ? partnerOf(place) : place;
}

/**
 * Who played each tile, who is next, and who the player is, as places in the order of bidding. The player's is known
 * only once a tile of their hand has been played.
 * @type {(entry: Entry) => {players: number[], next: number, own: number | undefined}}
 */
export function turnsOf(entry) {
  const { hand, trump, played } = entry;
  const [size, players] = [tilesInATrick(trump), /** @type {number[]} */ ([])];
  let next = ownPlace(entry);
  const sittingOut = isNello(trump) ? partnerOf(next) : null;
  for (let made = 1; made <= played.length; made++) {
    players.push(next);
    if (made % size === 0) next = players[made - size + whoTakes(trump, played.slice(made - size, made)).place];
    else next = (next + ((next + 1) % SEATS === sittingOut ? 2 : 1)) % SEATS;
  }
  return { players, next, own: players.find((_, at) => hand.includes(played[at])) };
}

/** @param {Entry} entry Every bid that has a button, and whether it may come next. */
export function nextBids(entry) {
  const [{ options }, { points: high }] = [inForce(entry), highBid(entry.bids)];
  const numbers = Array.from({ length: HAND_POINTS - LOWEST_BID + 1 }, (_, at) => LOWEST_BID + at);
  numbers.push(Math.max(2 * HAND_POINTS, high + HAND_POINTS * Number(high > HAND_POINTS)));
  const isForced = options.all_pass === "forced" && !high && entry.bids.length === SEATS - 1;
  return [
    ...numbers.map((points) => ({ bid: String(points), isLegal: points > high })),
    ...["splash", "plunge"].flatMap((bid) => (options[bid] === "yes" ? { bid, isLegal: true } : [])),
    { bid: "pass", isLegal: !isForced },
  ];
}

/** @param {Entry} entry Those that may be named on its bid. There are none if all have passed. */
export function nextTrumps(entry) {
  const [{ options }, { place, points }] = [inForce(entry), highBid(entry.bids)];
  const isMarks = points >= HAND_POINTS && !isForPartner(entry.bids[place]);
  return TRUMPS.filter((trump) => {
    if (isNello(trump)) return isMarks && (options.nello === "any" || (options.nello === "yes" && trump === "nello"));
    if (trump === "sevens") return isMarks && options.sevens === "yes";
    return points > 0 && (options.follow_me === "any" || !trump.startsWith("none-"));
  });
}
