// What an All Fives table says about plays, counts and payouts.

import { getSettings } from "../../lib/storage/store.js";
import { SCORES_STAND, SeatWords, both, tilesInWords } from "../../table/words.js";
import { payoutInWords } from "./payout.js";
import { awardsOf, isMuggins, readPlay } from "./plays.js";
import { holes, inPoints, toGetIn } from "./scoring.js";

/** @import {End, Result, Step, View} from "#api" */

const TIED = "There is a tie for the fewest pips, so nobody scores.";

/** @type {(view: View, state: import("./felt.js").State) => FivesWords} */
export const wordsFor = (view, { me, live, hideSum }) =>
  new FivesWords(view, me, live ? !isMuggins(view) && !getSettings().countMyself : !hideSum);

/** @type {(position: {seats: object[]}, me: number | null) => FivesWords} For text beside a study table. */
export const wordsForPosition = (position, me) => new FivesWords(/** @type {View} */ (position), me, true);

/** @param {End[]} ends To list the numbers that make their count. A spinner's two bare short ends are a number each. */
export function termsOf(ends) {
  return ends.flatMap(({ kind, room, value }) => {
    if (value === null) return [];
    return kind === "spinner" ? Array.from({ length: room }, () => value / room) : [value];
  });
}

/**
 * Implements `GameWords` of table/game.js.
 * @extends {SeatWords<View>}
 */
export class FivesWords extends SeatWords {
  /**
   * @param {View} view
   * @param {number | null} me
   * @param {boolean} counts Whether counts may be told.
   */
  constructor(view, me, counts) {
    super(view, me);
    this.counts = counts;
  }

  get pegs() {
    return this.view.options.pegging === "yes";
  }

  /** @param {Step} step */
  step(step) {
    const who = this.actor(step);
    if (step.action === "pass") return `${who} passed`;
    if (step.action === "play") return `${who} ${readPlay(step.play).on ? "played" : "led"} ${step.play}`;
    // On a shared device the tile is not named, because the next player could read the commentary.
    return `${who} drew ${step.seat === this.me && step.tile ? step.tile : "a tile"}`;
  }

  /** @param {Step} step */
  stepDetail(step) {
    if (step.action !== "play") return { detail: "", points: 0 };
    const count = this.count(step);
    const said = step.muggins?.points ? this.award({ ...step.muggins, taken: true }) : count && `Count ${count}`;
    return { detail: [said, this.remark(step)].filter(Boolean).join(". "), points: step.points };
  }

  opening() {
    const laid = this.view.opening?.laid;
    return laid ? `Play began with ${tilesInWords(laid)} already on the table.` : "";
  }

  /** @param {number} count */
  moves(count) {
    return `${count} ${count === 1 ? "play" : "plays"}`;
  }

  getIn() {
    return `a first score must be ${inPoints(this.view.options, toGetIn(this.view.options))} or more`;
  }

  /** @type {import("../../table/game.js").GameWords<View>["remark"]} Says why points were withheld, or of an unusual lead. */
  remark(beat) {
    if (beat.action === "deal") return ["lot", "rotate"].includes(`${this.view.lead}`) ? this.lead() : "";
    if (beat.action !== "play" || !(beat.short || beat.muggins?.points === 0)) return "";
    const count = `${this.pegs ? "A count of " : ""}${beat.count}`;
    if (beat.muggins) return `${this.actor(beat.muggins)} called muggins, but ${this.getIn()}.`;
    return `${count} does not score for ${this.who(beat.seat, "you")}: ${this.getIn()}.`;
  }

  /** Who plays first in this hand, and why; "" if that is not known. */
  lead() {
    const { lead, leader: seat, options, opening } = this.view;
    if (!lead || seat === undefined) return "";
    const [who, leads] = [this.who(seat), this.verb([seat], "lead")];
    if (lead === "lot") return `${who} ${leads}, drawn by lot.`;
    if (lead === "rotate") return `${who} ${leads}, as the lead moves round the table.`;
    if (lead === "heaviest") return `${who} ${leads}, with the heaviest double or tile.`;
    if (lead === "given") return `${who} ${opening?.laid ? `${this.verb([seat], "play")} first` : leads}.`;
    return `${who} ${leads}, for ${options.next_lead === "domino" ? "going out in" : "winning"} the last hand.`;
  }

  /** @param {import("./plays.js").Counted} play To give its count as "12 + 3 = 15", or "" if that is hidden. */
  count({ ends, count }) {
    if (!this.counts || count === undefined) return "";
    const terms = termsOf(ends);
    return terms.length > 1 ? `${terms.join(" + ")} = ${count}` : String(count);
  }

  /** @param {End[]} ends */
  openEnds(ends) {
    if (!ends.length) return "No tile is down yet.";
    const each = ends.map(({ tile, suit, kind, room }) => {
      if (kind === "half") return `${suit} on ${tile}`;
      return kind === "double" ? `the double ${tile}` : `${room > 1 ? "both ends" : "one end"} of the spinner ${tile}`;
    });
    return `Open ends: ${both.format(each)}.`;
  }

  /** @param {{seat: number, points: number, taken?: boolean, stand_in?: boolean}} award */
  award(award) {
    const [who, { points, taken }] = [this.actor(award), award];
    if (!points) return `Muggins! But ${this.getIn()}`;
    if (taken) return `Muggins! ${who} took ${inPoints(this.view.options, points)}`;
    return this.pegs ? `${who} pegged ${holes(points)}` : `${who} scored ${points}`;
  }

  /** @param {Result} result */
  ending(result) {
    const { end, winner } = result;
    if (end === "resigned") return this.resignation(result);
    if (end === "target") return "Target reached";
    if (winner === null) return "Blocked";
    if (end === "domino") return `${this.actor({ ...this.view.history.at(-1), seat: winner })} went out`;
    const seats = this.seatsOf(this.view.seats[winner].side);
    return `Blocked: ${this.group(seats, "you")} had the fewest pips`;
  }

  /** @param {Result} result */
  payout(result) {
    const { scores, options } = this.view;
    if (result.end === "resigned") return SCORES_STAND;
    if (result.end === "target") {
      const last = awardsOf(this.view).at(-1);
      return last ? `${this.award(last)} to reach ${options.target}.` : "";
    }
    const { pips_counted: counted } = result;
    // A record from a real table may give the payout and not the pips.
    const unexplained = result.winner === null ? TIED : `The pips left pay ${inPoints(options, result.payout)}.`;
    const paid = counted ? payoutInWords(this, result, counted) : unexplained;
    const best = Math.max(...scores);
    const tied = best >= Number(options.target) && scores.indexOf(best) !== scores.lastIndexOf(best);
    return tied ? `${paid} The lead is tied at ${best}, so the game goes on.` : paid;
  }

  /** @param {number[]} seats */
  question(seats) {
    return seats.some((seat) => this.view.callers.includes(seat)) ? "Call muggins?" : "";
  }

  /** @type {import("../../table/game.js").GameWords<View>["beat"]} */
  beat(beat, { scores, result }) {
    if (beat.action === "deal") {
      const start = this.view.opening ? "Play goes on from the position." : `Hand ${this.view.hand_number} is dealt.`;
      return `${start} ${this.lead()}`.trim();
    }
    if ("key" in beat) return beat.action === "score" ? `${this.award(beat)}. ${this.scores(scores)}` : "";
    if (beat.action === "end") return result ? `${this.ending(result)}. ${this.payout(result)}` : "";
    const count = beat.action === "play" ? this.count(beat) : "";
    return [`${this.step(beat)}.`, count && `Count: ${count}.`, this.remark(beat)].filter(Boolean).join(" ");
  }
}
