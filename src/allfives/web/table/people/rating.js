// What the server last said of a game's rating.

import { isLocal } from "../../lib/local-ids.js";
import { reasonFor, request } from "../../net/api.js";

/** @typedef {import("#api").Reply<"GET", `/api/tables/${string}/rating`>} TableRating */

export class Rating {
  /** Null until it is known, and for a local game. @type {TableRating | null} */
  now = null;
  #id;
  #asked = 0;
  /** @type {Promise<TableRating | null> | null} */
  #unsent = null;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
  }

  /** Calls that are made together share one request. */
  refresh() {
    return (this.#unsent ??= Promise.resolve().then(() => this.#ask()));
  }

  /** A failure is not shown: the table reports a lost connection itself. */
  async #ask() {
    this.#unsent = null;
    if (isLocal(this.#id)) return null;
    const asked = ++this.#asked;
    const reply = await request("GET", `/api/tables/${this.#id}/rating`).catch((error) => void reasonFor(error));
    if (reply && asked === this.#asked) this.now = reply;
    return reply ?? this.now;
  }
}
