// The line at the end of a game that gives the player's new rating.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { localChange } from "../../lib/rating/local.js";
import { SITE } from "../../lib/site.js";
import { listResults, noteResults } from "../../lib/storage/results.js";
import { getGame } from "../../lib/storage/store.js";
import { ratingInWords } from "../people/rating-words.js";
import { Rating } from "../people/rating.js";

/** @import {TableRating} from "../people/rating.js" */

/** The pauses before a request that failed is made again. */
const ASK_AGAIN_MS = [400, 1200, 3000, 8000];

/** @type {(id: string, me: number, signal: AbortSignal) => HTMLElement} It stays empty if unrated. */
export function ratingChange(id, me, signal) {
  const line = el("p", { class: "new-rating", role: "status" });
  (isLocal(id) ? changeOnDevice(id) : changeOnServer(id, me, signal)).then((seat) => {
    if (seat?.change == null) return;
    const signed = seat.change ? `${seat.change > 0 ? "+" : "−"}${Math.abs(seat.change)}` : "no change";
    line.append(`Your rating: ${ratingInWords(seat.rating)} `, el("b", { class: seat.change > 0 && "up" }, signed));
  });
  return line;
}

/** @param {string} id A server's pages show the profile's rating alone, which this game does not change. */
async function changeOnDevice(id) {
  const game = SITE.standalone && getGame(id);
  if (!game || !game.standing?.game) return null;
  noteResults([game]);
  return localChange(game.standing.game, listResults(game.standing.game), id);
}

/** @type {(id: string, me: number, signal: AbortSignal) => Promise<TableRating["seats"][number] | null>} */
async function changeOnServer(id, me, signal) {
  const rating = new Rating(id);
  for (const pause of [0, ...ASK_AGAIN_MS]) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (signal.aborted) break;
    const now = await rating.refresh();
    if (now && !now.rated) break;
    if (now?.seats[me].change != null) return now.seats[me];
  }
  return null;
}
