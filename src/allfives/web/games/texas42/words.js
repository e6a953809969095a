// What a Texas 42 table says about bids, trumps, plays and tricks.

import { SCORES_STAND, SeatWords } from "../../table/words.js";
import { bidSize, plungeInWords, standingInWords, taskInWords, trumpRules } from "./contract-words.js";
import { SEATS, ignoresPoints, isForced, momentOf, outcomeOf, partnerOf, takerOf } from "./moment.js";
import { endingInWords, payoutInWords } from "./payout.js";
import { goalOf } from "./rules-form/goal.js";
import { shows } from "./study.js";
import { hasTrumps, marksInWords, pointsInWords, suitName, trumpKind, trumpName, trumpOf } from "./terms.js";

/** @import {Texas42Hand, Texas42Result, Texas42Step as Step, Texas42View} from "#api" */
/** @import {State} from "./study.js" */

const TASKS = { bid: "bid", trump: "name trump", play: "play", passed: "play" };

/** @type {(view: Texas42View, state: State) => Texas42Words} */
export const wordsFor = (view, state) => new Texas42Words(view, state);

/**
 * Implements `GameWords` of table/game.js.
 * @extends {SeatWords<Texas42View>}
 */
export class Texas42Words extends SeatWords {
  /**
   * @param {Texas42View} view
   * @param {State} state
   */
  constructor(view, state) {
    super(view, state.me);
    this.state = state;
    this.inMarks = view.options.scoring !== "points";
    this.mySide = state.me === null ? null : this.sideOf(state.me);
  }

  /** @param {number} seat */
  sideOf(seat) {
    return this.view.seats[seat].side;
  }

  /** @param {number} side "You and Cy", which always takes a plural verb. */
  side(side, you = "You") {
    return this.group(this.seatsOf(side), you);
  }

  /** @param {number} score "2 marks" or "84 points". */
  amount(score) {
    return this.inMarks ? marksInWords(score) : pointsInWords(score);
  }

  /** @param {number} seat */
  role(seat) {
    return this.me !== null && seat === partnerOf(this.me) ? "partner" : super.role(seat);
  }

  /** @param {{history: Step[]}} frame */
  task(frame) {
    const { stage, trick } = momentOf(frame);
    return stage === "play" && !trick.length ? "lead" : TASKS[stage];
  }

  goal() {
    return goalOf(this.view.options);
  }

  /** @param {number[]} scores */
  scores(scores) {
    return `Score: ${scores.map((score, side) => `${this.amount(score)} to ${this.side(side, "you")}`).join(", ")}.`;
  }

  lead() {
    const { shaker } = this.view;
    if (shaker === null || !shows(this.state, "bid")) return "";
    const first = (shaker + 1) % SEATS;
    return `${this.who(shaker)} shook, so ${this.who(first, "you")} ${this.verb([first], "bid")} first.`;
  }

  /** @param {Step} step */
  step(step) {
    const [who, { action, play, points = 0 }] = [this.actor(step), step];
    if (action === "trump") return `${who} named ${trumpKind(trumpOf(play))}`;
    if (action === "play") return `${who} ${this.#isLead(step) ? "led" : "played"} ${play}`;
    const verb = { pass: "passed", plunge: "plunged", splash: "splashed" }[play];
    return `${who} ${verb ?? `bid ${bidSize(this, points)}`}`;
  }

  /** @param {Step[]} steps Of a complete trick. Gives "Bob took the trick, for 16 points". */
  taken(steps) {
    const isWorth = shows(this.state, "points") && !ignoresPoints(momentOf(this.view));
    const worth = isWorth ? `, for ${pointsInWords(outcomeOf(steps).points)}` : "";
    return `${this.actor(takerOf(steps))} took the trick${worth}`;
  }

  /** @param {number} seat */
  layDown(seat) {
    return `${this.who(seat)} laid down, sure of every trick that is left.`;
  }

  /** The felt announces what is unusual itself, where it covers no tile. */
  remark() {
    return "";
  }

  /** @param {Texas42Result} result */
  ending(result) {
    return result.end === "resigned" ? this.resignation(result) : endingInWords(this, result);
  }

  /** @param {Texas42Result} result */
  payout(result) {
    return result.end === "resigned" ? SCORES_STAND : payoutInWords(this, result);
  }

  /** @param {Pick<Texas42Hand, "history" | "result">} hand "Bob bid 31, fives: made". */
  summary(hand) {
    if (hand.result?.end === "resigned") return this.resignation(hand.result);
    const { contract, trump, stage } = momentOf(hand);
    if (!contract || stage === "bid") return stage === "passed" ? "Thrown in" : "";
    const named = trump ? `, ${trumpKind(trump)}` : "";
    return `${this.step(contract.step)}${named}${hand.result ? `: ${hand.result.end}` : ""}`;
  }

  /** @type {import("../../table/game.js").GameWords<Texas42View>["beat"]} */
  beat(beat, { scores, result }) {
    if (beat.action === "deal" && this.view.opening) return "Play goes on from the position. T tells how it stands.";
    if (beat.action === "deal") return `Hand ${this.view.hand_number} is dealt. ${this.lead()}`.trim();
    if (beat.action === "trick") return "";
    if (beat.action === "end") {
      return result && shows(this.state, "bid") ? `${this.ending(result)}. ${this.payout(result)}` : "";
    }
    if (beat.action === "score") {
      // The end has told who scores what. The totals wait for the last award, or for the line that names the winners.
      const isWhole = scores.every((score, side) => score === this.view.scores[side]);
      return isWhole && this.view.winner === null && shows(this.state, "marks") ? this.scores(scores) : "";
    }
    const lines = { bid: this.#bidLines, trump: this.#trumpLines, play: this.#playLines }[beat.action];
    return lines.call(this, beat).filter(Boolean).join(" ");
  }

  /** @param {Step} step Its place in the history. Steps are compared by value, since each view brings new ones. */
  #placeOf({ seat, play }) {
    return this.view.history.findIndex((step) => step.seat === seat && step.play === play);
  }

  /** @param {Step} step */
  #after(step) {
    return momentOf({ history: this.view.history.slice(0, this.#placeOf(step) + 1) });
  }

  /** @param {Step} step */
  #isLead(step) {
    return this.#after(step).trick.length === 1;
  }

  /** @param {Step} step */
  #bidLines(step) {
    if (!shows(this.state, "bid")) return [];
    const { bids, contract, stage } = this.#after(step);
    const forced = isForced(this.view, bids.slice(0, -1));
    return [
      `${this.step(step)}${forced ? ", as the shaker must after three passes" : ""}.`,
      contract?.seat === step.seat && contract.kind !== "bid" && plungeInWords(this, contract),
      stage === "trump" && contract && this.#wonBid(contract),
    ];
  }

  /** @param {import("./moment.js").Contract} contract */
  #wonBid({ step, points }) {
    return `${this.actor(step)} won the bidding, at ${bidSize(this, points)}.`;
  }

  /** @param {Step} step */
  #trumpLines(step) {
    const { contract, trump } = this.#after(step);
    if (!contract || !trump || !shows(this.state, "trump")) return [];
    return [
      `${this.actor(step)} named ${trumpName(trump)}${hasTrumps(trump) ? " as trump" : ""}.`,
      trumpRules(this, contract, trump),
      shows(this.state, "bid") && taskInWords(this, contract, trump),
    ];
  }

  /** @param {Step} step */
  #playLines(step) {
    const [{ state, view }, moment, { trick }] = [this, this.#after(step), step];
    const calls = moment.trick.length === 1 && !step.trump && step.called !== "sevens" && shows(state, "called");
    const notes = [
      step.trump && shows(state, "trump") && "a trump",
      calls && `calling ${suitName(String(step.called))}`,
      step.count && !ignoresPoints(moment) && shows(state, "count") && `count ${step.count}`,
    ];
    const isTaken = trick && shows(state, "taker");
    const tellsStanding = isTaken && shows(state, "points") && shows(state, "bid");
    return [
      view.laid_down?.step === this.#placeOf(step) && this.layDown(view.laid_down.seat),
      `${[this.step(step), ...notes].filter(Boolean).join(", ")}.`,
      isTaken && `${this.taken(moment.gathered[moment.gathered.length - 1])}. ${trick.why}`,
      tellsStanding && moment.contract && standingInWords(this, moment, moment.contract),
    ];
  }
}
