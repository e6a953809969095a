// Sends the actions of this device's players to the server, one at a time, and reports any failure.

import { navigate } from "../../lib/router.js";
import { toast } from "../../lib/toast.js";
import { ApiError, hadNoReply, reasonFor } from "../../net/api.js";
import { movesOf, tileOf } from "../pacing/frames.js";
import { tookBack } from "../pacing/pacer.js";

/** @import {Action, AnyView} from "#api" */

/** The refusals which mean only that something else happened first. */
const TOO_LATE_CODES = ["stale", "hand_over", "cannot_call"];
export const TOO_LATE = "Too late: the game had moved on.";

const isTooLate = (/** @type {unknown} */ error) => error instanceof ApiError && TOO_LATE_CODES.includes(error.code);

/** @type {(before: AnyView, view: AnyView, seat: number, play: string) => boolean} Whether it came next after `before`. */
function isPlayed(before, view, seat, play) {
  const next = view.hand_number === before.hand_number ? movesOf(view)[movesOf(before).length] : undefined;
  // The server may spell a tile's place another way.
  return next?.seat === seat && (next.action === "play" ? tileOf(next.play) === tileOf(play) : next.play === play);
}

export class Actions {
  busy = false;
  #table;

  /**
   * @param {import("../table.js").Table} table
   * @param {import("../../net/table-connection.js").TableConnection} live
   * @param {import("./device.js").Device} device
   */
  constructor(table, live, device) {
    this.#table = table;
    this.live = live;
    this.device = device;
  }

  /**
   * Sends a move, or an action of the game's own. If that comes too late, the game says so from the view returned.
   * @param {number} seat
   * @param {Action} action
   * @returns {Promise<AnyView | undefined>} A view from after it, unless it fails.
   */
  send(seat, action) {
    const [token, before, { play }] = [this.device.token(seat), this.#table.shown?.frame.view, action];
    if (before && play) return this.#run(() => this.#act(token, action, (view) => isPlayed(before, view, seat, play)));
    return this.#run(() =>
      this.#act(token, action, () => false).catch((error) => {
        if (!isTooLate(error)) throw error;
        return this.live.look(token);
      }),
    );
  }

  /** @param {AnyView} view */
  ready({ hand_number }) {
    return this.#run(async () => {
      for (const seat of this.device.seats) {
        const isReady = (/** @type {AnyView} */ now) => now.hand_number > hand_number || now.seats[seat].ready;
        await this.#act(this.device.token(seat), { ready: hand_number + 1 }, isReady);
      }
    });
  }

  /** @param {AnyView} view */
  takeBack(view) {
    const action = { seq: view.seq, take_back: true };
    return this.#run(() => this.#act(this.device.tokens[0], action, (now) => tookBack(view, now)));
  }

  /** @param {() => Promise<string>} start Makes another table, and returns its id. */
  goToTable(start) {
    return this.#run(async () => {
      // Everyone who asks for a rematch gets the same one, and any other table that was made unseen is never used.
      const id = await start().catch((error) => (hadNoReply(error) ? start() : Promise.reject(error)));
      if (!this.#table.config.signal.aborted) navigate(`/t/${id}`);
    });
  }

  /**
   * An action that was saved is refused as too late when it is sent again, as a browser may do by itself.
   * @type {(token: string, action: Action, isDone: (view: AnyView) => boolean) => Promise<AnyView>}
   */
  async #act(token, action, isDone) {
    try {
      return await this.live.act(token, action, isDone);
    } catch (error) {
      if (!isTooLate(error) || !(action.play || action.take_back)) throw error;
      const now = await this.live.look(token);
      if (isDone(now)) return now;
      throw error;
    }
  }

  /** @type {<T>(work: () => Promise<T>) => Promise<T | undefined>} Does nothing while another action is under way. */
  async #run(work) {
    if (this.busy) return;
    this.busy = true;
    this.#table.render();
    try {
      return await work();
    } catch (error) {
      this.#table.felt?.picker.clear();
      toast(isTooLate(error) ? TOO_LATE : reasonFor(error));
    } finally {
      this.busy = false;
      this.#table.render();
    }
  }
}
