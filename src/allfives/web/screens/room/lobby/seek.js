// Finds a table with a stranger.

import { saveChosenGame } from "../../../games/chosen.js";
import { notFetched, partOrNull } from "../../../games/not-fetched.js";
import { navigate } from "../../../lib/router.js";
import { getName } from "../../../lib/storage/store.js";
import { ApiError, requestUnchecked } from "../../../net/api.js";
import { sit } from "../../../net/seating.js";

/** @param {string} game Sits down at a listed table with its standard rules, and opens it. */
export async function playSomeone(game) {
  saveChosenGame(game);
  const lobby = await partOrNull(game, "lobby");
  if (!lobby) throw new ApiError(0, "offline", notFetched(game));
  const table = await requestUnchecked("POST", "/api/lobby", { body: { rules: lobby.rules } });
  await sit(table, { name: getName() || "Player" });
  navigate(`/t/${table.id}`);
}
