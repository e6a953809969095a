// Loads a review: the game's outline, its findings as the server works them out, and each seat's positions.

import { ApiError, hadNoReply, reasonFor, request } from "../../net/api.js";

/** @import {Decision, Findings, Outline, Split} from "#api" */
/** @import {AnyPosition as Position} from "../../table/study/study-table.js" */
/** @typedef {Findings["findings"][number]} Finding */

const RETRY_MS = 3000;

/** @type {(finding: Finding) => finding is Decision} Whether the seat had plays that really differed. */
const isChoice = (finding) => finding.kind === "decision" && finding.options.length > 1;

/** @param {Decision} decision */
export const isCostly = ({ grade }) => grade !== "best" && grade !== "good";

/** @type {(outline: Outline, seat: number) => number[]} The hands, from 1, in which the seat's tiles are not known. */
export const unknownHands = (outline, seat) =>
  outline.unknown_seats.flatMap((seats, at) => (seats.includes(seat) ? at + 1 : []));

/** @type {(outline: Outline, seat: number) => boolean} Whether the record gives the seat's tiles in any hand. */
export const isKnown = (outline, seat) => unknownHands(outline, seat).length < outline.plays.length;

/** @param {Outline} outline Whether the record gives any seat's tiles, so that there is something to grade. */
export const isAnyKnown = (outline) => outline.seats.some((_, seat) => isKnown(outline, seat));

/** A game is numbered in steps. Each hand has one step before every play, and one at its end. */
export class Review {
  /** @type {Finding[]} */
  findings = [];
  /** @type {(Split | null)[]} By side, once it is done. */
  splits = [];
  done = false;
  warmingUp = false;
  /** Why no findings are coming just now. */
  problem = "";
  #next = 0;
  /** Whether to have it worked out again, if an older coach stored it. */
  #redo = true;
  /** The first step of each hand. */
  #starts = [0];
  /** @type {Map<string, Promise<Position[]>>} */
  #hands = new Map();
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {string} id */
  static async open(id) {
    return new Review(await request("GET", `/api/reviews/${id}`));
  }

  /** @param {Outline} outline */
  constructor(outline) {
    this.outline = outline;
    this.path = /** @type {const} */ (`/api/reviews/${outline.id}`);
    outline.plays.forEach((plays, hand) => this.#starts.push(this.#starts[hand] + plays + 1));
    this.lastStep = this.#starts[outline.plays.length] - 1;
  }

  /**
   * Fetches findings until they are all there, or the signal says stop.
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   * @param {boolean} [persist] Without it, the first failure is thrown.
   */
  async follow(signal, onChange, persist = true) {
    while (!this.done && !signal.aborted) {
      try {
        const page = await this.#nextPage();
        if (signal.aborted) return;
        this.splits = page.splits ?? [];
        this.findings = this.findings.concat(page.findings);
        [this.#next, this.done, this.warmingUp, this.problem] = [page.next, page.done, page.warming_up, ""];
        for (const wake of this.#waiting.splice(0)) wake();
        onChange();
      } catch (error) {
        if (!persist) throw error;
        this.problem = reasonFor(error);
        if (!signal.aborted) onChange();
        if (error instanceof ApiError && [404, 409, 422].includes(error.status)) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** @param {(finding: Finding) => boolean} isWanted Waits for such a finding, or for the last. */
  async until(isWanted) {
    while (!this.done && !this.findings.some(isWanted)) await new Promise((wake) => this.#waiting.push(() => wake(null)));
  }

  /** If the coach cannot work just now, an older review is better than none. */
  async #nextPage() {
    const ask = () => request("GET", `${this.path}/findings?after=${this.#next}&redo=${this.#redo}`);
    return ask().catch((error) => {
      if (!(error instanceof ApiError) || hadNoReply(error) || !this.#redo || this.#next) throw error;
      this.#redo = false;
      return ask();
    });
  }

  /** From 0 to 1. */
  get progress() {
    const last = this.findings.at(-1);
    return this.done ? 1 : last ? this.shareOf(this.stepAt(last.hand, last.ply)) : 0;
  }

  /** @param {number} step Gives how far into the game it is, from 0 to 1. A game resigned at once has only one. */
  shareOf(step) {
    return step / (this.lastStep || 1);
  }

  /**
   * @param {number} hand From 1.
   * @param {number} made The plays made in it so far.
   */
  stepAt(hand, made) {
    return this.#starts[hand - 1] + made;
  }

  /** @param {number} step */
  placeOf(step) {
    const hand = this.#starts.findLastIndex((start) => start <= step) + 1;
    return { hand, made: step - this.#starts[hand - 1] };
  }

  /** @param {Decision} decision The step at which it is about to be made. */
  stepOf({ hand, ply }) {
    return this.stepAt(hand, ply - 1);
  }

  /** @param {number} seat */
  choices(seat) {
    return this.findings.filter(isChoice).filter((choice) => choice.seat === seat);
  }

  /** @type {(seat: number, howMany: number) => Decision[]} */
  costliest(seat, howMany) {
    const costly = this.choices(seat).filter(isCostly);
    return costly.sort((a, b) => b.loss - a.loss).slice(0, howMany);
  }

  /** @param {number} seat */
  totals(seat) {
    const choices = this.choices(seat);
    return { loss: choices.reduce((sum, { loss }) => sum + loss, 0), choices: choices.length };
  }

  /** @param {number} seat What each CPU level would have given up over the seat's choices, if the review says. */
  lossesOfLevels(seat) {
    /** @type {Record<string, number>} */
    const sums = {};
    for (const { levels } of this.choices(seat)) {
      if (!levels) return undefined;
      for (const [level, loss] of Object.entries(levels)) sums[level] = (sums[level] ?? 0) + loss;
    }
    return sums;
  }

  /**
   * The seat's chance to win, as it could judge it. Before a choice, that is its chance with the best play.
   * @param {number} seat
   * @returns {{step: number, chance: number}[]}
   */
  chances(seat) {
    const points = this.findings.flatMap((each) => {
      if (each.seat !== seat) return [];
      if (isChoice(each)) return [{ step: this.stepOf(each), chance: each.options[0].chance }];
      return each.kind === "chance" ? [{ step: this.stepAt(each.hand, each.ply), chance: each.chance }] : [];
    });
    const { winner, resigned, seats } = this.outline;
    const end = winner === null || resigned !== null ? this.splits[seats[seat].side]?.end : Number(winner === seats[seat].side);
    if (this.done && end !== undefined) points.push({ step: this.lastStep, chance: end });
    return points;
  }

  /** @type {(hand: number, seat: number) => Promise<Position[]>} One for each of the hand's steps. */
  positions(hand, seat) {
    const path = /** @type {const} */ (`${this.path}/hands/${hand}?seat=${seat}`);
    const asked = this.#hands.get(path) ?? request("GET", path);
    this.#hands.set(path, asked);
    asked.catch(() => this.#hands.delete(path));
    return asked;
  }

  /** @type {(hand: number, seat: number) => Promise<Position>} The start of a newly dealt hand, after this one. */
  nextDeal(hand, seat) {
    return request("GET", `${this.path}/hands/${hand}/next-deal?seat=${seat}`);
  }

  /** @type {(decision: Decision, play: string) => Promise<string>} It does not name the best play. */
  async whatGoesWrong({ hand, ply, best }, play) {
    const query = new URLSearchParams({ ply: String(ply), play, best });
    return (await request("GET", `${this.path}/hands/${hand}/against?${query}`)).why;
  }

  /** @type {(decision: Decision, play: string) => Promise<Position>} The position after another play. */
  positionAfter({ hand, ply }, play) {
    return request("GET", `${this.path}/hands/${hand}/instead?${new URLSearchParams({ ply: String(ply), play })}`);
  }
}
