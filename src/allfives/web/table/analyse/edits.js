// The entry being edited, with the earlier ones for Undo. It lives in the address, which each edit replaces.

import { here, replaceAddress } from "../../lib/address.js";
import { recall, remember } from "../../lib/storage/tab-memory.js";
import { ANALYSE } from "./link.js";

/** @import {Links} from "./analyst.js" */

const MOST_KEPT = 200;

/** @type {<T>(list: T[], item: T) => T[]} Adds the item, or takes it out if it is there. */
export const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

/** @type {<T>(list: T[], at: number, item: T) => T[]} */
export const replaced = (list, at, item) => list.map((each, place) => (place === at ? item : each));

/** @template E */
export class Edits {
  /** Links, of which the last is the present entry's. */
  #links;
  #game;
  /** @type {string | undefined} */
  #lastField;

  /**
   * @param {Links<E>} game
   * @param {E} entry If this tab was editing another, Undo leads back to that.
   */
  constructor(game, entry) {
    this.#game = game;
    this.#links = recall(game.memory).split("\n").filter(Boolean);
    this.entry = entry;
    if (this.#links.at(-1) !== this.#game.linkTo(entry, "edit")) this.#links.push(this.#game.linkTo(entry, "edit"));
    remember(this.#game.memory, this.#links.join("\n"));
  }

  /** @type {<T>(game: Links<T>) => T} The entry that this tab last edited. */
  static latest = (game) => game.readLink(recall(game.memory).split("\n").at(-1) ?? ANALYSE).entry;

  get canUndo() {
    return this.#links.length > 1;
  }

  /** @type {(entry: E, field?: string) => void} A run of changes to one field is undone as one. */
  make(entry, field) {
    const link = this.#game.linkTo(entry, "edit");
    if (link === this.#links.at(-1)) return;
    if (field && field === this.#lastField) this.#links.pop();
    if (link !== this.#links.at(-1)) this.#links.push(link);
    else field = undefined;
    this.#save(entry, field);
  }

  /** @param {E} entry The same position, spelled out more fully. It is no step for Undo. */
  restate(entry) {
    this.#links.splice(-1, 1, this.#game.linkTo(entry, "edit"));
    this.#save(entry);
  }

  undo() {
    if (!this.canUndo) return;
    this.#links.pop();
    this.#save(this.#game.readLink(this.#links[this.#links.length - 1]).entry);
  }

  /** @type {(entry: E, field?: string) => void} */
  #save(entry, field) {
    this.entry = entry;
    this.#lastField = field;
    this.#links = this.#links.slice(-MOST_KEPT);
    remember(this.#game.memory, this.#links.join("\n"));
    // A late reply can make an edit when the next screen already has the address.
    if (here().pathname === ANALYSE) replaceAddress(this.#game.linkTo(entry, "edit"));
  }
}
