// The game that this browser's owner plays. Home, New table, Learn and Keep score open at it.

import { DEFAULT_GAME } from "../lib/storage/store.js";
import { VersionedStore } from "../lib/storage/versioned-store.js";

/** Each game's title, by the name that a view's `game` gives it. @type {Record<string, string>} */
export const GAME_TITLES = { [DEFAULT_GAME]: "All Fives", "texas-42": "Texas 42" };

const store = new VersionedStore("chosen-game");

/** @returns {string} A key of GAME_TITLES. */
export function getChosenGame() {
  const game = store.read();
  return typeof game === "string" && Object.hasOwn(GAME_TITLES, game) ? game : DEFAULT_GAME;
}

/** @param {string} game */
export function saveChosenGame(game) {
  if (game !== getChosenGame()) store.write(game);
}
