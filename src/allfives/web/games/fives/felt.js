// The middle of an All Fives table: the layout, the boneyard, the count, and Muggins' claims and calls.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { tileSvg } from "../../lib/tile.js";
import { tileOf } from "../../table/pacing/frames.js";
import { tilesInWords } from "../../table/words.js";
import { Board } from "./board/board.js";
import { countBadges, showCount, showsCounts } from "./count.js";
import { MugginsRow, callPrompt } from "./muggins.js";
import { PlayPicker } from "./play-picker.js";
import { isMuggins, lastCounted, layoutAt } from "./plays.js";
import { wordsFor } from "./words.js";

useStyles("games/fives/board/board.css");

/** @import {View} from "#api" */
/** @typedef {import("../../table/pacing/frames.js").Frame<View>} Frame */
/**
 * The options that a study table may add to its state. A live table follows its rules and the settings instead.
 * @typedef {object} StudyOptions
 * @property {boolean} [hideSum] Leaves the count, and the marks at the ends, to the player.
 * @property {boolean} [keepMarks] With `hideSum`, still marks what each end adds.
 * @property {boolean} [claims] Asks for a claim with each play, as in Muggins.
 */
/** @typedef {import("../../table/table.js").State & StudyOptions} State */

const CLAIM_SLIDE_MS = 300;
const CALL_NOTE_MS = 6000;

export class Felt {
  #table;
  #board = new Board();
  #pile = el("span", { class: "pile", "aria-hidden": "true" }, tileSvg(null), tileSvg(null));
  #tilesLeft = el("span");
  #boneyard = el("button", { type: "button", class: "boneyard", title: "Boneyard", "data-repeats": true });
  #count = el("button", { type: "button", class: "count", "aria-keyshortcuts": "E", onclick: () => this.#sayEnds() });
  #calls = new MugginsRow();
  elements = { board: this.#board.element, strip: [this.#boneyard, this.#count, this.#calls.element] };
  /** What the board was last given, so that it is redrawn only for a change. */
  #drawn = "";
  #ended = false;

  /** @param {import("../../table/table.js").Table<View>} table */
  constructor(table) {
    this.#table = table;
    this.picker = new PlayPicker(table, this.#board);
    this.#boneyard.append(this.#pile, this.#tilesLeft);
    this.#boneyard.addEventListener("click", () => table.shown?.state.drawing && table.config.onDraw());
  }

  /** @type {import("../../table/game.js").Felt<View>["hand"]} */
  hand({ view, hand }, state) {
    const { chosen, claiming } = this.picker;
    const choices = state.interactive ? view.choices : [];
    const badged = showsCounts(state) && !isMuggins(view);
    this.#table.hand.element.classList.toggle("badged", badged);
    return {
      tiles: hand.filter((tile) => tile !== claiming?.placed.tile),
      playable: claiming ? [] : choices.map(({ tile }) => tile),
      chosen: chosen ?? (state.mark && tileOf(state.mark)),
      hinted: state.live?.hint && tileOf(state.live.hint),
      marks: badged ? countBadges(choices) : undefined,
    };
  }

  /** @type {(frame: Frame, state: State) => string} */
  prompt({ view, turn, settled }, state) {
    const words = wordsFor(view, state);
    if (this.picker.claiming) return words.pegs ? "How many holes?" : "What do you claim?";
    if (this.picker.chosen && !state.live?.busy && view.layout.length) return "Which end?";
    if (state.drawing) return turn === state.me || turn === null ? "Tap the boneyard" : `${words.name(turn)} to draw`;
    if (turn === null) return settled && view.phase === "calling" ? callPrompt(words, state.live?.seats ?? []) : "";
    if (!settled || turn !== state.me || view.layout.length || view.seats[turn].stand_in) return words.turn(turn);
    return view.forced_lead ? `Lead your ${view.choices[0].tile}` : "Your lead";
  }

  /** @type {(frame: Frame, state: State, arrival: import("../../table/hand/hand.js").Arrival | null) => void} */
  show(frame, state, arrival) {
    const { view, result } = frame;
    const { claiming } = this.picker;
    const words = wordsFor(view, state);
    const last = lastCounted(frame);
    // The first hand that is shown has no beat for its deal, which would say this.
    const remark = state.live && !this.#drawn && !frame.history.length && words.remark({ action: "deal" });
    if (remark) this.#table.note(remark);
    const asksClaims = Boolean(state.live ? isMuggins(view) : state.claims);
    this.#showBoneyard(frame, Boolean(state.drawing));
    // In a lesson, "Scored 15" would give the answer away.
    const counted = last && state.hideSum ? { ...last, points: 0 } : last;
    const { counts, pegs } = words;
    showCount(this.#count, counted, { counts, pegs, claiming: claiming !== null, ended: result !== null });
    this.#calls.show(this.#table, this.picker, words);

    const layout = [...layoutAt(frame), ...(claiming ? [claiming.placed] : [])];
    const marks = words.counts || state.keepMarks ? "counted" : state.live ? "open" : "none";
    const slide = claiming ? { from: this.picker.from, ms: CLAIM_SLIDE_MS } : arrival;
    const ends = claiming || (state.live && result) ? [] : last?.ends;
    const drawn = JSON.stringify([layout, marks, ends]);
    this.#board.keepsWhole = !state.live;
    if (drawn !== this.#drawn) this.#board.show(layout, { ends, marks, from: slide?.from, duration: slide?.ms });
    this.#drawn = drawn;
    if (state.live && result && !this.#ended) this.#board.showWhole();
    this.#ended = result !== null;
    this.picker.asksClaims = asksClaims;
    if (state.mark) this.picker.mark(state.mark, state.markNote);
  }

  /** @type {NonNullable<import("../../table/game.js").Felt<View>["perform"]>} */
  perform(beat, { view }, ms) {
    const { shown, seats } = this.#table;
    if (!shown || !seats) return;
    if (beat.action === "pass") this.#table.note(shown.words.step(beat), 1.3 * ms);
    if (beat.action !== "draw" || (beat.seat === view.seat && !shown.state.dock)) return;
    const path = { from: this.rectOf("tiles"), to: seats.tilesRect(beat.seat), ms };
    this.#table.fly(el("span", { class: "drawn" }, tileSvg(null)), path);
  }

  /** @param {import("../../table/pacing/frames.js").Award} award */
  beforeScore(award) {
    const { shown } = this.#table;
    if (award.taken && shown) this.#table.note(wordsFor(shown.frame.view, shown.state).award(award), CALL_NOTE_MS);
  }

  /** @param {"tiles" | "points"} origin */
  rectOf(origin) {
    if (origin === "tiles") return this.#pile.getBoundingClientRect();
    const rect = this.#count.getBoundingClientRect();
    rect.y -= rect.height;
    return rect;
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "e") this.#sayEnds();
  }

  destroy() {
    this.#board.destroy();
  }

  /** @type {(frame: Frame, drawing: boolean) => void} */
  #showBoneyard({ view, history }, drawing) {
    const left = view.boneyard + view.history.slice(history.length).filter((step) => step.action === "draw").length;
    this.#tilesLeft.textContent = String(left);
    const name = drawing ? "Draw from the boneyard" : "Boneyard";
    this.#boneyard.setAttribute("aria-label", `${name}, ${tilesInWords(left)}`);
    this.#boneyard.setAttribute("aria-disabled", String(!drawing));
    this.#boneyard.toggleAttribute("data-lead", drawing);
    this.#boneyard.classList.toggle("empty", left === 0);
  }

  #sayEnds() {
    if (!this.#table.shown) return;
    const { frame, state } = this.#table.shown;
    const [words, last] = [wordsFor(frame.view, state), lastCounted(frame)];
    const count = last && words.count(last);
    this.#table.say(`${words.openEnds(last?.ends ?? [])}${count ? ` Count: ${count}.` : ""}`);
  }
}
