// Loads a game's scorecard. The default game's comes with the screens, so that its cards need no more files.

import { game as defaultGame } from "../../games/fives/card/index.js";
import { gameNameOf } from "../../games/index.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { withStyles } from "../../lib/styles.js";
import { setGameOf } from "./games.js";

/** @import {CardGame} from "../../card/game.js" */
/** @import {HasRules} from "./games.js" */

/** @type {Record<string, () => Promise<{game: CardGame}>>} */
const GAMES = {
  [DEFAULT_GAME]: async () => ({ game: defaultGame }),
  "texas-42": () => withStyles(import("../../games/texas42/card/index.js")),
};

/** @param {HasRules} card */
export const gameName = ({ rules }) => gameNameOf(`${rules}`) ?? DEFAULT_GAME;

/** @type {(name: string) => Promise<CardGame | null>} Null if its code could not be fetched. */
export async function loadGame(name) {
  try {
    return (await GAMES[name]()).game;
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

/** @param {HasRules} card Resolves to whether `gameOf` now has its game. */
export async function loadGameOf(card) {
  const game = await loadGame(gameName(card));
  if (game) setGameOf(card, game);
  return game !== null;
}
