// Decides what a live table shows once a hand has ended: its result, and after the last hand the finale.

import { el } from "../../lib/dom.js";
import { getGame } from "../../lib/storage/store.js";
import { ApiError } from "../../net/api.js";
import { primaryButton, sideButton } from "../buttons.js";
import { canTakeBack } from "../coach/coach.js";
import { nameTag } from "../seats/name-tag.js";
import { resultPanel } from "./result.js";

/** @import {AnyView} from "#api" */
/** @import {Result} from "../game.js" */
/** @import {Frame} from "../pacing/frames.js" */
/** @import {Part, Table} from "../table.js" */
/** @typedef {typeof import("../live/on-demand.js")} Code */
/** @typedef {{code: Code, gameOver: import("./game-over.js").GameOver}} Finale */

export class Ending {
  #table;
  #actions;
  #coach;
  #onSeen;
  /** @type {Finale | null} Null until the game is over. */
  #finale = null;
  /** Whether the player has put the finale aside, to look at the last hand. */
  #looking = false;
  /** @type {Promise<import("#api").AnyHand[] | null> | null} For the scores after each. */
  #hands = null;

  /**
   * @param {Table} table
   * @param {import("../live/actions.js").Actions} actions
   * @param {import("../coach/coach.js").Coach} coach
   * @param {() => void} onSeen At a slow table, where the next hand is already dealt, the player asks to see it.
   */
  constructor(table, actions, coach, onSeen) {
    this.#onSeen = onSeen;
    this.#table = table;
    this.#actions = actions;
    this.#coach = coach;
  }

  get hasFinale() {
    return this.#finale !== null;
  }

  /** @type {(code: Code, view: AnyView) => void} To be called before a game that is over is shown. */
  addFinale(code, view) {
    this.#finale = { code, gameOver: new code.GameOver(this.#table, this.#actions, () => this.#look(true)) };
    this.#finale.gameOver.prepare(view);
  }

  /** @type {(frame: Frame, result: Result) => {dock: Part, overlay?: Part}} */
  parts({ view, settled }, result) {
    const { winner, rematch } = view;
    if (winner === null) return { dock: this.#betweenHands(view, result) };
    const { code, gameOver } = /** @type {Finale} */ (this.#finale);
    const hands = this.#loadHands(code, view);
    if (!settled || this.#looking) {
      const back = () => [primaryButton("Final score", () => this.#look(false))];
      return { dock: { key: ["last hand"], build: () => this.#result(result, back()) } };
    }
    const dock = () => {
      const words = this.#words;
      const asker = rematch && !this.#actions.device.holds(rematch.seat) && !getGame(rematch.id) && rematch.seat;
      const name = typeof asker === "number" && nameTag(words.name(asker), words.others(asker));
      const offer = name && el("p", { class: "asker" }, name, " wants a rematch");
      return el("div", { class: "next-steps over" }, offer, ...gameOver.buttons(view));
    };
    const overlay = () => {
      const [{ gameOf, signal }, words] = [this.#table.config, this.#words];
      const rating = words.me !== null && code.ratingChange(view.id, words.me, signal);
      const { element, showHands } = code.finale(gameOf(view.rules), words, result, winner, rating);
      hands.then((known) => known && showHands(known));
      return element;
    };
    return {
      dock: { key: ["over", rematch, gameOver.canReview], build: dock },
      overlay: { key: ["finale"], build: overlay },
    };
  }

  get #words() {
    return /** @type {NonNullable<Table["shown"]>} */ (this.#table.shown).words;
  }

  /** @type {(view: AnyView, result: Result) => Part} */
  #betweenHands(view, result) {
    if (view.pace === "slow") {
      return { key: [view.hand_number], build: () => this.#result(result, [primaryButton("Next hand", this.#onSeen)]) };
    }
    const unready = this.#actions.device.seats.some((seat) => !view.seats[seat].ready);
    const awaited = view.seats.flatMap((seat, at) => (seat.kind === "person" && !seat.ready ? [at] : []));
    const build = () =>
      this.#result(result, [
        unready
          ? primaryButton("Next hand", () => this.#actions.ready(view))
          : el("p", {}, `Waiting for ${this.#words.group(awaited) || "the deal"}`),
        canTakeBack(view) && sideButton("undo", "Take back", () => this.#coach.takeBack()),
      ]);
    return { key: [view.hand_number, unready || awaited], build };
  }

  /** @type {(result: Result, buttons: import("../../lib/dom.js").Child[]) => HTMLElement} */
  #result(result, buttons) {
    const words = this.#words;
    return resultPanel(words, result, this.#table.config.gameOf(words.view.rules).result(words, result), buttons);
  }

  /**
   * With no network the finale goes without them. The score sheet asks again.
   * @param {Code} code
   * @param {AnyView} view
   */
  #loadHands({ fetchHands }, view) {
    this.#hands ??= fetchHands(view.id).catch((error) => (error instanceof ApiError ? null : Promise.reject(error)));
    return this.#hands;
  }

  /** @param {boolean} looking */
  #look(looking) {
    this.#looking = looking;
    this.#table.render();
  }
}
