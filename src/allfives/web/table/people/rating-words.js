// What the table says about ratings.

import { el } from "../../lib/dom.js";

/** @import {Rating, TableRating} from "./rating.js" */
/** @import {SeatWords} from "../words.js" */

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
