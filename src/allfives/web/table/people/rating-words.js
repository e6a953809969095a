// What the table says about ratings.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { localChange } from "../../lib/rating/local.js";
import { SITE } from "../../lib/site.js";
import { listResults, noteResults } from "../../lib/storage/results.js";
import { getGame } from "../../lib/storage/store.js";
import { Rating } from "./rating.js";

/** @import {TableRating} from "./rating.js" */
/** @import {SeatWords} from "../words.js" */

/** The pauses before a request that failed is made again. */
const ASK_AGAIN_MS = [400, 1200, 3000, 8000];

/** @param {TableRating["seats"][number]["rating"]} rating As "1540", or "1540?" while it is provisional. */
export const ratingInWords = (rating) => (rating ? `${Math.round(rating.rating)}${rating.provisional ? "?" : ""}` : "");

/**
 * Fills an element from what is known, and again from a fresh answer. It is hidden while there is nothing to say.
 * @type {(rating: Rating, say: (now: TableRating) => string, line?: HTMLElement) => HTMLElement}
 */
export function ratingLine(rating, say, line = el("p", { class: "aside" })) {
  const write = (/** @type {TableRating | null} */ now) => {
    line.textContent = now ? say(now) : "";
    line.hidden = !line.textContent;
  };
  write(rating.now);
  rating.refresh().then(write);
  return line;
}

/** @type {(now: TableRating, words: SeatWords) => string} Whether the game is rated, and if not, why. */
export function ratedInWords({ rated, why, seats }, words) {
  if (!rated) return `Not rated. ${why}`;
  const limited = words.view.winner === null ? seats.flatMap((seat, at) => (seat.can_only_lose ? at : [])) : [];
  return [
    "This game is rated.",
    words.view.winner === null && words.view.pace !== "slow" && "Whoever leaves it for 14 days loses it.",
    limited.length > 0 && `${words.group(limited)} can only lose rating by it.`,
    seats.some(({ rating }) => rating?.provisional) && "A rating with a ? is still settling.",
  ].filter(Boolean).join(" ");
}

/** @type {(id: string, me: number, signal: AbortSignal) => HTMLElement} For the finale. It stays empty if unrated. */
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
