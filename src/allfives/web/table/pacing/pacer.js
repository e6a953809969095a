// Shows each view one beat at a time, slowly enough to follow. The server itself makes every CPU play at once.

import { DOUBLE_TAP_MS } from "../../lib/second-tap.js";
import { cursorAtEnd, frameAt, isSequel, movesOf, nextBeat } from "./frames.js";

/** @import {AnyView} from "#api" */
/** @import {Award, Beat, Cursor, Frame} from "./frames.js" */
/**
 * @typedef {object} Listener
 * @property {import("../game.js").GameOf} gameOf
 * @property {boolean} fromDeal Whether the first view plays out from its deal, instead of appearing at once.
 * @property {() => "slow" | "normal" | "fast"} speed
 * @property {(seat: number) => boolean} isLocal Whether the seat is played on this device.
 * @property {(view: AnyView) => boolean} [isHandedOn] Whether the device must now go to another player. A sequel
 *   that is the last beat then waits for `release`, so that they see it too.
 * @property {(award: Award, ms: number) => void} beforeScore The score changes in `ms`.
 * @property {(frame: Frame, beat: Beat, ms: number) => void} perform Called as a beat happens. It lasts `ms`.
 * @property {(frame: Frame) => void} show Called while waiting for a beat, and after the last.
 */

const TEMPO = { slow: 1.7, normal: 1, fast: 0.45 };
/** Used while the server's clock is running, so that the player loses little of their time. */
const TIMED_TEMPO = 0.4;
/** With less than this on the turn's clock, the beats are shown at that tempo too. */
const SHORT_SECONDS = 20;
/** @type {Record<string, number[]>} Milliseconds before and after a beat at normal speed, unless the game has its own. */
const TIMES = { deal: [0, 560], move: [480, 400], score: [620, 260], end: [450, 1200] };

/**
 * The game's pace for a beat, with its times at the given speed.
 * @param {import("../game.js").Game<any>} game
 * @param {Beat} beat
 * @param {Frame} frame The one before the beat.
 * @param {keyof typeof TEMPO} speed
 */
export function beatTimes(game, beat, frame, speed) {
  const [usual, pace] = [TIMES[beat.action] ?? TIMES.move, game.pace(beat, frame)];
  const { before = usual[0], after = usual[1], least = 0 } = pace;
  const isHurried = game.isTimed?.(frame.view) || (frame.view.turn_seconds_left ?? Infinity) < SHORT_SECONDS;
  const tempo = Math.min(TEMPO[speed], isHurried ? TIMED_TEMPO : Infinity) * (pace.tempo ?? 1);
  return { ...pace, before: Math.max(before * tempo, least), after: after * tempo };
}

/** @type {(before: AnyView, view: AnyView) => boolean} Whether a move was taken back between two views. */
export function tookBack(before, view) {
  const moves = movesOf(view);
  return before.hand_number === view.hand_number && movesOf(before).some(({ play }, at) => moves[at]?.play !== play);
}

export class Pacer {
  #listener;
  /** @type {AnyView | null} */
  #view = null;
  /** @type {Cursor} */
  #cursor = { hand: 0, steps: 0, keys: [], ended: false };
  #running = false;
  #timer = 0;
  /** @type {(() => void) | null} Performs the beat that is waiting for a tap. */
  #waiting = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get waitingForTap() {
    return this.#waiting !== null;
  }

  /** @param {AnyView} view */
  push(view) {
    const jump = this.#view === null && !this.#listener.fromDeal;
    const dealt = view.hand_number !== this.#cursor.hand;
    const undone = this.#view !== null && tookBack(this.#view, view);
    this.#view = view;
    if (jump || undone || document.hidden) return this.skip();
    if (dealt) this.stop();
    if (!this.#running) this.#next();
    else if (this.#listener.gameOf(view.rules).isTimed?.(view)) this.release();
    else this.review();
  }

  /** Jumps to the present. */
  skip() {
    if (!this.#view) return;
    this.stop();
    this.#cursor = cursorAtEnd(this.#listener.gameOf(this.#view.rules), this.#view);
    this.#next();
  }

  /** Lets a waiting beat go ahead. */
  release() {
    const perform = this.#waiting;
    this.#waiting = null;
    perform?.();
  }

  /** Call it when a waiting beat may no longer need a tap, as after a change of settings. */
  review() {
    if (!this.waitingForTap) return;
    this.stop();
    this.#next();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#waiting = null;
    this.#running = false;
  }

  #next() {
    const view = this.#view;
    if (!view) return;
    const listener = this.#listener;
    const game = listener.gameOf(view.rules);
    const next = nextBeat(game, view, this.#cursor);
    this.#running = next !== null;
    if (!next) return listener.show(frameAt(game, view, this.#cursor, true));

    const { beat, cursor } = next;
    const frame = frameAt(game, view, this.#cursor, false);
    const { before, after, forced, tap } = beatTimes(game, beat, frame, listener.speed());
    const isLocal = "seat" in beat && listener.isLocal(beat.seat);
    const tapped = beat.action === "deal" || ("play" in beat && isLocal && !forced);
    const perform = () => {
      this.#cursor = cursor;
      listener.perform(frameAt(game, this.#view ?? view, cursor, false), beat, after);
      this.#timer = setTimeout(() => this.#next(), tapped ? Math.max(after, DOUBLE_TAP_MS) : after);
    };
    if (tapped) return perform();

    const isLastSequel = isSequel(beat) && !nextBeat(game, view, cursor);
    if ((tap && isLocal) || (isLastSequel && listener.isHandedOn?.(view))) this.#waiting = perform;
    else this.#timer = setTimeout(perform, before);
    listener.show(frame);
    if (beat.action === "score") listener.beforeScore(beat, before);
  }
}
