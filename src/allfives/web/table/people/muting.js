// Remembers whose phrases this browser does not show, at a table and its rematches.

import { sha256 } from "../../lib/sha256.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";

/** @import {AnyView} from "#api" */
/**
 * A player has no id. At one table they keep their seat, and from one rematch to the next their name.
 * @typedef {{run: string, table: string, seat: number, name: string | null}} Muted
 */

const store = new VersionedStore("muted");
const MOST_KEPT = 100;

/** @returns {Muted[]} */
const read = () => [store.read()].flat().filter((each) => typeof each?.table === "string");

export class Muting {
  #run;

  /** @param {string} token One of this device's, or "". It is the same at each rematch, and so identifies the run. */
  constructor(token) {
    this.#run = sha256(new TextEncoder().encode(token)).slice(0, 6).join(".");
  }

  /** @type {(view: AnyView, seat: number) => boolean} */
  isMuted(view, seat) {
    return read().some((each) => this.#isOf(each, view, seat));
  }

  /** @type {(view: AnyView, seat: number, isMuted: boolean) => void} */
  set(view, seat, isMuted) {
    const others = read().filter((each) => !this.#isOf(each, view, seat));
    const muted = { run: this.#run, table: view.id, seat, name: view.seats[seat].name };
    store.write(isMuted ? [muted, ...others].slice(0, MOST_KEPT) : others);
  }

  /** @param {AnyView} view Follows the muted through a change of name or of table. */
  receive(view) {
    const known = read();
    view.seats.forEach(({ name }, seat) => {
      const muted = known.find((each) => this.#isOf(each, view, seat));
      if (muted && (muted.table !== view.id || muted.name !== name)) this.set(view, seat, true);
    });
  }

  /** @type {(muted: Muted, view: AnyView, seat: number) => boolean} */
  #isOf(muted, view, seat) {
    if (muted.table === view.id) return muted.seat === seat;
    return view.is_rematch && muted.run === this.#run && muted.name === view.seats[seat].name;
  }
}
