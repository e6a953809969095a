// Help for a person who plays against CPUs alone: hints, taking a play back, and the aids that they have switched on.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { Slot } from "../../lib/slot.js";
import { getProfile } from "../../lib/storage/profile.js";
import { getSettings } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { ApiError, reasonFor } from "../../net/api.js";
import { hasCoach, loadLevels } from "../../net/levels.js";
import { sideButton } from "../buttons.js";
import { TOO_LATE } from "../live/actions.js";
import { movesOf, tileOf } from "../pacing/frames.js";
import { keepTilesWhole } from "../words.js";
import { warnOfPractice } from "./practice.js";

useStyles("table/coach/coach.css");

/** @import {AnyView} from "#api" */
/** @import {Help, Hint} from "../game.js" */
/** @import {Frame} from "../pacing/frames.js" */
/** @import {SeatWords as Words} from "../words.js" */
/** @typedef {Hint & {detail?: import("../../lib/dom.js").Child}} ShownHint */

const HELP_UNRATES = "A hint, aid or take-back makes a game unrated.";
const AIDED = "An aid is on, which makes a game unrated.";
const WARM_UP_RETRY_MS = 2000;
/** How long it takes to see that a hint has moved the buttons. */
const SHIFT_MS = 700;
/** A phone on its side, with room for seven tiles in a row. */
const SIDEWAYS = matchMedia("(orientation: landscape) and (max-height: 560px) and (min-width: 735px)");

/** @param {AnyView} view Whether its player's only company is CPUs. */
export const isAlone = ({ seat, seats }) =>
  seat !== undefined && seats.every((other, place) => place === seat || other.kind === "cpu");

/** @param {AnyView} view Whether its player may have help. */
const isCoached = (view) => isAlone(view) && !view.seats[Number(view.seat)].resigned;

/** @param {AnyView} view A local game counts for the device's own rating. */
const mayBeRated = ({ id, practice }) => !practice && (isLocal(id) || getProfile() !== null);

/** @param {AnyView} view */
export const canTakeBack = (view) =>
  isCoached(view) && view.winner === null && movesOf(view).some((step) => step.seat === view.seat);

/** @type {(hint: ShownHint, help: Help, view: AnyView) => HTMLElement} A long one scrolls, so it takes the focus. */
function hintNote(hint, { title }, view) {
  const name = hint.play && (title?.(hint.play, view) ?? hint.play);
  const reason = el("p", {}, el("strong", {}, name), " ", ...keepTilesWhole(hint.why));
  return el("div", { tabindex: 0 }, reason, hint.detail);
}

export class Coach {
  #takeBackButton = sideButton("undo", "Take back", () => this.takeBack());
  #hintButton = sideButton("bulb", "Hint", () => this.#toggleHint());
  #buttons = el("div", { class: "coach-buttons", hidden: true }, this.#takeBackButton, this.#hintButton);
  #advice = new Slot("advice");
  #aidsSlot = new Slot("aids");
  #notes = el("div", { class: "coach-notes" }, this.#aidsSlot.element, this.#advice.element);
  #ratedNote = el("p", { class: "rated-note", hidden: true });
  #table;
  #actions;
  /** @type {ShownHint | null} */
  #hint = null;
  /** Whether the hint's note has been put away. Its play stays marked. */
  #closed = false;
  #shiftTimer = 0;
  #asking = false;
  #canHint = false;
  /** @type {{unseen: string[], lacks: number[][], hand: number} | null} */
  #aids = null;
  #aidsAskedAt = -1;

  /**
   * @param {import("../table.js").Table} table
   * @param {import("../live/actions.js").Actions} actions
   */
  constructor(table, actions) {
    this.#table = table;
    this.#actions = actions;
    this.#hintButton.classList.add("hint-button");
    this.#hintButton.hidden = true;
    table.stateRow.append(this.#buttons);
    table.tray.prepend(this.#ratedNote);
    table.feltArea.prepend(this.#notes);
    SIDEWAYS.addEventListener("change", () => this.#placeHint(), { signal: table.config.signal });
  }

  /** @param {AnyView} view The table's first. */
  async prepare({ game }) {
    this.#canHint = hasCoach(await loadLevels(game));
    this.#table.render();
  }

  /** @param {AnyView} view */
  hintFor(view) {
    return (this.#hint?.seq === view.seq && this.#hint.play) || null;
  }

  /** @type {(frame: Frame, words: Words) => void} Called each time that the table is drawn. */
  show(frame, words) {
    const { view } = frame;
    const { shown, config, felt } = this.#table;
    const { help } = config.gameOf(view.rules);
    const canPlay = shown?.state.interactive && view.legal.length > 0 && !felt?.picker.confirming;
    const idle = frame.settled && !this.#actions.busy;
    this.#buttons.hidden = !isCoached(view) || frame.result !== null;
    const coached = Boolean(shown?.state.live?.coached);
    this.#hintButton.hidden = !coached || !this.#canHint;
    this.#notes.hidden = this.#buttons.hidden;
    this.#takeBackButton.setAttribute("aria-disabled", String(!idle || !canTakeBack(view)));
    this.#hintButton.setAttribute("aria-disabled", String(!canPlay));
    this.#hintButton.classList.toggle("thinking", this.#asking);
    const hint = this.#openHint;
    this.#hintButton.setAttribute("aria-expanded", String(hint !== null));
    this.#advice.show([hint], () => {
      if (this.#hint?.seq === view.seq) this.#guardShift();
      return hint ? hintNote(hint, help, view) : "";
    });
    this.#placeHint();
    if (coached) this.#showAids(help, frame, words);
    this.#showRatedNote(view);
    if (hint?.play) felt?.picker.suggest?.(hint.play);
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "h" || (key === "escape" && this.#openHint)) this.#toggleHint();
    if (key === "u") this.takeBack();
  }

  /** The first one makes the game practice for good, so it asks first. */
  takeBack() {
    const view = this.#view;
    if (!view || this.#takeBackButton.getAttribute("aria-disabled") !== "false") return;
    if (view.practice) this.#actions.takeBack(view);
    else warnOfPractice(this.#lastMoveNoun(view), mayBeRated(view), () => this.#actions.takeBack(view));
  }

  /** @param {AnyView} view Lists the settings of the aids that are switched on. */
  #aidsOn(view) {
    const offered = this.#table.config.gameOf(view.rules).settings(view).aids;
    return offered.map(([key]) => key).filter((key) => getSettings()[key]);
  }

  /** @param {AnyView} view Until the player's first move, says what help would cost. */
  #showRatedNote(view) {
    const isNew = view.hand_number === 1 && !movesOf(view).some((step) => step.seat === view.seat);
    const text = this.#aidsOn(view).length ? AIDED : HELP_UNRATES;
    this.#ratedNote.hidden = !mayBeRated(view) || !isNew || this.#buttons.hidden;
    if (this.#ratedNote.textContent !== text) this.#ratedNote.textContent = text;
    this.#hintButton.title = mayBeRated(view) ? "A game with a hint is not rated" : "";
  }

  /** The view on show, unless the table has been left. */
  get #view() {
    return this.#table.config.signal.aborted ? undefined : this.#table.shown?.frame.view;
  }

  /** @param {AnyView} view */
  #lastMoveNoun(view) {
    const play = movesOf(view).findLast((step) => step.seat === view.seat)?.play ?? "";
    return this.#table.config.gameOf(view.rules).help.noun?.(play) ?? "play";
  }

  get #openHint() {
    return !this.#closed && this.#hint?.seq === this.#view?.seq ? this.#hint : null;
  }

  /** On a phone on its side, a hint with more than a reason goes above the hand, where it has room. */
  #placeHint() {
    const { element } = this.#advice;
    const isLong = Number(element.firstElementChild?.childElementCount) > 1;
    const { tray } = this.#table;
    if (SIDEWAYS.matches && isLong) {
      if (element.parentNode !== tray) tray.prepend(element);
    } else if (element.parentNode !== this.#notes) this.#notes.append(element);
  }

  /** A hint moves what is on the felt as it comes and goes. The style sheets ignore taps meanwhile. */
  #guardShift() {
    const { classList } = this.#table.element;
    classList.add("just-shifted");
    clearTimeout(this.#shiftTimer);
    this.#shiftTimer = setTimeout(() => classList.remove("just-shifted"), SHIFT_MS);
  }

  #toggleHint() {
    if (!this.#openHint) return void this.#askForHint();
    this.#closed = true;
    this.#table.render();
  }

  async #askForHint() {
    const view = this.#view;
    if (!view || this.#hintButton.closest("[hidden]")) return;
    if (this.#hintButton.getAttribute("aria-disabled") === "true") return;
    this.#closed = false;
    if (this.#asking) return this.#table.render();
    this.#asking = true;
    this.#table.render();
    try {
      while (!this.hintFor(view) && this.#view?.seq === view.seq) await this.#fetchHint(view);
    } catch (error) {
      this.#hint = null;
      const reason = reasonFor(error);
      if (this.#view?.seq === view.seq) toast(reason);
    } finally {
      this.#asking = false;
      this.#table.render();
    }
    const play = this.#openHint?.play;
    const { title } = this.#table.config.gameOf(view.rules).help;
    if (play) this.#table.tell(`Hint: ${title?.(play, view) ?? play}. ${this.#hint?.why}`);
  }

  /** @param {AnyView} view */
  async #fetchHint({ seq, rules }) {
    try {
      const hint = await this.#actions.live.send("GET", "hint", this.#actions.device.tokens[0]);
      if (hint.seq !== seq) throw new ApiError(409, "stale", TOO_LATE);
      this.#hint = { ...hint, detail: await this.#table.config.gameOf(rules).help.loadDetail?.(hint) };
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "warming_up")) throw error;
      this.#hint = { seq, why: error.message };
      this.#table.render();
      await new Promise((resolve) => setTimeout(resolve, WARM_UP_RETRY_MS));
    }
  }

  /** @type {(help: Help, frame: Frame, words: Words) => void} */
  #showAids(help, frame, words) {
    const { view, settled, hand, history } = frame;
    const settings = getSettings();
    const on = this.#aidsOn(view);
    // Even an aid that the page draws by itself is asked for, since that is how the host knows not to rate the game.
    if (on.length && settled && view.turn === view.seat) this.#fetchAids(view);
    const aids = this.#aids?.hand === view.hand_number ? this.#aids : null;
    // Aids are fetched only on the player's turn, so tiles seen since then are taken out here.
    const shown = [...hand, ...movesOf(frame).map(({ play }) => tileOf(play))];
    const now = aids && { ...aids, unseen: aids.unseen.filter((tile) => !shown.includes(tile)) };
    this.#aidsSlot.show([on, now, history.length], () => {
      const parts = now ? help.aids(now, settings, frame, words) : [];
      return parts.some(Boolean) ? el("div", {}, ...parts) : "";
    });
  }

  /** @param {AnyView} view */
  async #fetchAids(view) {
    if (this.#aidsAskedAt === view.seq) return;
    this.#aidsAskedAt = view.seq;
    try {
      const aids = await this.#actions.live.send("GET", "aids", this.#actions.device.tokens[0]);
      if (aids.seq !== view.seq) return;
      this.#aids = { ...aids, hand: view.hand_number };
      this.#table.render();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The table reports a lost connection itself. When it is drawn again, this asks again.
      this.#aidsAskedAt = -1;
    }
  }
}
