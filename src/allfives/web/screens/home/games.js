// This browser's games, in two lists: those in which people are waiting for the player, and the rest.

import { partOrNull } from "../../games/not-fetched.js";
import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { noteResults } from "../../lib/storage/results.js";
import { DEFAULT_GAME, listGames } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { keepAsking } from "./ask.js";
import { gameRow } from "./game-row.js";
import { statusOf } from "./status.js";

useStyles("screens/home/home.css", "screens/home/games.css");

/** @import {Lobby} from "../../games/parts.js" */
/** @import {Game} from "../../lib/storage/store.js" */
/** @typedef {{game: Game, status: import("./status.js").Status}} Item */

const SHOWN_AT_FIRST = 8;
/** Any more would push Play now off a phone's screen, so they head the other list. */
const MOST_WAITING = 3;
const ORDER = ["calling", "going", "ended"];

/** @param {Game[]} games Only those on the server can have moved on. */
function offlineInWords(games) {
  const local = games.filter(({ id }) => isLocal(id));
  if (local.length === games.length) return "";
  return `Offline, so ${local.length ? "games on the server" : "this"} may be out of date.`;
}

export class GameLists {
  #waitingList = el("ul", { "aria-live": "polite" });
  #list = el("ul");
  #more = el("button", { class: "button quiet", type: "button", onclick: () => this.#expand() });
  waiting = el("section", { class: "games waiting", "aria-label": "Waiting for you" }, this.#waitingList);
  others = el(
    "section",
    { class: "games", "aria-labelledby": "games-title" },
    el("h2", { id: "games-title" }, "Your games"),
    this.#list,
    this.#more,
  );
  /** Says so while the server is out of reach. */
  offline = el("p", { class: "home-offline", role: "status" });
  /** By game, for those that are listed. Null until it has come. @type {Map<string, Lobby | null>} */
  #lobbies = new Map();
  #canReview = true;
  #showAll = false;
  #stale = false;
  /** @type {Game[]} */
  #shown = [];
  #listener;
  #askNow;

  /**
   * @param {{onEmptied: () => void, onNews: () => void}} listener `onEmptied` is for moving the focus elsewhere.
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    this.#refresh();
    const onServer = (/** @type {boolean} */ reached) => {
      this.#stale = !reached;
      this.#refresh();
      if (reached) listener.onNews();
    };
    const onDevice = () => {
      this.#refresh();
      listener.onNews();
    };
    this.#askNow = keepAsking(() => this.#shown, { onServer, onDevice }, signal);
    // Another tab, or a sync with the profile, may start, play or remove a game. A hidden tab gets no frames.
    let frame = 0;
    const onStorage = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => signal.aborted || onDevice());
    };
    addEventListener("storage", onStorage, { signal });
  }

  disableReviews() {
    this.#canReview = false;
    this.#refresh();
  }

  /** @param {Game} game The lists are drawn again when its lobby has come. */
  #lobbyOf({ standing }) {
    const name = standing?.game ?? DEFAULT_GAME;
    if (!this.#lobbies.has(name)) {
      this.#lobbies.set(name, null);
      partOrNull(name, "lobby").then((lobby) => {
        this.#lobbies.set(name, lobby);
        this.#refresh();
      });
    }
    return this.#lobbies.get(name);
  }

  #refresh() {
    const games = listGames();
    noteResults(games);
    const items = games
      .map((game) => ({ game, status: statusOf(game, this.#canReview) }))
      .sort((a, b) => ORDER.indexOf(a.status.kind) - ORDER.indexOf(b.status.kind));
    const waiting = items.filter(({ status }) => status.kind === "calling").slice(0, MOST_WAITING);
    const rest = items.slice(waiting.length);
    const shown = this.#showAll ? rest : rest.slice(0, SHOWN_AT_FIRST);
    this.#shown = [...waiting, ...shown].map(({ game }) => game);

    const focused = document.activeElement;
    const focusedId = focused?.closest(".game")?.getAttribute("data-id");
    this.#fill(this.#waitingList, waiting);
    this.#fill(this.#list, shown);
    this.waiting.hidden = !waiting.length;
    this.others.hidden = !rest.length;
    this.#more.hidden = shown.length === rest.length;
    this.#more.textContent = `Show all ${rest.length}`;
    const offline = this.#stale ? offlineInWords(games) : "";
    if (this.offline.textContent !== offline) this.offline.textContent = offline;
    const lostFocus = focusedId && focused !== document.activeElement;
    if (lostFocus) this.#focus(this.#shown.findIndex(({ id }) => id === focusedId));
  }

  /** @type {(list: HTMLElement, items: Item[]) => void} A row that is unchanged stays, with any focus or tap on it. */
  #fill(list, items) {
    const rows = items.map(({ game, status }) => {
      const facts = { stale: this.#stale && !isLocal(game.id), lobby: this.#lobbyOf(game) };
      const row = gameRow(game, status, facts, () => this.#afterLeaving(game));
      return [...list.children].find((old) => old.isEqualNode(row)) ?? row;
    });
    for (const old of [...list.children]) if (!rows.includes(old)) old.remove();
    for (const [place, row] of rows.entries()) {
      if (list.children[place] === row) continue;
      list.insertBefore(row, list.children[place] ?? null);
      guardLastTap();
    }
  }

  #expand() {
    const next = this.#shown.length;
    this.#showAll = true;
    this.#refresh();
    this.#focus(next);
    this.#askNow();
  }

  /** @param {Game} game */
  #afterLeaving(game) {
    const place = this.#shown.findIndex(({ id }) => id === game.id);
    this.#refresh();
    if (this.#shown.length) this.#focus(Math.min(Math.max(place, 0), this.#shown.length - 1));
    else this.#listener.onEmptied();
  }

  /** @param {number} place Counted through both lists. */
  #focus(place) {
    const opener = [...this.#waitingList.children, ...this.#list.children][place]?.firstElementChild;
    if (opener instanceof HTMLElement) opener.focus();
  }
}
