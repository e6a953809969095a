// The table component: seats, felt, hand and commentary, for any game. It draws the frames that it is given, and
// reports what the player does. live/live-table.js feeds it from a server, and study/study-table.js from positions.

import { el } from "../lib/dom.js";
import { Slot } from "../lib/slot.js";
import { getSettings, saveSettings } from "../lib/storage/store.js";
import { iconButton } from "./buttons.js";
import { keepFocus } from "./focus.js";
import { Hand } from "./hand/hand.js";
import { movesOf, tileOf } from "./pacing/frames.js";
import { fly } from "./pacing/motion.js";
import { playSound } from "./pacing/sound.js";
import { Seats } from "./seats/seats.js";

/** @import {AnyView} from "#api" */
/** @import {Beat, Frame} from "./pacing/frames.js" */
/**
 * @template {AnyView} [V=AnyView]
 * @typedef {object} Config
 * @property {import("./game.js").GameOf} gameOf
 * @property {HTMLElement} back The link at the start of the bar.
 * @property {HTMLElement[]} tools The rest of the bar.
 * @property {AbortSignal} signal Aborted when the table is left.
 * @property {(frame: Frame<V>) => State} state Called before each drawing.
 * @property {(seat: number, action: any) => Promise<V | undefined> | void} onAction
 *   Called with a move, or any other action of the game. A live table returns the view after it, unless it failed.
 * @property {() => void} onDraw The player tapped for the beat that `state.drawing` offers.
 * @property {(tile: string) => void} [onMisfit] The player tapped a tile that cannot be played.
 * @property {(key: string) => void} [onKey]
 * @property {(frame: Frame<V>, words: import("./game.js").Words<V>) => void} [onRender]
 */
/**
 * How to draw a frame. A study table may add options that only the game reads.
 * @typedef {object} State
 * @property {number | null} me The seat to call "you".
 * @property {boolean} [interactive] Whether a move can be made now.
 * @property {boolean} [drawing] Whether a beat, such as a draw, is waiting for a tap.
 * @property {string | null} [mark] A play to point out, on a table that is not interactive.
 * @property {string} [markNote] A word or two to show on the marked play.
 * @property {number} [near] The seat at the near side of the table, if that is not `me`.
 * @property {Part | null} [dock] Shown instead of the hand.
 * @property {Part} [overlay] Lies on the felt.
 * @property {LiveState} [live] Left out at a study table.
 */
/** @typedef {{key: unknown[], build: () => Node}} Part It is built again when `key` changes. */
/**
 * @typedef {object} LiveState
 * @property {number[]} seats The seats played on this device.
 * @property {boolean} busy Whether an action is on its way to the server.
 * @property {number} receivedAt When the view came, by `performance.now`.
 * @property {boolean} coached Whether the player may have help.
 * @property {string | null} hint The play that the coach suggests.
 */

const LOG_LINES = 200;
const NOTE_MS = 3500;

/** @template {AnyView} [V=AnyView] */
export class Table {
  /** @type {{frame: Frame<V>, state: State, words: import("./game.js").Words<V>} | null} What was last drawn. */
  shown = null;
  /** @type {import("./game.js").Felt<V> | null} The game's part, made with the first frame. */
  felt = null;
  /** @type {Seats | null} */
  seats = null;
  hand = new Hand({
    onTap: (tile, byKeyboard) => this.felt?.picker.tap(tile, byKeyboard),
    onDrag: (tile, playable) => {
      const play = playable ? this.felt?.picker.drag(tile) : undefined;
      return this.felt?.arranger?.drag(tile, play) ?? play;
    },
    onMisfit: (tile) => this.#onMisfit(tile),
  });
  /** @type {Record<string, string> | undefined} */
  #misfits;
  #heading = new Slot("heading");
  #seating = new Slot("seats-slot");
  #trackSlot = el("div", { class: "score-track" });
  /** @type {ReturnType<NonNullable<import("./game.js").Game["scoreTrack"]>> | null} */
  #track = null;
  #overlay = new Slot("overlay");
  #board = el("div", { class: "felt-board" });
  #note = el("p", { class: "felt-note", "aria-hidden": "true", hidden: true });
  #noteTimer = 0;
  #sort = iconButton("sort", "Sort tiles", () => {
    saveSettings({ sortHand: !getSettings().sortHand });
    this.render();
  });
  #strip = el("div", { class: "strip" });
  #prompt = el("strong", { class: "prompt" });
  #lastPlay = el("span", { class: "last" });
  #log = el("div", { class: "visually-hidden", role: "log", "aria-label": "Commentary" });
  #flights = el("div", { class: "flights", "aria-hidden": "true" });
  dock = new Slot("dock");
  feltArea = el("div", { class: "felt" }, this.#board, this.#note);
  /** Beside the near seat: the prompt, and any buttons that go with it. */
  stateRow = el("div", { class: "state-row" }, el("p", { class: "state" }, this.#prompt, this.#lastPlay));
  /** The hand, and any notices above it. */
  tray = el("div", { class: "tray" }, this.dock.element);

  /** @param {Config<V>} config */
  constructor(config) {
    const { back, tools, signal } = (this.config = config);
    const bar = el("div", { class: "bar" }, back, ...tools);
    const felt = [this.feltArea, this.#overlay.element, this.#trackSlot, this.#strip];
    const parts = [bar, this.#heading.element, this.#seating.element, ...felt, this.stateRow, this.tray];
    this.element = el("div", { class: "table loading" }, ...parts, this.#log, this.#flights);
    this.refocus = keepFocus(this.element, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.felt?.destroy?.());
  }

  /** @type {(title: string, detail: string) => void} */
  setHeading(title, detail) {
    this.#heading.show([title, detail], () => el("h1", {}, title, " ", el("small", {}, detail)));
  }

  /** Draws the same frame again. Call it when the state has changed. */
  render() {
    if (this.shown) this.show(this.shown.frame);
  }

  /**
   * @param {Frame<V>} frame
   * @param {Beat<V>} [beat] What has just happened. Any tile that it brings slides into place, in `ms`.
   */
  show(frame, beat, ms = 0) {
    if (this.config.signal.aborted) return;
    const game = this.config.gameOf(frame.view.rules);
    const felt = (this.felt ??= this.#mount(game.felt(this)));
    const state = this.config.state(frame);
    const words = game.words(frame.view, state);
    const arrival = beat ? { from: this.#originOf(beat, felt), ms } : null;
    if (beat) felt.picker.from = null;
    this.shown = { frame, state, words };

    this.element.classList.remove("loading");
    this.element.classList.toggle("ended", frame.result !== null);
    this.element.classList.toggle("settled", frame.settled);
    this.element.classList.toggle("busy", Boolean(state.live?.busy));
    this.element.dataset.players = String(frame.held.length);
    this.element.dataset.game = frame.view.game;
    const seating = [frame.view.rules, state.me, frame.view.seats.map(({ name, face }) => [name, face])];
    this.#seating.show(seating, () => (this.seats = new Seats(words)).element);
    const marks = frame.held.map((_, seat) => felt.seatMarks?.(seat, frame) ?? []);
    this.seats?.show(frame, state.near ?? state.me ?? 0, words.task(frame), marks);
    this.#showTrack(game, frame, state);

    const onTurn = frame.settled && state.live?.seats.some((seat) => seat === frame.turn);
    const lastPlay = movesOf(frame).at(-1);
    this.#prompt.textContent = felt.prompt(frame, state);
    this.#prompt.classList.toggle("mine", Boolean(state.drawing || onTurn));
    // The name is apart, so that it is cut short before the play is. What is left must not hide that a stand-in played.
    const actor = lastPlay ? words.actor(lastPlay) : "";
    const who = lastPlay?.stand_in ? `CPU for ${words.who(lastPlay.seat, "you")}` : actor;
    const what = lastPlay ? words.step(lastPlay).slice(actor.length) : "";
    this.#lastPlay.replaceChildren(...[who, what].filter(Boolean).map((text) => el("span", {}, text)));

    /** @type {import("./hand/hand.js").HandState} */
    const hand = state.dock ? { tiles: [] } : felt.hand(frame, state);
    const sortable = Boolean(state.live) && !state.dock;
    const sorted = sortable && getSettings().sortHand;
    this.#sort.setAttribute("aria-pressed", String(sorted));
    this.#sort.classList.toggle("unused", !sortable);
    this.dock.show(state.dock?.key ?? ["hand"], state.dock?.build ?? (() => this.hand.element));
    this.#overlay.show(state.overlay?.key ?? [], state.overlay?.build ?? (() => ""));
    this.#misfits = hand.misfits;
    if (state.dock) for (const line of this.#log.querySelectorAll(".confided")) line.remove();
    if ((state.dock || beat) && this.#note.matches(".confided")) this.note("");
    const tiles = felt.arranger?.order(hand, frame.view) ?? (sorted ? [...hand.tiles].sort().reverse() : hand.tiles);
    this.hand.show({ ...hand, tiles }, arrival);

    // The felt comes last, because it measures the room that the rest has left.
    felt.show(frame, state, arrival);
    this.config.onRender?.(frame, words);
    this.refocus();
  }

  /**
   * Shows the frame after a beat, with the beat's commentary, motion and sound.
   * @param {Frame<V>} frame
   * @param {Beat<V>} beat
   * @param {number} ms How long the beat lasts.
   */
  perform(frame, beat, ms, slideMs = ms) {
    this.show(frame, beat, slideMs);
    if (!this.shown || !this.felt || !this.seats) return;
    const { words } = this.shown;
    this.tell(words.beat(beat, frame));
    this.felt.perform?.(beat, frame, ms);
    if (words.remark(beat)) this.note(words.remark(beat), 2 * NOTE_MS);
    if (getSettings().sound) playSound(beat.action === "end" && frame.view.winner !== null ? "win" : beat.action);
  }

  /** @type {(award: {seat: number, points: number}, ms: number) => void} Flies points from the felt to a score. */
  flyPoints({ seat, points }, ms) {
    if (!this.felt || !this.seats) return;
    const path = { from: this.felt.rectOf("points"), to: this.seats.scoreRect(seat), ms, swell: true };
    this.fly(el("span", { class: "points" }, `+${points}`), path);
  }

  /** @type {(element: HTMLElement, path: Parameters<typeof fly>[2]) => void} Flies it over the table. */
  fly(element, path) {
    fly(this.#flights, element, path);
  }

  /** @param {string} line To add to the commentary, which screen readers read out. */
  tell(line) {
    if (line) this.#log.append(el("p", {}, line));
    if (this.#log.childElementCount > LOG_LINES) this.#log.firstElementChild?.remove();
  }

  /** @param {string} text To show on the felt for a moment. */
  note(text, ms = NOTE_MS) {
    this.#note.textContent = text;
    this.#note.classList.remove("confided");
    this.#note.hidden = !text;
    clearTimeout(this.#noteTimer);
    this.#noteTimer = setTimeout(() => (this.#note.hidden = true), ms);
  }

  /**
   * Says something that gives away tiles in the hand on show. It is wiped when that hand is covered.
   * @param {string} text
   * @param {number} ms How long it lies on the felt, if at all.
   */
  confide(text, ms = 0) {
    this.tell(text);
    this.#log.lastElementChild?.classList.add("confided");
    if (!ms) return;
    this.note(text, ms);
    this.#note.classList.add("confided");
  }

  /** @param {string} text For both the commentary and the felt. */
  say(text, ms = NOTE_MS) {
    this.tell(text);
    this.note(text, ms);
  }

  /** Returns a lifted or unconfirmed tile to the hand. */
  putBack() {
    const chosen = this.felt?.picker.chosen;
    if (!chosen || this.shown?.state.live?.busy) return;
    this.felt?.picker.clear();
    this.render();
    this.hand.focus(chosen);
  }

  /** @param {import("./game.js").Felt<V>} felt */
  #mount(felt) {
    this.#board.append(felt.elements.board);
    this.#strip.append(...felt.elements.strip, ...(felt.arranger ? [] : [this.#sort]));
    return felt;
  }

  /** @type {(game: import("./game.js").Game<V>, frame: Frame<V>, state: State) => void} */
  #showTrack({ settings, scoreTrack }, { view, scores }, { live }) {
    const isOffered = settings(view).switches.some(([key]) => key === "scoreTrack");
    this.#trackSlot.hidden = !live || !isOffered || !getSettings().scoreTrack;
    if (this.#trackSlot.hidden || !scoreTrack) return;
    this.#track ??= scoreTrack(view);
    if (!this.#trackSlot.firstChild) this.#trackSlot.append(this.#track.element);
    this.#track.show(scores);
  }

  /** @param {string} tile */
  #onMisfit(tile) {
    const [{ onMisfit }, reason] = [this.config, this.#misfits?.[tile]];
    if (!onMisfit && reason) this.confide(reason, 2 * NOTE_MS);
    else if (this.shown?.state.interactive && !this.felt?.picker.confirming) onMisfit?.(tile);
  }

  /** @type {(beat: Beat, felt: import("./game.js").Felt<V>) => DOMRect} Where a beat's new tile slides from. */
  #originOf(beat, felt) {
    if (beat.action !== "play") return felt.rectOf("tiles");
    // At a live table, a play that was not made on this device comes from its seat, even if the hand shows the tile.
    const inHand = this.shown?.state.live ? null : this.hand.rectOf(tileOf(beat.play));
    return felt.picker.from ?? inHand ?? this.seats?.tilesRect(beat.seat) ?? felt.rectOf("tiles");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") this.putBack();
    this.felt?.onKey?.(event.key.toLowerCase());
    if (!event.repeat) this.config.onKey?.(event.key.toLowerCase());
  }
}
