// Remembers which of a game's puzzles this browser has solved.

import { DEFAULT_GAME, idFor } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";

const store = new VersionedStore("puzzles-solved");

/** @returns {Set<string>} */
export function solved(game = DEFAULT_GAME) {
  const ids = store.read(idFor(game));
  return new Set(Array.isArray(ids) ? ids : []);
}

/** @param {string} id */
export function noteSolved(id, game = DEFAULT_GAME) {
  store.write([...solved(game).add(id)], idFor(game));
}
