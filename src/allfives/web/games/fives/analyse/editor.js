// The editor for a position: its felt, the steps Hand, Table and Details, and the button that asks for the best play.

import { el } from "../../../lib/dom.js";
import { toggled } from "../../../table/analyse/edits.js";
import { Frame, WIDE } from "../../../table/analyse/frame.js";
import { openShare } from "../../../table/analyse/share.js";
import { TileGrid } from "../../../table/analyse/tile-grid.js";
import { Checker } from "./checker.js";
import { FivesDetails, gameInWords } from "./details.js";
import { blank, withoutTile } from "./entry.js";
import { EditorFelt } from "./felt.js";
import { linkTo } from "./link.js";
import { misfitInWords, promptFor, stateOf } from "./picking.js";
import { typeEntry } from "./typing.js";

/** @import {Entry} from "./entry.js" */
/** @import {Step} from "./picking.js" */

export class Editor {
  /** @type {Step} */
  #step = "hand";
  /** Whether the best play has been asked for, so that whatever stands in its way is shown until that is mended. */
  #showsProblems = false;
  /** Whether to go to the answer as soon as the entry has been checked. */
  #answerIsDue = false;
  /** Why the last tap did nothing, or what is wrong with the link. */
  #remark = "";
  #byKeyboard = false;
  /** The question "Which end?" that is on the felt. */
  #asked = "";
  #counts = { hand: el("small"), table: el("small") };
  #edits;
  #onDone;
  #checker;
  #felt;
  #grid;
  #details;
  #frame;

  /**
   * @param {import("../../../table/analyse/edits.js").Edits<Entry>} edits
   * @param {(entry: Entry) => void} onDone The entry is one for which advice can be given.
   * @param {AbortSignal} signal
   */
  constructor(edits, onDone, signal) {
    this.#edits = edits;
    this.#onDone = onDone;
    /** @param {string} tile */
    const onMisfit = (tile) => {
      [this.#remark, this.#answerIsDue] = [misfitInWords(tile, this.#checker), false];
    };
    this.#checker = new Checker(edits, { onChange: () => this.#render(), onMisfit }, signal);
    this.#felt = new EditorFelt(signal);
    this.#grid = new TileGrid((tile, byKeyboard) => this.#tap(tile, byKeyboard), signal);
    this.#details = new FivesDetails(() => edits.entry, (change, field) => this.#edit(change(edits.entry), field));
    /** @type {import("../../../lib/controls.js").Answer[]} */
    const answers = [
      ["hand", el("span", {}, "Hand ", this.#counts.hand)],
      ["table", el("span", {}, "Table ", this.#counts.table)],
      ["details", "Details"],
    ];
    const { board, welcome, hand, count } = this.#felt;
    const controls = { pickers: [this.#grid.element], details: this.#details.element, steps: answers };
    const actions = {
      step: () => this.#step,
      goTo: (/** @type {Step} */ step) => this.#goTo(step),
      undo: () => this.#undoLast(),
      clear: () => this.#clearAll(),
      type: () => this.#type(),
      share: () => openShare((show) => linkTo(edits.entry, show)),
      finish: () => this.#finish(),
      retry: () => this.#checker.check(),
    };
    this.#frame = new Frame({ felt: [board, welcome], strip: [hand, count], ...controls }, actions, signal);
    this.element = this.#frame.element;
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    addEventListener("online", () => this.#checker.problem?.part === null && this.#checker.check(), { signal });
  }

  /** @param {{damage?: string, asksAnswer?: boolean}} options Call it once the element is on the page. */
  start({ damage = "", asksAnswer = false }) {
    [this.#remark, this.#showsProblems, this.#answerIsDue] = [damage, asksAnswer, asksAnswer];
    if (this.#edits.entry.table.length) this.#step = "table";
    this.#checker.check();
  }

  /** @type {(entry: Entry, field?: string) => void} */
  #edit(entry, field) {
    this.#edits.make(entry, field);
    this.#changed();
  }

  #changed() {
    [this.#remark, this.#answerIsDue] = ["", false];
    this.#checker.check();
  }

  /** @param {Step} step */
  #goTo(step) {
    this.#step = step === "details" && WIDE.matches ? "table" : step;
    this.#remark = "";
    this.#dropQuestion();
  }

  /** Forgets a tile whose end has not been chosen, and any tapped after it. */
  #dropQuestion() {
    if (this.#checker.asking) this.#checker.waiting = [];
    this.#render();
  }

  /** @type {(tile: string, byKeyboard: boolean) => void} */
  #tap(tile, byKeyboard) {
    const [{ entry }, checker] = [this.#edits, this.#checker];
    const { look, note } = stateOf(tile, this.#step, entry, checker);
    [this.#remark, this.#answerIsDue, this.#byKeyboard] = ["", false, byKeyboard];
    if (look === "taken") this.#remark = `${tile} is ${note}.`;
    else if (look === "fixed") this.#remark = `${tile} joins other tiles. Take those off first.`;
    else if (this.#step === "hand") return this.#edit({ ...entry, hand: toggled(entry.hand, tile) });
    else if (checker.waiting.includes(tile)) checker.waiting = checker.waiting.slice(0, checker.waiting.indexOf(tile));
    else if (look === "picked") return this.#edit({ ...entry, table: withoutTile(entry.table, tile) });
    else if (checker.isLaid || checker.busy || !checker.problem?.part) return checker.lay(tile);
    this.#render();
  }

  #undoLast() {
    const before = this.#edits.entry;
    this.#details.reset();
    if (!this.#checker.waiting.pop()) this.#edits.undo();
    // It shows the step in which something has changed.
    const differs = (/** @type {"hand" | "table"} */ part) => `${before[part]}` !== `${this.#edits.entry[part]}`;
    if (differs("hand") || differs("table")) this.#step = differs("table") ? "table" : "hand";
    else if (before !== this.#edits.entry && !WIDE.matches) this.#step = "details";
    this.#changed();
  }

  #clearAll() {
    this.#details.reset();
    [this.#checker.waiting, this.#step, this.#showsProblems] = [[], "hand", false];
    this.#edit(blank(this.#edits.entry));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { asking } = this.#checker;
    if (event.key !== "Escape" || !asking || document.querySelector("dialog[open]")) return;
    this.#dropQuestion();
    this.#grid.focus(asking);
  }

  #type() {
    typeEntry(this.#edits.entry, (tiles) => {
      this.#checker.waiting = [];
      this.#edit({ ...this.#edits.entry, ...tiles });
    });
  }

  #finish() {
    [this.#showsProblems, this.#answerIsDue, this.#remark] = [true, true, ""];
    if (this.#checker.problem?.part === null) this.#checker.check();
    else this.#render();
  }

  /** Goes to the answer, or to whatever must be mended first. */
  #goToAnswer() {
    const [problem, { asking }] = [this.#currentProblem(), this.#checker];
    this.#answerIsDue = false;
    if (asking) [this.#step, this.#remark] = ["table", `First tap the end where ${asking} lies.`];
    else if (!problem) this.#onDone(this.#edits.entry);
    else if (problem.part === "hand" || problem.part === "table") this.#step = problem.part;
    else if (problem.part && !WIDE.matches) this.#step = "details";
  }

  /** @returns {import("./checker.js").Problem | null} */
  #currentProblem() {
    const { mistyped } = this.#details;
    return mistyped ? { text: "A score is a whole number, such as 60.", part: "scores" } : this.#checker.problem;
  }

  #render() {
    const [{ entry, canUndo }, checker] = [this.#edits, this.#checker];
    const isAnswerDue = this.#answerIsDue && !checker.busy;
    if (isAnswerDue) this.#goToAnswer();
    this.#frame.show({
      game: gameInWords(entry),
      prompt: promptFor(this.#step, entry, checker),
      go: "Best play",
      canUndo: canUndo || checker.waiting.length > 0,
      isBlank: linkTo(entry, "edit") === linkTo(blank(entry), "edit") && !checker.waiting.length,
      isAsking: this.#answerIsDue,
    });
    this.#counts.hand.textContent = String(entry.hand.length || "");
    this.#counts.table.textContent = String(entry.table.length || "");
    const picking = this.#step === "hand" ? "Tiles for your hand" : "Tiles for the table";
    this.#grid.show(picking, (tile) => stateOf(tile, this.#step, entry, checker));
    this.#details.show(entry, checker.checked?.position.held.slice(1) ?? []);
    this.#showProblem();
    if (isAnswerDue) this.#frame.problem.scrollIntoView({ block: "nearest" });
    this.#felt.show(entry, checker.checked?.position, (tile) => this.#grid.rectOf(tile));
    this.#showQuestion();
  }

  /** A hand or a table that is only unfinished is no problem until the best play is asked for. */
  #showProblem() {
    const problem = this.#currentProblem();
    const { busy, isLaid } = this.#checker;
    if (!problem && !busy) this.#showsProblems = false;
    const isTiles = problem?.part === "hand" || problem?.part === "table";
    const inDetails = Boolean(problem?.part) && !isTiles && (this.#step === "details" || WIDE.matches);
    const isDue = problem && (inDetails || !problem.part || this.#showsProblems || (!isLaid && !busy));
    const part = problem?.part === "held" || problem?.part === "lacks" ? "others" : (problem?.part ?? "");
    const place = inDetails && !this.#remark && this.#details.placeFor(part);
    this.#frame.showProblem(this.#remark || (isDue ? problem.text : ""), place, problem?.part === null && !busy);
  }

  #showQuestion() {
    const tile = this.#checker.asking;
    const choices = tile ? this.#checker.choicesFor(tile) : [];
    if (JSON.stringify(choices) === this.#asked) return;
    this.#asked = JSON.stringify(choices);
    if (!tile) return this.#felt.withdraw();
    /** @param {string} play */
    const onPick = (play) => {
      this.#remark = "";
      if (this.#byKeyboard) this.#grid.focus(tile);
      this.#checker.place(play);
    };
    this.#felt.askWhichEnd(choices, onPick, this.#byKeyboard);
  }
}
