// Which games this page has chosen or opened. Only their files are downloaded for playing with no network.

import { DEFAULT_GAME } from "../lib/storage/store.js";

/** A game's code is in its own folder on a server, and has that folder in its name on the static site. */
const GAME_FILE = /\/v-[^/]+\/(?:js\/)?games[/.](\w+)[/.](?!js$|css$)/;

/** @type {Set<string>} By the names of their folders. */
export const gamesInUse = new Set();
/** @type {((game: string) => void)[]} */
const listeners = [];

// Every way to a game loads some of its code, so no screen has to report it. The default game's code comes with the
// app, so loading that is no sign of its use.
new PerformanceObserver((list) => {
  for (const { name } of list.getEntries()) {
    const found = GAME_FILE.exec(name);
    if (found && found[1] !== DEFAULT_GAME) useGame(found[1]);
  }
}).observe({ type: "resource", buffered: true });

/** @param {string} game Its folder. */
export function useGame(game) {
  if (gamesInUse.has(game)) return;
  gamesInUse.add(game);
  for (const listener of listeners) listener(game);
}

/** @param {(game: string) => void} listener Called for each game that comes into use from now on. */
export function onGameInUse(listener) {
  listeners.push(listener);
}
