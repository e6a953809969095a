// A rating with its uncertainty, where that lies among the CPU's levels, and a graph of how it has moved.

import { el, svg } from "../../lib/dom.js";
import { LEVEL_POINTS } from "../../lib/rating/scale.js";
import { useStyles } from "../../lib/styles.js";

useStyles("screens/profile/rating.css");

/** @typedef {{rating: number, uncertainty: number}} Point */
/** @typedef {[name: string, rating: number]} Level */

/** Rating points of room above and below the line and the levels. */
const MARGIN = 40;
/** The least distance between two levels' names, in hundredths of the graph's height. */
const LABEL_GAP = 11;

/** @type {(game: string) => Level[]} From the weakest. */
const levelsOf = (game) => Object.entries(LEVEL_POINTS[game] ?? {}).sort(([, a], [, b]) => a - b);

/**
 * @param {string} title
 * @param {string} game
 * @param {Point & {provisional: boolean, games: number}} now
 */
export function ratingHead(title, game, { rating, uncertainty, provisional, games }) {
  const figure = el(
    "p",
    { class: "rating-figure" },
    el("b", {}, rating),
    el("span", { "aria-hidden": "true" }, " ± "),
    el("span", { class: "visually-hidden" }, ", give or take "),
    uncertainty,
  );
  const played = `${games.toLocaleString()} rated ${games === 1 ? "game" : "games"}`;
  const words = provisional
    ? `Still settling, after ${played}.`
    : `${amongLevels(rating, levelsOf(game))}, after ${played}.`;
  return el("div", { class: "rating-head" }, el("h3", {}, title), figure, el("p", { class: "rating-words" }, words));
}

/** @type {(rating: number, levels: Level[]) => string} */
function amongLevels(rating, levels) {
  const [under, over] = [levels.findLast(([, at]) => at <= rating), levels.find(([, at]) => at > rating)];
  if (under?.[1] === rating) return `Level with ${under[0]}`;
  return under && over ? `Between ${under[0]} and ${over[0]}` : under ? `Above ${under[0]}` : `Below ${over?.[0]}`;
}

/** @type {(game: string, points: Point[]) => HTMLElement} `points` are oldest first, and there is at least one. */
export function ratingGraph(game, points) {
  const levels = levelsOf(game);
  const ratings = points.map(({ rating }) => rating);
  // The wide band of the first games may be cut off, but today's never is.
  const { rating: last, uncertainty } = points[points.length - 1];
  const all = [...ratings, last - uncertainty, last + uncertainty, ...levels.map(([, at]) => at)];
  const [low, high] = [Math.min(...all) - MARGIN, Math.max(...all) + MARGIN];
  const y = (/** @type {number} */ rating) => Math.min(Math.max((100 * (high - rating)) / (high - low), 0), 100);
  const drawn = points.length > 1 ? points : [points[0], points[0]];
  /** @type {(sign: number) => string[]} Along the rating, or an edge of its band. */
  const along = (sign) =>
    drawn.map((point, at) => `${(100 * at) / (drawn.length - 1)},${y(point.rating + sign * point.uncertainty)}`);
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { class: "rating-band", points: [...along(1), ...along(-1).reverse()].join(" ") }),
    ...levels.map(([, at]) => svg("path", { class: "rating-level", d: `M0 ${y(at)}H100` })),
    svg("polyline", { class: "rating-line", points: along(0).join(" ") }),
    svg("path", { class: "rating-now", d: `M100 ${y(last)}h.01` }),
  );
  let above = -Infinity;
  const names = [...levels].reverse().map(([name, at]) => {
    const label = el("span", {}, `${name} `, el("small", {}, at));
    label.style.top = `${(above = Math.max(y(at), above + LABEL_GAP))}%`;
    return label;
  });
  const range = `Lowest ${Math.min(...ratings)}, highest ${Math.max(...ratings)}.`;
  const course =
    points.length > 1 ? `from ${ratings[0]} after your first rated game to ${last} now. ${range}` : `${last}.`;
  const label = `Graph of your rating: ${course} The CPU’s levels: ${levels.map((level) => level.join(" ")).join(", ")}.`;
  return el("div", { class: "rating-graph", role: "img", "aria-label": label }, picture, el("div", {}, ...names));
}
