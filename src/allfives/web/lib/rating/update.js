// What one game against CPUs does to a rating: ratings/model.py and openskill's Plackett-Luce step, for one person.

import { DRIFT, LEVEL_POINTS, LOWEST, SPREADS, START_SIGMA, WIDEST_GAP } from "./scale.js";

/** @import {Rated} from "./rated.js" */
/** @typedef {{mu: number, sigma: number}} Rating */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @type {(game: string, sides: unknown[][]) => number | undefined} */
export const spreadAt = (game, sides) => SPREADS[game]?.[sides.map(({ length }) => length).join("v")];

/** @type {(game: string, rating: Rating, rated: Rated) => Rating} */
export function afterGame(game, { mu, sigma }, { sides, won }) {
  const spread = Number(spreadAt(game, sides));
  const own = sides.findIndex((side) => side.includes(null));
  const points = sides.map((side) => side.map((level) => (level === null ? mu : LEVEL_POINTS[game][level])));
  const others = points.filter((_, side) => side !== own);
  const asOne = spread * Math.log(sum(others.map((side) => Math.exp(sum(side) / spread))));
  // openskill adds the drift to everyone: to a CPU partner, and to the opponents taken as one.
  const width = Math.sqrt(spread ** 2 + sigma ** 2 + (sides[own].length + 1) * DRIFT ** 2);
  const chance = 1 / (1 + Math.exp((asOne - sum(points[own])) / width));
  const variance = sigma ** 2 + DRIFT ** 2;
  return {
    mu: withinLimits(mu, mu + (variance * (Number(won) - chance)) / width, others.flat(), won),
    sigma: Math.min(Math.sqrt(variance * (1 - (variance * chance * (1 - chance)) / width ** 2)), START_SIGMA),
  };
}

/** @type {(old: number, next: number, rivals: number[], won: boolean) => number} */
function withinLimits(old, next, rivals, won) {
  if (won) return Math.min(Math.max(next, old + 1), Math.max(old, Math.max(...rivals) + WIDEST_GAP));
  return Math.max(old > Math.min(...rivals) - WIDEST_GAP ? Math.min(next, old - 1) : next, LOWEST);
}
