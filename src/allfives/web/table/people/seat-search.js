// For a browser with no seat at a table: looks for one that is its own, and says why it has none and what to do.

import { isLocal } from "../../lib/local-ids.js";
import { navigate } from "../../lib/router.js";
import { getNews } from "../../lib/storage/news.js";
import { holdsSeat, listGames } from "../../lib/storage/store.js";
import { toast } from "../../lib/toast.js";
import { reasonFor, request } from "../../net/api.js";
import { getSeatNote, takeOfferedSeat } from "../../net/handover.js";
import { joinRematch } from "../ending/next-game.js";
import { withSeatSheets } from "./notice.js";

/** @import {AnyView} from "#api" */
/** @import {Notice} from "./notice.js" */

/** @type {Record<import("../../net/handover.js").Loss, string>} */
const LOSSES = {
  seat_moved: "Your seat moved to another device.",
  seat_handed_back: "Your seat was handed to another device.",
  given_away: "Your seat was given away.",
  left: "You left your seat.",
  link_used: "That link has been used already.",
};

/** By phase. @type {Record<string, string>} */
const NO_SEAT = {
  waiting: "This is a rematch, with a seat kept for each player.",
  over: "You have no seat in this game.",
};

/** How many stored games are asked whether this table is their rematch. */
const EARLIER_GAMES = 5;

export class SeatSearch {
  #exits;
  #onChange;
  #signal;
  /** @type {AnyView | null} */
  #view = null;
  #searches = 0;

  /**
   * @param {import("../live/live-table.js").Exits} exits
   * @param {() => void} onChange Called when the notice may have changed.
   * @param {AbortSignal} signal
   */
  constructor(exits, onChange, signal) {
    this.#exits = exits;
    this.#onChange = onChange;
    this.#signal = signal;
  }

  /** @param {AnyView} view */
  async receive(view) {
    const before = this.#view;
    this.#view = view;
    const handedBack = (/** @type {AnyView | null} */ each) => String(each?.seats.map((seat) => seat.handed_back));
    if (this.#exits.watching || handedBack(view) === handedBack(before)) return;
    this.#searches += 1;
    try {
      const wasAsked = getSeatNote(view.id).request;
      const found = (await takeOfferedSeat(view.id)) || (!before && (await joinFromEarlierGame(view)));
      if (found && wasAsked) toast("You have your seat back.");
      if (found && !this.#signal.aborted) this.#exits.onReopen();
    } catch (error) {
      toast(reasonFor(error));
    } finally {
      this.#searches -= 1;
      if (!this.#signal.aborted) this.#onChange();
    }
  }

  /** Opens the sheet that says how to get a seat back. */
  recover() {
    const view = this.#view;
    if (!view) return;
    const onAsked = () => (this.#exits.watching ? navigate(`/t/${view.id}`) : this.#onChange());
    withSeatSheets((sheets) => sheets.openRecovery(view, onAsked));
  }

  /** @returns {Notice | null} Null while there is a seat to be taken, and nothing to explain. */
  get notice() {
    const view = this.#view;
    if (!view || this.#searches) return null;
    const run = () => this.recover();
    if (this.#exits.watching) {
      const action = holdsSeat(view.id) ? { label: "Go to my seat", run: () => navigate(`/t/${view.id}`) } : null;
      return { text: "This link is for watching.", action };
    }
    // At a local table there is nobody to hand a seat back.
    if (isLocal(view.id))
      return { text: "You have no seat in this game.", action: { label: "New table", run: () => navigate("/new") } };
    const { lost, request: code } = getSeatNote(view.id);
    const asked = view.seat_requests.find(({ id }) => id === code);
    if (asked) {
      const who = view.seats[asked.seat];
      const hasOthers = view.seats.some((other) => other !== who && other.kind === "person");
      const ask = hasOthers ? "Ask another player to hand your seat back." : "Answer in the browser that has the seat.";
      const elsewhere = `${who.name}’s seat is open elsewhere. Answer there${hasOthers ? ", or close it" : ""}.`;
      return { text: `${who.connected ? elsewhere : ask} Code ${code}.`, action: { label: "Help", run } };
    }
    if (code && !view.rematch) return { text: "Nobody handed the seat back.", action: { label: "Ask again", run } };
    const isFull = !view.seats.some(({ kind }) => kind === "open");
    if (lost === "given_away" || lost === "left") {
      const advice = isFull && view.phase === "waiting" ? " To play, ask the others to open a seat." : "";
      const action = isFull ? { label: "New table", run: () => navigate("/new") } : null;
      return { text: LOSSES[lost] + advice, action };
    }
    if (lost && lost in LOSSES) return { text: LOSSES[lost], action: { label: "Get it back", run } };
    if (!isFull) return null;
    return { text: NO_SEAT[view.phase] ?? "Every seat is taken.", action: { label: "Lost your seat?", run } };
  }
}

/** @param {AnyView} view If it is the rematch of one of this browser's games, takes the seats that are kept for it. */
async function joinFromEarlierGame({ id, is_rematch: isRematch }) {
  if (!isRematch || getSeatNote(id).lost) return false;
  const isKnown = (/** @type {{id: string}} */ game) => Number(getNews(game.id).rematch?.id === id);
  const recent = listGames().sort((a, b) => isKnown(b) - isKnown(a) || b.playedAt - a.playedAt);
  const earlier = recent.filter((game) => game.id !== id && isLocal(game.id) === isLocal(id) && holdsSeat(game.id));
  for (const game of earlier.slice(0, EARLIER_GAMES)) {
    const view = await request("GET", `/api/tables/${game.id}`).catch(() => null);
    if (view?.rematch?.id === id) return holdsSeat(await joinRematch(game.id));
  }
  return false;
}
