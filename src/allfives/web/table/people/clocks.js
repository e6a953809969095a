// Counts how long a person has been away or kept the table waiting, since no view comes while nothing happens.

/** @import {AnyView} from "#api" */

// The server's limits, from tables/stand_ins.py and tables/view.py.
export const AWAY_SECONDS = 60;
export const STALL_SECONDS = 120;
const IDLE_SHOWN_SECONDS = 30;
/** A shorter absence, such as a reload, is not shown. */
export const GRACE_SECONDS = 2;
export const TICK_MS = 1000;

/** @param {number} seconds As `0:45`. */
export function countdown(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export class Clocks {
  /** @type {AnyView | null} */
  #view = null;
  #seenAt = 0;
  #movedAt = 0;

  /** @param {AnyView} view One that has just come. */
  receive(view) {
    const moment = (/** @type {AnyView | null} */ each) => `${each?.hand_number} ${each?.history.length} ${each?.phase}`;
    const now = (this.#seenAt = Date.now());
    if (view.idle_seconds !== null) this.#movedAt = now - 1000 * view.idle_seconds;
    else if (moment(view) !== moment(this.#view)) this.#movedAt = now;
    else this.#movedAt = Math.max(this.#movedAt, now - 1000 * IDLE_SHOWN_SECONDS);
    this.#view = view;
  }

  /** @param {number} seat Returns seconds: 0 while its person is connected. */
  away(seat) {
    const seconds = this.#view?.seats[seat].away_seconds ?? null;
    return seconds === null ? 0 : seconds + (Date.now() - this.#seenAt) / 1000;
  }

  /** The seconds since the game last moved. */
  get idle() {
    return (Date.now() - this.#movedAt) / 1000;
  }
}
