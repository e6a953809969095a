// The editor for a position of Texas 42. It asks the host nothing until the answer is wanted.

import { el } from "../../../lib/dom.js";
import { pickerOf } from "../../../lib/rules-form/picker.js";
import { useStyles } from "../../../lib/styles.js";
import { reasonFor } from "../../../net/api.js";
import { askPosition, isRefusal } from "../../../table/analyse/ask.js";
import { Details } from "../../../table/analyse/details.js";
import { Frame, WIDE } from "../../../table/analyse/frame.js";
import { openShare } from "../../../table/analyse/share.js";
import { TileGrid } from "../../../table/analyse/tile-grid.js";
import { SEATS } from "../moment.js";
import { form } from "../rules-form/form.js";
import { blank, gameInWords, inForce, questionOf, stageOf, withoutLastMove } from "./entry.js";
import { EditorFelt } from "./felt.js";
import { links } from "./link.js";
import { Pad } from "./pad.js";
import { afterTap, promptFor, stateOf } from "./picking.js";
import { typeEntry } from "./typing.js";

/** @import {OnEdit} from "../../../table/analyse/details.js" */
/** @import {Entry} from "./entry.js" */
/** @import {Step} from "./picking.js" */
/** @typedef {{text: string, part?: string | null}} Problem With a null part, the host could not be asked. */

useStyles("games/texas42/tiles.css", "games/texas42/analyse/analyse.css");

const NO_SCORE = { text: "A score is a whole number, such as 3.", part: "scores" };

export class Editor {
  /** @type {Step} */
  #step = "hand";
  /** @type {Problem | null} It is shown until the next edit. */
  #problem = null;
  /** @type {Entry | null} The entry that the host is checking. */
  #asking = null;
  #labels = { held: el("small"), moves: el("span"), made: el("small") };
  #edits;
  #onDone;
  #felt;
  #grid;
  #pad;
  #details;
  #frame;

  /**
   * @param {import("../../../table/analyse/edits.js").Edits<Entry>} edits
   * @param {(entry: Entry) => void} onDone
   * @param {AbortSignal} signal
   */
  constructor(edits, onDone, signal) {
    this.#edits = edits;
    this.#onDone = onDone;
    /** @type {OnEdit<Entry>} */
    const onEdit = (change, field) => this.#edit(change(edits.entry), field);
    this.#felt = new EditorFelt(() => onEdit(withoutLastMove));
    this.#grid = new TileGrid((tile) => this.#tap(tile), signal);
    this.#pad = new Pad(onEdit);
    this.#details = new Details(onEdit, (edit) => rulesPicker(edits.entry, edit));
    const { held, moves, made } = this.#labels;
    /** @type {import("../../../lib/controls.js").Answer[]} */
    const steps = [["hand", el("span", {}, "Hand ", held)], ["moves", el("span", {}, moves, made)], ["details", "Score"]];
    const controls = { pickers: [this.#grid.element, this.#pad.element], details: this.#details.element, steps };
    const actions = {
      step: () => this.#step,
      goTo: (/** @type {Step} */ step) => this.#goTo(step),
      undo: () => this.#undo(),
      clear: () => this.#clear(),
      type: () => typeEntry(edits.entry, (read) => this.#edit({ ...edits.entry, ...read })),
      share: () => openShare((show) => links.linkTo(edits.entry, show)),
      finish: () => this.#finish(),
      retry: () => this.#finish(),
    };
    this.#frame = new Frame({ felt: this.#felt.parts, strip: [this.#felt.hand], ...controls }, actions, signal);
    this.element = this.#frame.element;
    this.element.classList.add("analyse-42");
    signal.addEventListener("abort", () => (this.#asking = null));
  }

  /** @param {{damage?: string, asksAnswer?: boolean}} options */
  start({ damage, asksAnswer }) {
    if (damage) this.#problem = { text: damage };
    this.#goTo(this.#edits.entry.bids.length ? "moves" : "hand");
    if (asksAnswer) this.#finish();
  }

  /** @type {(entry: Entry, field?: string) => void} */
  #edit(entry, field) {
    this.#edits.make(entry, field);
    [this.#problem, this.#asking] = [null, null];
    this.#render();
  }

  /** @param {Step} step */
  #goTo(step) {
    this.#step = step === "details" && WIDE.matches ? "moves" : step;
    this.#render();
  }

  /** @param {string} tile */
  #tap(tile) {
    const after = afterTap(tile, this.#step, this.#edits.entry);
    if (typeof after !== "string") return this.#edit(after);
    this.#problem = { text: after };
    this.#render();
  }

  /** It shows the step in which something has changed. */
  #undo() {
    const before = this.#edits.entry;
    this.#details.reset();
    this.#edits.undo();
    const { entry } = this.#edits;
    const differs = (/** @type {keyof Entry} */ part) => `${before[part]}` !== `${entry[part]}`;
    if (differs("hand")) this.#step = "hand";
    else if (differs("bids") || differs("trump") || differs("played")) this.#step = "moves";
    else if (before !== entry && !WIDE.matches) this.#step = "details";
    this.#edit(entry);
  }

  #clear() {
    this.#details.reset();
    this.#step = "hand";
    this.#edit(blank(this.#edits.entry));
  }

  /** Goes to the answer, or to whatever must be mended first. */
  async #finish() {
    if (this.#asking) return;
    const entry = (this.#asking = this.#edits.entry);
    this.#problem = null;
    this.#render();
    const problem = this.#details.mistyped ? NO_SCORE : await problemWith(entry);
    if (this.#asking !== entry) return;
    [this.#asking, this.#problem] = [null, problem];
    if (!problem) return this.#onDone(entry);
    if (problem.part === "scores" && !WIDE.matches) this.#step = "details";
    else if (problem.part && problem.part !== "scores") this.#step = problem.part === "hand" ? "hand" : "moves";
    this.#render();
    this.#frame.problem.scrollIntoView({ block: "nearest" });
  }

  #render() {
    const [{ entry, canUndo }, step, details] = [this.#edits, this.#step, this.#details];
    const [stage, game, { scoring }] = [stageOf(entry), gameInWords(entry), inForce(entry).options];
    const isBlank = links.linkTo(entry, "edit") === links.linkTo(blank(entry), "edit");
    const isAsking = this.#asking !== null;
    this.#frame.show({ game, prompt: promptFor(step, entry), go: `Best ${stage}`, canUndo, isBlank, isAsking });
    this.#labels.held.textContent = String(entry.hand.length || "");
    this.#labels.moves.textContent = stage === "play" ? "Play " : "Bids ";
    this.#labels.made.textContent = String((stage === "play" ? entry.played : entry.bids).length || "");
    this.#felt.show(entry, step);
    this.#showPicker(entry);
    details.draw(entry, game, [scoring], () => details.scores(`The score, in ${scoring}`, ["Us", "Them"]));
    const problem = details.mistyped ? NO_SCORE : this.#problem;
    const place = problem?.part === "scores" && (step === "details" || WIDE.matches) && details.placeFor("scores");
    this.#frame.showProblem(problem?.text ?? "", place, problem?.part === null);
  }

  /** @param {Entry} entry */
  #showPicker(entry) {
    const [step, pad] = [this.#step, this.#pad.element];
    const hadFocus = pad.contains(document.activeElement);
    pad.hidden = step !== "moves" || stageOf(entry) === "play";
    this.#grid.element.hidden = !pad.hidden;
    this.#pad.show(entry);
    this.#grid.show(step === "hand" ? "Tiles for your hand" : "Tiles played", (tile) => stateOf(tile, step, entry));
    if (hadFocus && pad.hidden) this.#grid.focus("6-6");
  }
}

/** @type {(entry: Entry, edit: (change: (before: Entry) => Entry) => void) => HTMLElement} */
function rulesPicker(entry, edit) {
  const draft = form.draft(entry.rules, SEATS);
  const controls = [form.gameCard(draft), form.houseRules(draft)];
  const cards = controls.map(({ element }) => element);
  return pickerOf(draft, controls, cards, ({ rules }) => edit((before) => ({ ...before, rules })));
}

/** @type {(entry: Entry) => Promise<Problem | null>} */
async function problemWith(entry) {
  try {
    const { problem, part } = await askPosition(questionOf(entry));
    return problem ? { text: problem, part: part ?? "bids" } : null;
  } catch (error) {
    return { text: reasonFor(error), part: isRefusal(error) ? "bids" : null };
  }
}
