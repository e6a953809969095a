// The rating against the CPUs that a browser works out for itself, from the results of games played on the device.

import { LEVEL_POINTS, PROVISIONAL_ABOVE, START, START_SIGMA } from "./scale.js";
import { afterGame, spreadAt } from "./update.js";

/** @import {Rated} from "./rated.js" */

/**
 * @param {string} game
 * @param {{id: string, at: number, practice?: boolean, rated?: Rated | null}[]} results That game's, in any order.
 * @returns The `points` are oldest first, with `at` in seconds, as a server gives them.
 */
export function localRating(game, results) {
  let now = { mu: START, sigma: START_SIGMA };
  const points = [];
  for (const { id, at, practice, rated } of [...results].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1))) {
    if (practice || !canRate(game, rated)) continue;
    now = afterGame(game, now, rated);
    points.push({ at: at / 1000, table: id, ...shown(now) });
  }
  return { ...shown(now), games: points.length, points };
}

/**
 * @param {string} game
 * @param {Parameters<typeof localRating>[1]} results
 * @param {string} id A table's.
 * @returns The rating as that table's game left it, and the change. Null if it did not count.
 */
export function localChange(game, results, id) {
  const { points } = localRating(game, results);
  const at = points.findIndex(({ table }) => table === id);
  return at < 0 ? null : { rating: points[at], change: points[at].rating - (points[at - 1]?.rating ?? START) };
}

/** @param {import("./update.js").Rating} rating */
function shown({ mu, sigma }) {
  const uncertainty = Math.round(1.96 * sigma);
  return { rating: Math.round(mu), uncertainty, provisional: uncertainty > PROVISIONAL_ABOVE };
}

/** @type {(game: string, rated: any) => rated is Rated} It may be damaged, or name a newer release's level. */
function canRate(game, rated) {
  const { sides, won } = rated ?? {};
  if (!Array.isArray(sides) || !sides.every(Array.isArray) || !spreadAt(game, sides)) return false;
  const others = sides.flat().filter((level) => typeof level !== "string" || !Object.hasOwn(LEVEL_POINTS[game], level));
  return typeof won === "boolean" && others.length === 1 && others[0] === null;
}
