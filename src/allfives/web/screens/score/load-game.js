// Loads a card's game. The default game's comes with the screens, so that its cards need no more files.

import { game as defaultGame } from "../../games/fives/card/index.js";
import { addPart, gameNameOf } from "../../games/index.js";
import { partOrNull } from "../../games/not-fetched.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { setGameOf } from "./games.js";

/** @import {HasRules} from "./games.js" */

addPart(DEFAULT_GAME, "card", defaultGame);

/** @param {HasRules} card */
export const gameName = ({ rules }) => gameNameOf(`${rules}`) ?? DEFAULT_GAME;

/** @param {HasRules} card Resolves to whether `gameOf` now has its game. */
export async function loadGameOf(card) {
  const game = await partOrNull(gameName(card), "card");
  if (game) setGameOf(card, game);
  return game !== null;
}
