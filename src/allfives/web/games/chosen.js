// The game that this browser's owner plays. Home, New table, Learn and Keep score open at it.

import { DEFAULT_GAME } from "../lib/storage/store.js";
import { VersionedStore } from "../lib/storage/versioned-store.js";
import { isGame } from "./index.js";

const store = new VersionedStore("chosen-game");

/** @returns {string} One of the listed games. */
export function getChosenGame() {
  const game = store.read();
  return typeof game === "string" && isGame(game) ? game : DEFAULT_GAME;
}

/** @param {string} game */
export function saveChosenGame(game) {
  if (game !== getChosenGame()) store.write(game);
}
