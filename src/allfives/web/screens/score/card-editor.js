// The state of an open scorecard. It follows the server's card, applies the taps not yet sent, and does Undo.

import { isLocal } from "../../lib/local-ids.js";
import { PROBLEMS } from "../../lib/worker-messages.js";
import { Connection } from "../../net/connection.js";
import { areAlike, conflictOf, countAlike, endedTwice, keyAfter, seenOn, writtenIn } from "./conflicts.js";
import { currentCard, isInEvening, waitingTaps } from "./current.js";
import { isLoaded } from "./games.js";
import { mergeCard, receive } from "./inbox.js";
import { gameName, loadGameOf } from "./load-game.js";
import { dropDeleted, dropPen, outboxEvents, pathOf, sendAll, sendErrors, sendToHost } from "./outbox.js";
import {
  addTap,
  allNotices,
  getCard,
  getDraft,
  getPen,
  newKey,
  ownKeys,
  saveDraft,
  saveNotice,
  savePen,
} from "./storage.js";

/** @import {Scorecard as Card, ScorecardEntry as Entry} from "#api" */
/** @import {Written} from "../../card/game.js" */
/** @import {Change, Tap} from "./storage.js" */
/** @import {ApiError} from "../../net/api.js" */

/** The same score from two scorers within this time is taken for one play. */
const SAME_PLAY_MS = 5000;

/** A local card needs no engine until it is exported: its taps wait in storage. */
const ENGINE_PROBLEMS = ["offline", ...Object.values(PROBLEMS).map(({ code }) => code)];

export class CardEditor {
  /** @type {Card | null} Null if this browser has never loaded it, or it has been deleted. */
  card = null;
  /** Whether the server has sent the card since this page opened it. */
  isSynced = false;
  /** @type {{name: string, hasFailed: boolean} | null} While the card cannot be shown for want of its game's code. */
  awaitedGame = null;
  /** @type {Tap[]} The evening's taps that the server has yet to confirm. */
  waiting = [];
  /** @type {ApiError | null} */
  #trouble = null;
  /**
   * For Undo: the entry last corrected or removed here, the change that reverses that, and the last key afterwards.
   * @type {{entry: Entry, of: "correction" | "removal", change: Change, last: string | undefined} | null}
   */
  #lastEdit = null;
  /** When the last entry appeared, if it did while this page was open. */
  #lastEntryAt = -Infinity;
  #isFollowing = false;
  #onChange;
  #signal;

  /**
   * @param {string} id
   * @param {() => void} onChange
   * @param {AbortSignal} signal Stops following the card. Its taps are still sent.
   */
  constructor(id, onChange, signal) {
    this.id = id;
    this.#onChange = onChange;
    this.#signal = signal;
    outboxEvents.addEventListener("change", () => this.refresh(), { signal });
    addEventListener("storage", () => this.refresh(), { signal });
  }

  get token() {
    return getPen(this.id)?.token ?? null;
  }

  get draft() {
    return getDraft(this.id);
  }

  set draft(draft) {
    saveDraft(this.id, draft);
  }

  /** Why the server is out of reach, if it is. A local card that is on show needs no worker, only storage. */
  get trouble() {
    const errors = [...this.waiting.map(({ id }) => sendErrors.get(id)), this.#trouble];
    const isStandingAlone = isLocal(this.id) && this.card;
    return errors.find((error) => error && !(isStandingAlone && ENGINE_PROBLEMS.includes(error.code))) ?? null;
  }

  /** For a local card. Resolves once the worker has all of the evening's taps, or rejects with why it has not. */
  async flush() {
    await sendToHost(true);
    const error = this.waiting.map(({ id }) => sendErrors.get(id)).find(Boolean);
    if (error) throw error;
  }

  /** What the scorer has yet to be told about this evening's cards. */
  get notices() {
    const { card } = this;
    return card && this.token ? allNotices().filter(({ id }) => isInEvening(card, id)) : [];
  }

  /** @param {Entry | undefined} entry Whether this browser was the last to write it. */
  isOwn(entry) {
    if (!entry) return false;
    if (isLocal(this.id)) return true;
    return ownKeys(this.id).has(entry.key) || this.waiting.some((tap) => !tap.kind && tap.key === entry.key);
  }

  /**
   * @param {Pick<Written, "side" | "points"> & Partial<Written>} fields
   * @param {Card | null} [seen] The card when the scorer began to enter it, if that was earlier.
   */
  add(fields, seen = this.card) {
    if (!this.card || !seen) return;
    const written = { pips: null, ends_hand: false, note: "", ending: null, ...fields };
    const change = { key: newKey(), written, seen: seenOn(seen, written, null) };
    const last = this.card.entries.at(-1);
    const isFresh = performance.now() - this.#lastEntryAt < SAME_PLAY_MS;
    const isSamePlay = last && (written.ends_hand && isFresh ? countAlike : areAlike)(last, written);
    this.#lastEdit = null;
    if (isSamePlay && (isFresh || written.ends_hand) && !this.isOwn(last)) {
      saveNotice(this.id, endedTwice(this.card, change, written, last));
      this.refresh();
    } else {
      this.apply(change);
    }
  }

  /**
   * @param {Entry} entry As the scorer saw it.
   * @param {Written | null} written Null removes it.
   */
  correct(entry, written) {
    const { card } = this;
    if (!card) return;
    const was = writtenIn(entry);
    // It would store no event, so a saved file that held the tap would seem to have gone another way.
    if (written && JSON.stringify(writtenIn(written)) === JSON.stringify(was)) return;
    const last = card.entries.findLast(({ key }) => written || key !== entry.key)?.key;
    // The server never restores a removed key. The new one takes its place, as order decides who got in and who won.
    const change = written
      ? { key: entry.key, written: was, seen: seenOn(card, was, written) }
      : { key: newKey(), written: was, before: keyAfter(card, entry.key), restores: entry.key };
    const isMade = this.apply({ key: entry.key, written, seen: seenOn(card, written, was) });
    this.#lastEdit = isMade ? { entry, of: written ? "correction" : "removal", change, last } : null;
    this.refresh();
  }

  /** The change just made to an old entry, while Undo would reverse it. */
  get lastEdit() {
    return this.#lastEdit?.last === this.card?.entries.at(-1)?.key ? this.#lastEdit : null;
  }

  undoEdit() {
    const edit = this.lastEdit;
    this.#lastEdit = null;
    if (edit) this.apply(edit.change);
  }

  /** @param {Entry} entry */
  takeBack(entry) {
    this.#lastEdit = null;
    if (this.card) this.apply({ key: entry.key, written: null, seen: seenOn(this.card, null, writtenIn(entry)) });
  }

  /**
   * Stores a change, shows it at once, and then sends it.
   * @param {Change} change
   * @param {string} [id] Another card of the evening.
   * @returns {boolean} False if it was held back because of another scorer's.
   */
  apply(change, id = this.id) {
    const card = currentCard(id);
    const conflict = card && conflictOf(card, change, newKey());
    if (conflict) saveNotice(id, conflict);
    else addTap(id, change);
    this.refresh();
    sendAll();
    return !conflict;
  }

  refresh() {
    if (this.#signal.aborted) return;
    const taps = waitingTaps();
    const [before, card] = [this.card, currentCard(this.id, taps)];
    if (card && !isLoaded(card)) return void this.#loadGame(card);
    const last = card?.entries.at(-1)?.key;
    if (before && !before.entries.some(({ key }) => key === last)) this.#lastEntryAt = performance.now();
    this.card = card;
    this.waiting = card ? taps.filter(({ id }) => isInEvening(card, id)) : [];
    // A card that was begun here cannot be followed until the server has it.
    if (!this.#isFollowing && getCard(this.id)?.seq !== 0) this.#follow();
    this.#onChange();
  }

  /** @param {Card} card */
  async #loadGame(card) {
    if (this.awaitedGame) return;
    const name = gameName(card);
    this.awaitedGame = { name, hasFailed: false };
    this.#onChange();
    this.awaitedGame = (await loadGameOf(card)) ? null : { name, hasFailed: true };
    if (!this.awaitedGame) this.refresh();
    else if (!this.#signal.aborted) this.#onChange();
  }

  #follow() {
    const { id } = this;
    let pen = getPen(id);
    /** @type {import("../../net/connection.js").Listener<Card>} */
    const listener = {
      merge: mergeCard,
      onUpdate: (card) => {
        receive(card);
        this.isSynced = true;
        this.refresh();
      },
      onTrouble: (trouble) => {
        this.#trouble = trouble;
        if (!trouble) {
          if (pen && !pen.proven) savePen(id, (pen = { ...pen, proven: true }));
          sendAll();
        }
        this.refresh();
      },
      onRefused: (error) => {
        if (error.status === 401 && pen) {
          pen = null;
          dropPen(id);
          connection.watch(null);
        } else {
          if (error.code === "card_deleted") dropDeleted(id);
          this.#trouble = error;
        }
        this.refresh();
      },
    };
    const connection = new Connection(pathOf(id), listener, this.#signal);
    this.#isFollowing = true;
    connection.watch(pen?.token ?? null);
  }
}
