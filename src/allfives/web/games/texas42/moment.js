// Reads how a hand stood at one moment from its history. A view's own fields run ahead while beats are being shown.

import { HAND_POINTS, isNello, trumpOf } from "./terms.js";

/** @import {Texas42Step as Step, Texas42Trick as Trick, Texas42View} from "#api" */
/** @typedef {import("../../table/pacing/frames.js").Frame<Texas42View>} Frame */
/**
 * @typedef {object} Contract
 * @property {Step} step The highest bid.
 * @property {number} seat
 * @property {number} points
 * @property {"bid" | "plunge" | "splash"} kind
 * @property {boolean} allTricks Whether the bid is of 42 or more, so that one trick can set it.
 */
/**
 * @typedef {object} Moment
 * @property {"bid" | "trump" | "play" | "passed"} stage
 * @property {Step[]} bids
 * @property {Contract | null} contract
 * @property {string | null} trump
 * @property {number | null} sittingOut
 * @property {Step[]} trick The tiles that lie on the felt.
 * @property {Step[][]} gathered The tricks that have gone to their takers.
 * @property {number[]} points By side, in the gathered tricks.
 */

export const SEATS = 4;
export const TRICKS = 7;

/** @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % SEATS;

/** @param {Step[]} steps Of a complete trick. */
export const outcomeOf = (steps) => /** @type {Trick} */ (steps.at(-1)?.trick);

/** @param {Step[]} steps Of a complete trick. Gives the play that took it. */
export const takerOf = (steps) => /** @type {Step} */ (steps.find(({ seat }) => seat === outcomeOf(steps).winner));

/** @type {(moment: {history: Step[]}, keepsTrick?: boolean) => Moment} With `keepsTrick`, one just completed stays. */
export function momentOf({ history }, keepsTrick = false) {
  const bids = history.filter(({ action }) => action === "bid");
  const contract = contractOf(bids.findLast(({ play }) => play !== "pass"));
  const named = history.find(({ action }) => action === "trump");
  const trump = named ? trumpOf(named.play) : null;
  /** @type {Step[][]} */
  const gathered = [];
  /** @type {Step[]} */
  let trick = [];
  for (const step of history.filter(({ action }) => action === "play")) {
    trick.push(step);
    if (!step.trick || (keepsTrick && step === history.at(-1))) continue;
    gathered.push(trick);
    trick = [];
  }
  const afterBidding = trump ? "play" : contract ? "trump" : "passed";
  return {
    stage: bids.length < SEATS ? "bid" : afterBidding,
    bids,
    contract,
    trump,
    sittingOut: contract && isNello(trump) ? partnerOf(contract.seat) : null,
    trick,
    gathered,
    points: gathered.length ? outcomeOf(gathered[gathered.length - 1]).taken : [0, 0],
  };
}

/** @type {(step: Step | undefined) => Contract | null} */
function contractOf(step) {
  if (!step) return null;
  const [points, kind] = [step.points ?? 0, /** @type {Contract["kind"]} */ (step.play.split(" ")[0])];
  return { step, seat: step.seat, points, kind, allTricks: points >= HAND_POINTS };
}

/** @type {(view: Texas42View, bids: Step[]) => boolean} Whether the bid that comes after these may not be a pass. */
export const isForced = ({ options }, bids) =>
  options.all_pass === "forced" && bids.length === SEATS - 1 && bids.every(({ play }) => play === "pass");

/** @param {Moment} moment Whether points decide nothing, as in nello and sevens. */
export const ignoresPoints = ({ trump }) => isNello(trump) || trump === "sevens";

/** @type {(view: Texas42View, moment: Moment, side: number) => number} */
const tricksOf = ({ seats }, { gathered }, side) =>
  gathered.filter((steps) => seats[outcomeOf(steps).winner].side === side).length;

/**
 * How near the bid is to being made or set. `needs` and `sets` are in tricks for a bid of 42 or more, else in points.
 * @type {(view: Texas42View, moment: Moment, contract: Contract) => {side: number, needs: number, sets: number}}
 */
export function standingOf(view, moment, contract) {
  const { side } = view.seats[contract.seat];
  if (!contract.allTricks) {
    const sets = HAND_POINTS + 1 - contract.points - moment.points[1 - side];
    return { side, needs: Math.max(0, contract.points - moment.points[side]), sets: Math.max(0, sets) };
  }
  const wanted = tricksOf(view, moment, isNello(moment.trump) ? 1 - side : side);
  return { side, needs: TRICKS - wanted, sets: wanted < moment.gathered.length ? 0 : 1 };
}
