// Follows a table or a scorecard over a socket. It delivers each new state once, in order, and reconnects by itself.

import { tokenToSend } from "../lib/storage/profile.js";
import { ApiError, offline, requestUnchecked } from "./api.js";
import { transportFor } from "./transport.js";

/** @import {Reply} from "#api" */
/**
 * @template State
 * @typedef {object} Listener
 * @property {(state: State) => void} onUpdate
 * @property {(trouble: ApiError | null) => void} onTrouble Why the host is out of reach; null once it answers.
 * @property {(error: ApiError) => void} onRefused The id or the token is unknown, so there will be no retry.
 * @property {(known: State, changes: State) => State} [merge] With this, the socket is asked for changes only.
 */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** The socket is pinged this often, and replaced if nothing has come by the next ping. */
const PING_MS = 8000;
const TOKEN_REFUSALS = ["wrong_token", "seat_moved", "seat_handed_back"];

/** @template {`/api/${"tables" | "scorecards"}/${string}`} Path */
export class Connection {
  /** The token that the state is seen with; null for a spectator. @type {string | null} */
  token = null;
  /** Of the newest state delivered. */
  seq = -1;
  #listener;
  /** @type {string[]} */
  #presence = [];
  /** @type {import("./transport.js").Socket | null} */
  #socket = null;
  /** Counts connections, so that late events from an earlier one can be ignored. */
  #attempt = 0;
  #pingTimer = 0;
  #retryTimer = 0;
  #retryMs = FIRST_RETRY_MS;
  #lastJson = "";
  #signal;

  /**
   * @param {Path} path
   * @param {Listener<Reply<"GET", Path>>} listener
   * @param {AbortSignal} signal Closes the connection for good.
   */
  constructor(path, listener, signal) {
    this.path = path;
    this.#listener = listener;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#disconnect());
    // After sleep or a change of network, a socket can look open and be dead.
    const wake = () => document.hidden || this.reconnect();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
  }

  /**
   * Starts following, or changes the token that is followed with.
   * @param {string | null} token
   * @param {string[]} [presence] The tokens of other seats played on this device, which then count as connected.
   */
  watch(token, presence = []) {
    this.token = token;
    this.#presence = presence;
    this.#lastJson = "";
    this.reconnect();
  }

  /** @protected */
  async reconnect() {
    if (this.#signal.aborted) return;
    this.#disconnect();
    const attempt = this.#attempt;
    try {
      // A request comes first because, unlike a socket, it can say why it failed.
      const state = await requestUnchecked("GET", this.path, { token: this.token });
      if (attempt !== this.#attempt) return;
      this.#listener.onTrouble(null);
      this.deliver(state);
      if (attempt === this.#attempt) this.#openSocket(attempt);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (attempt !== this.#attempt) return;
      if (error.status >= 400 && error.status < 500 && error.status !== 429) return this.#listener.onRefused(error);
      this.#listener.onTrouble(error);
      this.#retryLater();
    }
  }

  /**
   * Passes a state to the listener, unless it is older than the last or differs only in a running clock.
   * @protected
   * @param {any} state
   */
  deliver(state) {
    const json = JSON.stringify({ ...state, call_seconds: null });
    if (this.#signal.aborted || state.seq < this.seq || json === this.#lastJson) return;
    this.seq = state.seq;
    this.#lastJson = json;
    this.#listener.onUpdate(state);
  }

  /** @param {number} attempt */
  #openSocket(attempt) {
    const { merge } = this.#listener;
    let silent = false;
    /** The state that this socket's next changes apply to. @type {any} */
    let known;
    const socket = transportFor(this.path).openSocket(`${this.path}/live`, {
      open: () =>
        socket.send({ token: tokenToSend(this.token), presence: this.#presence.map(tokenToSend), changes: merge && true }),
      close: () => attempt === this.#attempt && this.#retryLater(),
      message: (message) => {
        silent = false;
        if (attempt !== this.#attempt) return;
        // The request that follows a closed socket would not tell of this, if the token is one of `presence`.
        if (TOKEN_REFUSALS.includes(message.code)) {
          this.#disconnect();
          return this.#listener.onRefused(new ApiError(401, message.code, message.message));
        }
        if (!("seq" in message)) return;
        this.#retryMs = FIRST_RETRY_MS;
        known = known && merge ? merge(known, message) : message;
        this.deliver(known);
      },
    });
    this.#socket = socket;
    this.#pingTimer = setInterval(() => {
      if (silent) {
        this.#listener.onTrouble(offline());
        this.reconnect();
      } else {
        socket.send({ ping: true });
      }
      silent = true;
    }, PING_MS);
  }

  #retryLater() {
    clearInterval(this.#pingTimer);
    // The jitter keeps every page from calling a restarted server at the same instant.
    this.#retryTimer = setTimeout(() => this.reconnect(), this.#retryMs * (0.75 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }

  #disconnect() {
    this.#attempt += 1;
    clearTimeout(this.#retryTimer);
    clearInterval(this.#pingTimer);
    this.#socket?.close();
    this.#socket = null;
  }
}
