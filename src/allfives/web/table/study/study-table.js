// Connects the table to positions with no game behind them: a lesson, a drill, a puzzle or a step of a review.

import { el } from "../../lib/dom.js";
import { getSettings } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { iconLink } from "../buttons.js";
import { cursorAtEnd, frameAt, movesOf, nextBeat } from "../pacing/frames.js";
import { Table } from "../table.js";

useStyles("table/study/study.css");

/** @import {AnyView, Position, Texas42Position} from "#api" */
/** @typedef {Position | Texas42Position} AnyPosition */
/**
 * How to show a position: part of the table's state, and any options of the game's own.
 * @typedef {Pick<import("../table.js").State, "interactive" | "drawing" | "mark" | "markNote" | "dock">
 *   & Record<string, unknown>} Options
 */

/** The name of a person who gave none. */
export const NO_NAME = /^Player( \d)?$/;

const SLIDE_MS = 320;
const POINTS_MS = 900;
const BEAT_MS = { slow: 1000, normal: 650, fast: 300 };

/** The class `no-seats` on `element` hides the scores, and `no-hand` the hand. */
export class StudyTable extends Table {
  /** For the screen's own words and buttons. A button with `data-lead` gets the focus at the next drawing. */
  panel = el("div", { class: "study-panel" });
  /** @type {Options} */
  #options = {};
  /** Counts the positions given, so that one still being played out stops when another comes. */
  #positions = 0;
  #seating;

  /**
   * @param {object} config
   * @param {import("../game.js").GameOf} config.gameOf
   * @param {import("../buttons.js").Link} config.back
   * @param {AbortSignal} config.signal
   * @param {(action: any) => void} [config.onPlay] The tile stays in the hand until the next position is shown.
   * @param {(tile: string) => void} [config.onMisfit]
   * @param {() => void} [config.onDraw]
   * @param {() => {me: number | null, near: number}} [config.seating] By default, "you" are the position's seat.
   */
  constructor({ back, onPlay, onDraw = () => {}, seating, ...config }) {
    const tools = el("div", { class: "study-tools" });
    super({
      ...config,
      back: iconLink("back", back),
      tools: [tools],
      state: ({ view }) => ({ ...this.#options, me: view.seat ?? null, ...seating?.() }),
      onAction: (_, action) => onPlay?.(action),
      onDraw,
    });
    this.#seating = seating;
    /** The far end of the bar. */
    this.tools = tools;
    this.element.classList.add("study");
    this.tray.before(this.panel);
  }

  /** @param {string} title For the heading and the browser's tab. */
  setTitle(title, detail = "") {
    this.setHeading(title, detail);
    document.title = `${title} · All Fives`;
  }

  /**
   * @param {AnyPosition} position
   * @param {Options & {animate?: boolean}} [options] With `animate`, the last tile slides in and its points fly.
   */
  showPosition(position, options = {}) {
    const view = viewOf(position);
    const own = view.seats[this.#seating?.().me ?? -1];
    if (NO_NAME.test(own?.name ?? "")) own.name = "You";
    const game = this.config.gameOf(view.rules);
    const last = options.animate ? movesOf(view).at(-1) : undefined;
    this.#positions += 1;
    this.#reset(options);
    this.show(frameAt(game, view, cursorAtEnd(game, view), true), last, SLIDE_MS);
    if (this.felt) this.felt.picker.from = null;
    if (last?.points) this.flyPoints({ seat: last.seat, points: last.points }, POINTS_MS);
  }

  /**
   * Plays out, beat by beat, what has happened since the position on show, which must be of the same hand.
   * @param {AnyPosition} position
   * @param {Options} options For when it has been reached.
   * @param {Options} meanwhile For the beats on the way.
   * @param {number} [from] Starts after this many steps of its history instead, whatever is on show.
   */
  async playTo(position, options, meanwhile, from) {
    const [view, mine, ms] = [viewOf(position), ++this.#positions, BEAT_MS[getSettings().speed]];
    const game = this.config.gameOf(view.rules);
    const earlier = /** @type {AnyView} */ ({ ...view, history: view.history.slice(0, from), result: null });
    const start = cursorAtEnd(game, from === undefined ? (this.shown?.frame.view ?? view) : earlier);
    for (let next = nextShown(game, view, start); next; ) {
      const { beat, cursor } = next;
      this.#reset(meanwhile);
      this.perform(frameAt(game, view, cursor, false), beat, ms, SLIDE_MS);
      if (beat.action === "score") this.flyPoints(beat, POINTS_MS);
      next = nextShown(game, view, cursor);
      if (next) await new Promise((resolve) => setTimeout(resolve, next?.beat.action === "score" ? SLIDE_MS : ms));
      if (mine !== this.#positions || this.config.signal.aborted) return;
    }
    this.showPosition(position, options);
  }

  /** @param {Options} options */
  #reset(options) {
    this.#options = options;
    this.felt?.picker.clear();
  }
}

/** @type {typeof nextBeat} Leaves out a trick's going to its taker, since it stays on the felt to be studied. */
function nextShown(game, view, cursor) {
  const next = nextBeat(game, view, cursor);
  return next?.beat.action === "trick" ? nextShown(game, view, next.cursor) : next;
}

/** @param {Position["seats"]} seats A record knows a CPU only by its name. */
export const withLevels = (seats) =>
  seats.map((seat) => {
    const level = seat.name.match(/^CPU(?: \d)? \((\w+)\)$/)?.[1] ?? null;
    return { ...seat, kind: level ? "cpu" : "person", level };
  });

/** @param {AnyPosition} position To pass off as a view, by adding the few other fields that the table reads. */
function viewOf(position) {
  const seats = withLevels(position.seats);
  const view = { ...position, seats, seq: 0, hand_number: 1, winner: null, tally: position.scores.map(() => 0) };
  return /** @type {AnyView} */ (/** @type {unknown} */ (view));
}
