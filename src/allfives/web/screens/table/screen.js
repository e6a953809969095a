// The screen at /t/{id}: the waiting room, then the table. With `?watch` it shows no hand, even to a player.

import { GAMES, gameOf, loadGame } from "../../games/index.js";
import { here, pathHere, queryHere, replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { isKeptElsewhere, keptElsewhere } from "../../lib/kept-elsewhere.js";
import { isLocal } from "../../lib/local-ids.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { SITE } from "../../lib/site.js";
import { getGame } from "../../lib/storage/store.js";
import { recall } from "../../lib/storage/tab-memory.js";
import { loadOrSay, withStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { ApiError, reasonFor } from "../../net/api.js";
import { addSeatNote, cutOffOthers, dropRefusedTokens, lossIn } from "../../net/handover.js";
import { resumeSeat } from "../../net/seating.js";
import { LiveTable } from "../../table/live/live-table.js";

/** @type {import("../../table/live/live-table.js").Games} */
const games = { gameOf, loadGame, titleOf: (game) => GAMES[game].title };

/** @type {import("../../lib/router.js").Show} */
export function show(root, { id }, signal) {
  const watching = queryHere().has("watch");
  const fragment = new URLSearchParams(here().hash.slice(1));
  // A seat's token must not stay in the history, or be passed on with the address.
  if (here().hash) replaceAddress(pathHere());

  /** Aborted when the table, room or notice on show is left. */
  let current = new AbortController();
  signal.addEventListener("abort", () => current.abort());
  /** The stored tokens, as JSON, if the server does not know them. */
  let unknown = "";
  const stored = () => (watching || JSON.stringify(getGame(id)?.tokens) === unknown ? null : getGame(id));

  /** @param {(signal: AbortSignal) => HTMLElement} make Builds what replaces the table, room or notice on show. */
  function replace(make) {
    if (signal.aborted) return;
    current.abort();
    current = new AbortController();
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    root.replaceChildren(make(current.signal));
    guardLastTap();
  }

  /** @type {(title: string, words: string, button?: HTMLElement) => void} */
  function explain(title, words, button = el("a", { class: "button primary", href: "/" }, "Home")) {
    replace(() => el("div", { class: "notice" }, el("h1", {}, title), el("p", {}, words), button));
  }

  function explainMissing() {
    if (isLocal(id)) explain("This game is not on this device", keptElsewhere("game"));
    else if (SITE.standalone) explain("No such table", "The link is wrong, or it is for a game on another site.");
    else explain("No such table", "The link is wrong, or the game is no longer on this server.");
    // Another tab may open a saved file that holds it.
    if (isLocal(id)) addEventListener("storage", () => getGame(id) && exits.onReopen(), { signal: current.signal });
  }

  /** A browser retries a module that failed only in a new page. */
  const reload = () => retry(() => location.reload());

  const newTable = () => el("a", { class: "button primary", href: "/new" }, "New table");

  /** @type {(onclick: () => void) => HTMLElement} */
  const retry = (onclick) => el("button", { class: "button primary", type: "button", onclick }, "Try again");

  /** @param {AbortSignal} signal */
  function openTable(signal) {
    const { element, tray } = new LiveTable(id, stored(), exits, games, signal);
    if (recall("meanwhile") === id) {
      loadOrSay(import("../play/meanwhile.js")).then((code) => code?.showSearch(id, tray, signal));
    }
    return element;
  }

  /** @type {import("../../table/live/live-table.js").Exits} */
  const exits = {
    watching,
    onReopen: () => replace(openTable),
    async onWaiting() {
      // Nobody can come to a local table, so it waits only if the page was closed as its players sat down.
      if (isLocal(id)) return explain("This game didn’t start", "The page closed as it was being set up.", newTable());
      current.abort();
      const room = await withStyles(import("../room/room.js")).catch(() => null);
      if (room) replace((signal) => new room.Room(id, stored(), exits, signal).element);
      else explain("Can’t reach the game", "Check that allfives is still running.", reload());
    },
    onUnloaded(error) {
      if (!(error instanceof TypeError)) reportError(error);
      explain("This game didn’t load", "It isn’t stored on this device yet. Check your connection.", reload());
    },
    async onRefused(error) {
      if (error.status === 404) return explainMissing();
      const held = stored();
      if (error.status !== 401 || watching) return explain("Can’t open this table", reasonFor(error));
      // Only a seat that was replaced is known to be gone from a game under way, so any other token is kept.
      if (held?.standing?.hand && error.code === "wrong_token") {
        unknown = JSON.stringify(held.tokens);
        toast("This browser no longer has a seat here.");
        return exits.onReopen();
      }
      replace(() => el("div", { class: "baize" })); // the tiles go at once, and not after the requests below
      await attempt(async () => {
        const lost = await dropRefusedTokens(id);
        const left = Object.keys(stored()?.tokens ?? {}).length;
        if (lost && left) toast("One of this device’s seats is now on another device, or was given away.");
      });
    },
  };

  /** @param {() => Promise<void>} work To do before the table is shown. If it fails, it can be tried again. */
  async function attempt(work) {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 404))
        return explain("Can’t open this table", reasonFor(error), retry(() => attempt(work)));
    }
    exits.onReopen();
  }

  /** @param {string} token From a link that gives a seat to this device. With `move`, it is taken from all others. */
  async function takeSeat(token) {
    try {
      await (fragment.has("move") ? cutOffOthers(id, token) : resumeSeat(id, token));
      toast("Your seat is now on this device.");
    } catch (error) {
      if (lossIn(error) === "given_away") toast("That link’s seat is not at this table.");
      else if (!stored()) addSeatNote(id, { lost: "link_used" });
    }
  }

  const token = fragment.get("seat");
  if (SITE.standalone && !isLocal(id)) explainMissing();
  else if (isLocal(id) && !getGame(id)) isKeptElsewhere(id).then((is) => (is ? explainMissing() : exits.onReopen()));
  else if (token && !isLocal(id)) attempt(() => takeSeat(encodeURIComponent(token)));
  else exits.onReopen();
}
