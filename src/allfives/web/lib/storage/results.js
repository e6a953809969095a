// Stores the results of this browser's games. A result stays when its game is removed from the list.

import { ratedAs } from "../rating/rated.js";
import { getNews } from "./news.js";
import { DEFAULT_GAME } from "./store.js";
import { VersionedStore } from "./versioned-store.js";

/**
 * @typedef {object} Result
 * @property {string} id The table's.
 * @property {string} [game] Missing for the default game.
 * @property {number} at In milliseconds since 1970.
 * @property {number} seat
 * @property {boolean} won
 * @property {boolean} [practice]
 * @property {string} [against] The strongest opposing level, or "friends"; missing until loaded from the server.
 * @property {number} [loss] The total chance to win given up over `choices` choices; missing until reviewed.
 * @property {number} [choices]
 * @property {Record<string, number>} [levels] What CPU levels would have given up over the same choices.
 * @property {"stand-in" | "seat" | null} [uncounted] A stand-in played for the person, or the seat had left this
 *   browser. Missing until loaded from the server.
 * @property {ReturnType<typeof ratedAs>} [rated] For the rating on the device; missing if the game does not count.
 * @property {boolean} [gone] The server does not have the table, so the missing fields stay missing.
 */

const results = new VersionedStore("result:");

/** @param {import("./store.js").Game[]} games Each finished one with a single seat gets a result. */
export function noteResults(games) {
  for (const { id, tokens, standing, playedAt } of games) {
    const known = results.read(id);
    const seats = Object.keys(tokens).map(Number);
    if (standing?.practice) {
      if (known && !known.practice) saveResult({ ...known, id, practice: true });
    } else if (!known && standing?.winner != null && seats.length === 1 && !getNews(id).isCounted) {
      const { game = DEFAULT_GAME, sides, winner, seating } = standing;
      const won = sides[winner].seats.includes(seats[0]) && !seating?.resigned?.includes(seats[0]);
      const rated = ratedAs(id, seats[0], standing);
      saveResult({ id, at: playedAt, seat: seats[0], won, ...(game !== DEFAULT_GAME && { game }), ...(rated && { rated }) });
    }
  }
}

/** @param {Result} result */
export function saveResult(result) {
  results.write(result, result.id);
}

/** @returns {Result[]} Those of one game, oldest first, without practice games. */
export function listResults(game = DEFAULT_GAME) {
  return results
    .ids()
    .map((id) => ({ ...results.read(id), id }))
    .filter(({ at, seat, practice }) => Number.isFinite(at) && Number.isInteger(seat) && !practice)
    .filter((result) => (result.game ?? DEFAULT_GAME) === game)
    .sort((a, b) => a.at - b.at);
}
