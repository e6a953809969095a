// Asks, in one request, how all of the profile's unfinished games stand.

import { getNews } from "../../lib/storage/news.js";
import { getGame, listGames } from "../../lib/storage/store.js";
import { findOwnSeat } from "../../net/profile/seats.js";
import { loadProfile, storeGames } from "../profile/games.js";
import { isAnnounced } from "../profile/turns.js";
import { isOver, statusOf } from "./status.js";

const MOST_GAMES = 50;
/** Of the older games in which it is the player's turn, and which this browser has never seen. */
const FOUND_AT_ONCE = 3;

/** @returns {Promise<Set<string>>} The games that need no other request. */
export async function askProfileGames() {
  const { games, waiting, next } = await loadProfile(`unfinished=true&limit=${MOST_GAMES}`);
  const settled = new Set(storeGames(games));
  if (!next) return settled;
  // Of a game beyond the page, only whose turn it is can be told.
  for (const game of listGames()) {
    const isRight = (statusOf(game, false).kind === "calling") === waiting.includes(game.id);
    if (getNews(game.id).inProfile && !isOver(game) && isRight) settled.add(game.id);
  }
  const unseen = waiting.filter((id) => !getGame(id) && isAnnounced(id) && !games.some(({ table }) => table === id));
  for (const id of unseen.slice(0, FOUND_AT_ONCE)) if (await findOwnSeat(id)) settled.add(id);
  return settled;
}
