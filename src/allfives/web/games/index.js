// Every game that the table can show. A game's code and style sheets are fetched only when it is asked for.

import { withStyles } from "../lib/styles.js";

/** @typedef {import("../table/game.js").Game<any>} Game */
/** @typedef {{presets: string[], load: () => Promise<Game>, loaded?: Game}} Entry */

/** @type {Record<string, Entry>} By a view's `game`. */
const GAMES = {
  fives: {
    presets: ["all-fives", "five-up", "muggins", "cutthroat", "bones", "partners"],
    load: async () => (await import("./fives/game.js")).fives,
  },
  "texas-42": {
    presets: ["texas-42", "social-42"],
    load: async () => (await import("./texas42/game.js")).texas42,
  },
};

/** @param {string} rules In notation, which starts with a preset. Undefined if no game has that preset. */
export const gameNameOf = (rules) =>
  Object.keys(GAMES).find((name) => GAMES[name].presets.includes(rules.split(" ")[0]));

/** @type {(rules: string) => Entry | undefined} */
const entryOf = (rules) => GAMES[gameNameOf(rules) ?? rules];

/** @type {import("../table/game.js").GameOf} */
export const gameOf = (rules) => /** @type {Game} */ (entryOf(rules)?.loaded);

/**
 * @param {string} rules In notation, or a game's name.
 * @returns {Promise<Game>} Rejects with a TypeError if its files could not be fetched.
 */
export async function loadGame(rules) {
  const entry = entryOf(rules);
  if (!entry) throw new TypeError(`This page has no game for "${rules}".`);
  return (entry.loaded ??= await withStyles(entry.load()));
}
