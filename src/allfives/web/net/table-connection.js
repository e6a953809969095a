// A connection to a table, which can also send the players' actions.

import { ApiError, hadNoReply, requestUnchecked } from "./api.js";
import { Connection } from "./connection.js";

/** @import {Action, AnyView, Body, Known, Method, Reply} from "#api" */

/** The pauses before a request that got no reply is sent again. */
const RESEND_MS = [300, 1500, 3000];
/** With no reply, the page cannot know whether the server acted. */
const UNKNOWN = "No answer yet. Once it is back online, the table will show whether that went through.";

export const OFFLINE = "Offline. Reconnecting…";

/** @param {ApiError | null} trouble */
export const troubleInWords = (trouble) => (trouble ? (trouble.status ? trouble.message : OFFLINE) : "");

/** @extends {Connection<`/api/tables/${string}`>} */
export class TableConnection extends Connection {
  /** @type {Set<(view: AnyView) => void>} Each is given every new view. */
  #watchers;
  #signal;

  /**
   * @param {string} id
   * @param {import("./connection.js").Listener<AnyView>} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    /** @type {Set<(view: AnyView) => void>} */
    const watchers = new Set();
    const onUpdate = (/** @type {AnyView} */ view) => [listener.onUpdate, ...watchers].forEach((each) => each(view));
    super(`/api/tables/${encodeURIComponent(id)}`, { ...listener, onUpdate }, signal);
    this.#watchers = watchers;
    this.#signal = signal;
  }

  /**
   * Sends an action, and returns a view from after it. A reply can be lost, so any view that shows it will do.
   * For a seat that is not being watched, that is a spectator's view and is not delivered.
   * @param {string} token
   * @param {Action} action
   * @param {(view: AnyView) => boolean} isDone Whether a view shows that the action has been made.
   * @returns {Promise<AnyView>}
   */
  act(token, action, isDone) {
    const path = () => `${this.path}/actions${token === this.token ? "" : "?view=spectator"}`;
    return this.#untilDone(isDone, () => this.#fetchView("POST", path(), token, action));
  }

  /** @param {string} token For whom to get the view as it is now; a spectator's, unless that seat is being watched. */
  look(token) {
    return this.#fetchView("GET", this.path, token === this.token ? token : null);
  }

  /**
   * Sends a request to one of the table's routes. Any change that it makes also arrives over the socket.
   * @template {Method} M
   * @template {string} R
   * @param {M} method
   * @param {Known<M, R, `/api/tables/${string}/${R}`>} route
   * @param {string | null} token
   * @param {Body<M, `/api/tables/${string}/${R}`>} [body]
   * @returns {Promise<Reply<M, `/api/tables/${string}/${R}`>>}
   */
  async send(method, route, token, body) {
    try {
      return await requestUnchecked(method, `${this.path}/${route}`, { body, token });
    } catch (error) {
      if (method === "GET" || !hadNoReply(error)) throw error;
      this.reconnect();
      throw new ApiError(0, "no_reply", UNKNOWN);
    }
  }

  /** @type {(method: Method, path: string, token: string | null, body?: Action) => Promise<AnyView>} */
  async #fetchView(method, path, token, body) {
    const watched = token === this.token;
    const view = await requestUnchecked(method, path, { body, token });
    // At an equal `seq` the socket's view may be the newer.
    if (watched && token === this.token && view.seq > this.seq) this.deliver(view);
    return view;
  }

  /** @type {(isDone: (view: AnyView) => boolean, send: () => Promise<AnyView>) => Promise<AnyView>} */
  #untilDone(isDone, send) {
    return new Promise((resolve, reject) => {
      let done = false;
      const finish = (/** @type {AnyView} */ view) => {
        done = true;
        this.#watchers.delete(watcher);
        resolve(view);
      };
      const watcher = (/** @type {AnyView} */ view) => isDone(view) && finish(view);
      this.#watchers.add(watcher);
      this.#resend(send, () => done).then(finish, (error) => {
        this.#watchers.delete(watcher);
        reject(error);
      });
    });
  }

  /** @type {(send: () => Promise<AnyView>, isOver: () => boolean) => Promise<AnyView>} An action sent twice acts once. */
  async #resend(send, isOver) {
    for (const pause of [...RESEND_MS, null]) {
      try {
        return await send();
      } catch (error) {
        if (isOver()) throw error;
        this.reconnect();
        if (!hadNoReply(error)) throw error;
      }
      if (pause !== null) await new Promise((resolve) => setTimeout(resolve, pause));
      if (isOver() || this.#signal.aborted) break;
    }
    throw new ApiError(0, "no_reply", UNKNOWN);
  }
}
