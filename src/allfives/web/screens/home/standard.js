// Says how well a player chooses: against the CPU's levels, and against last month.

/** @import {Result} from "../../lib/storage/results.js" */
/** @typedef {Result & {loss: number, choices: number}} Scored */
/** @typedef {Scored & {levels: Record<string, number>}} Compared It has the loss of every level. */

const LEVELS = ["easy", "medium", "hard", "expert"];

export const MONTH_MS = 30 * 24 * 3600 * 1000;
/** With fewer games than this in the month, older ones make up the number. */
const FEWEST_AVERAGED = 10;
const FEWEST_CHOICES = 30;
const SURE_CHOICES = 100;
/** Within this share of the way to the next level, a player is about as good as a level. */
const NEAR = 0.35;
const FEWEST_COMPARED = 5;
/** By chance alone, a gap of this many standard errors is seen in about one month of twenty, with five games in each. */
const STANDARD_ERRORS = 2.3;

/** @type {<G>(games: G[], value: (game: G) => number) => number} */
const sum = (games, value) => games.reduce((all, game) => all + value(game), 0);

/** @type {(game: Scored, usual: Record<string, number>) => Compared[]} Empty if a level's loss cannot be told. */
function withEveryLevel(game, usual) {
  const losses = LEVELS.map((level) => {
    const known = game.levels?.[level];
    return [level, typeof known === "number" ? known : usual[level] * game.choices];
  });
  return losses.every(([, loss]) => Number.isFinite(loss)) ? [{ ...game, levels: Object.fromEntries(losses) }] : [];
}

/** @param {Scored[]} games */
export const lossPerChoice = (games) => sum(games, ({ loss }) => loss) / sum(games, ({ choices }) => choices);

/** @type {<G extends Scored>(games: G[], now: number) => G[]} Those that the figure and its sentence are about. */
export function recentGames(games, now) {
  return games.filter(({ at }, place) => at > now - MONTH_MS || place >= games.length - FEWEST_AVERAGED);
}

/** @type {(results: Scored[], now: number, usual: Record<string, number>) => string} Of one game, oldest first. */
export function standardInWords(results, now, usual) {
  const games = results.flatMap((result) => withEveryLevel(result, usual));
  const recent = recentGames(games, now);
  const choices = sum(recent, (game) => game.choices);
  if (choices < FEWEST_CHOICES) return "After a few more games, this will say which CPU level you choose like.";
  const start = choices < SURE_CHOICES ? "So far, you choose" : "You choose";
  return `${start} ${levelInWords(recent)}${changeInWords(games, now)}.`;
}

/** @param {Compared[]} games */
function levelInWords(games) {
  const own = sum(games, ({ loss }) => loss);
  const losses = LEVELS.map((level) => sum(games, (game) => game.levels[level]));
  // The strongest level that gave up as much or more. In a few games, a weaker level may have done better than it.
  const beaten = losses.findLastIndex((loss) => loss >= own);
  if (beaten < 0) {
    const step = Math.max(losses[0] - losses[1], losses[0] / 4);
    return own - losses[0] <= NEAR * step ? "about as well as easy" : "less well than easy";
  }
  const [level, next] = LEVELS.slice(beaten);
  const way = next ? (losses[beaten] - own) / (losses[beaten] - losses[beaten + 1]) : 0;
  if (way > NEAR && way < 1 - NEAR) return `at a level between ${level} and ${next}`;
  return `about as well as ${way <= NEAR ? level : next}`;
}

/** @type {(games: Compared[], now: number) => string} The last 30 days against the 30 before, if both have enough games. */
function changeInWords(games, now) {
  const months = [0, 1].map((ago) => games.filter(({ at }) => Math.max(Math.floor((now - at) / MONTH_MS), 0) === ago));
  if (months.some((month) => month.length < FEWEST_COMPARED)) return "";
  const [present, last] = months.map(share);
  const gap = last.value - present.value;
  if (Math.abs(gap) > STANDARD_ERRORS * Math.sqrt(present.variance + last.variance)) {
    return gap > 0 ? ", and better than last month" : ", but not as well as last month";
  }
  return ", with no clear change from last month";
}

/**
 * The player's loss as a share of what the two weakest levels would have lost, so that a change of rules or of target
 * does not pass for a change of skill. Its variance is that of a ratio, with games as the samples.
 * @param {Compared[]} games
 */
function share(games) {
  const yardstick = (/** @type {Compared} */ { levels }) => levels.easy + levels.medium;
  const whole = sum(games, yardstick);
  const value = sum(games, ({ loss }) => loss) / whole;
  const squares = sum(games, (game) => (game.loss - value * yardstick(game)) ** 2);
  return { value, variance: (squares * games.length) / (games.length - 1) / whole ** 2 };
}
