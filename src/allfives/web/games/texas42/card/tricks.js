// Who takes a trick and why, repeated here so that a table can ask with no network.
// Tests check it against rules/trumps.py and `why_taken`.

import { capital, countOf, isNello, isTrump, oneOfSuit, suitName } from "../terms.js";

/** Every trump's name in notation. */
export const TRUMPS = [
  ...["0", "1", "2", "3", "4", "5", "6", "doubles", "none"],
  ...["none-low", "none-suit", "nello", "nello-high", "nello-low", "sevens"],
];
const DOUBLES_ARE_A_SUIT = ["doubles", "none-suit", "nello"];
const ABOVE_ANY_SUIT = 10;

/** @param {string} tile With its higher half first, as all tiles here are. */
const pipsOf = (tile) => Number(tile[0]) + Number(tile[2]);

/** @param {string} tile */
const isDouble = (tile) => tile[0] === tile[2];

/** @param {string} trump In nello the bidder's partner sits out. */
export const tilesInATrick = (trump) => (isNello(trump) ? 3 : 4);

/** @type {(trump: string, tile: string) => string[]} The suits that it belongs to. When led, it calls the first. */
function suitsOf(trump, tile) {
  if (isTrump(tile, trump)) return [trump];
  return isDouble(tile) && DOUBLES_ARE_A_SUIT.includes(trump) ? ["doubles"] : tile.split("-");
}

/** @type {(trump: string, tile: string, called: string) => number} The highest takes the trick, and 0 never can. */
function rank(trump, tile, called) {
  if (trump === "sevens") return 8 - Math.abs(pipsOf(tile) - 7);
  const suit = isTrump(tile, trump) ? trump : called;
  if (!suitsOf(trump, tile).includes(suit)) return 0;
  const ofDouble = suit === "doubles" ? 2 + Number(tile[0]) : trump.endsWith("-low") ? 1 : 9;
  return (suit === trump ? ABOVE_ANY_SUIT : 0) + (isDouble(tile) ? ofDouble : 2 + pipsOf(tile) - Number(suit));
}

/**
 * @param {string} trump
 * @param {string[]} tiles In the order played. There is at least one.
 * @returns {{place: number, points: number, why: string}} Of the tile that takes the trick, or that has it so far.
 */
export function whoTakes(trump, tiles) {
  const [called] = suitsOf(trump, tiles[0]);
  const ranks = tiles.map((tile) => rank(trump, tile, called));
  const place = ranks.indexOf(Math.max(...ranks));
  const best = tiles[place];
  const points = tiles.reduce((total, tile) => total + countOf(tile), 1);
  if (trump === "sevens") {
    const first = pipsOf(best) === 7 ? "the first with" : "the first of those nearest to";
    const which = ranks.lastIndexOf(ranks[place]) > place ? first : "the nearest to";
    return { place, points, why: `${best} is ${which} seven pips.` };
  }
  const suit = isTrump(best, trump) ? trump : called;
  const which = tiles.filter((tile) => suitsOf(trump, tile).includes(suit)).length > 1 ? "highest" : "only";
  const led = called === trump ? "Trumps were led" : `${capital(suitName(called))} were called`;
  const kind = suit === trump ? "trump" : suit === "1" ? "tile of that suit" : oneOfSuit(suit);
  return { place, points, why: `${led}, ${suit === called ? "and" : "but"} ${best} is the ${which} ${kind} played.` };
}
