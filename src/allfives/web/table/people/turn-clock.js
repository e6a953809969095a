// At a timed table, counts down on the seats that are waited for. No view comes while the time runs.

import { getSettings } from "../../lib/storage/store.js";
import { playSound } from "../pacing/sound.js";
import { countdown } from "./clocks.js";

/** @import {AnyView} from "#api" */

const TICK_MS = 250;
/** A stand-in that comes with no more than this left here came because the time ran out. */
const SLACK_SECONDS = 1.5;

/** @param {number} whole A turn's seconds. Gives how many are left when the clock starts to warn. */
const lowSeconds = (whole) => Math.min(Math.max(10, whole / 6), whole / 2);

export class TurnClock {
  #table;
  #device;
  /** @type {AnyView | null} */
  #view = null;
  /** By `Date.now`, which goes on while a phone sleeps. */
  #endsAt = 0;
  #isWarned = false;
  #timer = 0;
  /** The seats for which a CPU plays because their time was seen to run out. @type {Set<number>} */
  ranOut = new Set();

  /**
   * @param {import("../table.js").Table} table
   * @param {import("../live/device.js").Device} device
   */
  constructor(table, device) {
    this.#table = table;
    this.#device = device;
    table.config.signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  /** Null while no clock runs. */
  get secondsLeft() {
    return this.#view?.turn_seconds_left == null ? null : Math.max(0, (this.#endsAt - Date.now()) / 1000);
  }

  /** @type {(view: AnyView, heardAt: number) => void} */
  receive(view, heardAt) {
    const isOut = (this.secondsLeft ?? Infinity) <= SLACK_SECONDS;
    view.seats.forEach(({ stand_in }, seat) => {
      if (!stand_in) this.ranOut.delete(seat);
      else if (isOut && this.#view?.waiting_for.includes(seat)) this.ranOut.add(seat);
    });
    this.#view = view;
    this.#endsAt = heardAt + 1000 * (view.turn_seconds_left ?? 0);
    if ((this.secondsLeft ?? Infinity) > lowSeconds(view.turn_seconds ?? 0)) this.#isWarned = false;
    if (view.turn_seconds) this.#timer ||= setInterval(() => this.show(), TICK_MS);
  }

  show() {
    const [view, left, { seats, shown }] = [this.#view, this.secondsLeft, this.#table];
    if (!view?.turn_seconds || !seats || !shown) return;
    const isLow = left !== null && left <= lowSeconds(view.turn_seconds);
    // While moves are still being shown, the clock would tell whose turn they lead to.
    const timed = left !== null && (shown.frame.settled || shown.state.drawing || isLow) ? view.waiting_for : [];
    for (const seat of view.seats.keys()) {
      const { element, clock } = seats.clockOf(seat);
      const isTimed = timed.includes(seat);
      clock.hidden = !isTimed;
      element.classList.toggle("timed", isTimed);
      element.classList.toggle("short-of-time", isTimed && isLow);
      if (!isTimed || left === null || clock.textContent === countdown(left)) continue;
      clock.textContent = countdown(left);
      element.style.setProperty("--time-left", String(Math.min(1, Math.ceil(left) / view.turn_seconds)));
    }
    if (isLow && left > 0 && timed.some((seat) => this.#device.holds(seat))) this.#warn(Math.ceil(left));
  }

  /** @param {number} seconds */
  #warn(seconds) {
    if (this.#isWarned) return;
    this.#isWarned = true;
    this.#table.tell(`${seconds} ${seconds === 1 ? "second" : "seconds"} left.`);
    const { sound, chime } = getSettings();
    if (sound || chime) playSound("hurry");
  }
}
