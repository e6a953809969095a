// Asks how the profile's unfinished games stand: in one request, unless an older one has come to the player's turn.

import { getGame, listGames } from "../../lib/storage/store.js";
import { loadProfile, storeGames } from "../profile/games.js";
import { isAnnounced } from "../profile/turns.js";
import { isInProfile, isOver, statusOf } from "./status.js";

/** @param {import("../../lib/storage/store.js").Game | null} game */
const isCalling = (game) => game !== null && statusOf(game, false).kind === "calling";

/** @returns {Promise<Set<string>>} The games that need no other request. */
export async function askProfileGames() {
  const { games, waiting, next } = await loadProfile("unfinished=true");
  const settled = new Set(storeGames(games));
  if (!next) return settled;

  const sought = new Set(waiting.filter((id) => isAnnounced(id) && !isCalling(getGame(id))));
  for (const { table } of games) sought.delete(table);
  for (let before = /** @type {string | null} */ (next); before && sought.size; ) {
    const page = await loadProfile(`unfinished=true&limit=100&before=${encodeURIComponent(before)}`);
    for (const id of storeGames(page.games.filter(({ table }) => sought.delete(table)))) settled.add(id);
    before = page.next;
  }
  // Of any other game beyond the first page, only whose turn it is can be told.
  for (const game of listGames()) {
    if (isInProfile(game.id) && !isOver(game) && isCalling(game) === waiting.includes(game.id)) settled.add(game.id);
  }
  return settled;
}
