// A slow table deals the next hand at once. This holds that back until the player has seen how the last one ended.

import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { reasonFor, request } from "../../net/api.js";
import { movesOf } from "../pacing/frames.js";

/** @import {AnyHand, AnyView} from "#api" */

/** For the most recent tables, the newest hand that has been shown. */
const store = new VersionedStore("hands-seen");
const TABLES_KEPT = 100;

/** @returns {[table: string, hand: number][]} */
const readSeen = () => [store.read()].flat().filter(Array.isArray).map(([table, hand]) => [table, Number(hand)]);

export class LastHand {
  #device;
  #show;
  #signal;
  /** @type {AnyView | null} */
  #latest = null;
  /** The last view that was shown as it came. @type {AnyView | null} */
  #before = null;
  /** The finished hand that is on show, or on its way. @type {{number: number, hand?: AnyHand} | null} */
  #held = null;
  /** A hand that is not noted as seen, since the one before it could not be fetched. The next visit shows that. */
  #unnoted = 0;

  /**
   * @param {import("./device.js").Device} device
   * @param {(view: AnyView) => void} show
   * @param {AbortSignal} signal
   */
  constructor(device, show, signal) {
    this.#device = device;
    this.#show = show;
    this.#signal = signal;
  }

  /** @param {AnyView} view */
  receive(view) {
    this.#latest = view;
    // Whoever has moved in the new hand, as on another device, has seen the old one end.
    const hasMoved = movesOf(view).some(({ seat }) => this.#device.holds(seat));
    if (view.pace !== "slow" || view.phase === "over" || hasMoved) return this.dismiss();
    if (this.#held) return this.#showHeld();
    if (view.hand_number <= this.#seen(view)) return this.dismiss();
    this.#fetch(view);
  }

  /** Goes on to the present. */
  dismiss() {
    const view = (this.#before = this.#latest);
    this.#held = null;
    if (!view || this.#signal.aborted) return;
    if (view.pace === "slow" && view.hand_number !== this.#unnoted) noteSeen(view);
    this.#show(view);
  }

  /** @param {AnyView} view Someone who has just come to watch is shown the present. */
  #seen({ id, hand_number: now }) {
    const stored = readSeen().find(([table]) => table === id)?.[1];
    return this.#before?.hand_number ?? stored ?? (this.#device.seats.length ? 1 : now);
  }

  /** @param {AnyView} view */
  async #fetch({ id, hand_number }) {
    const held = (this.#held = { number: hand_number - 1 });
    const reply = await request("GET", `/api/tables/${id}/hands`).catch((error) => void reasonFor(error));
    if (this.#held !== held || this.#signal.aborted) return;
    this.#held.hand = reply?.hands[held.number - 1];
    if (this.#held.hand) return this.#showHeld();
    this.#unnoted = hand_number;
    this.dismiss();
  }

  #showHeld() {
    const [view, before, held] = [this.#latest, this.#before, this.#held];
    if (!view || !held?.hand) return;
    const { hand, number } = held;
    const left = view.seat === undefined ? undefined : hand.result?.hands[view.seat];
    // A finished hand is a spectator's, and lacks the order of this seat's tiles.
    const order = before?.hand_number === number && "sorted" in before && { sorted: before.sorted };
    const seats = view.seats.map((seat, at) => ({ ...seat, ready: !view.waiting_for.includes(at) }));
    // Fields that a hand may leave out must not show through from the next.
    const cleared = { opening: undefined, lead: undefined, leader: undefined, callers: [], call_seconds: null };
    const between = { phase: "between-hands", hand_number: number, seat: view.seat, hand: left, seats };
    this.#show(/** @type {AnyView} */ ({ ...view, ...cleared, ...hand, ...order, ...between }));
  }
}

/** @param {AnyView} view */
function noteSeen({ id, hand_number }) {
  const seen = readSeen();
  if (seen.some(([table, hand]) => table === id && hand >= hand_number)) return;
  store.write([[id, hand_number], ...seen.filter(([table]) => table !== id)].slice(0, TABLES_KEPT));
}
