// Asks for the profile's games, and puts them among this browser's, so that Home lists them and they open in their seat.

import { isLocal } from "../../lib/local-ids.js";
import { getNews, saveNews } from "../../lib/storage/news.js";
import { BY_PROFILE, getProfile } from "../../lib/storage/profile.js";
import { getGame, getName, noteSummary, saveGame, saveName } from "../../lib/storage/store.js";
import { isUnlisted } from "../../lib/storage/unlisted.js";
import { askProfile, NO_NAME, saveProfile } from "../../net/profile/own.js";
import { seatProblem } from "../home/status.js";
import { isOrWasSought } from "../play/lobby.js";
import { showTurns } from "./turns.js";

/** @import {ProfileGame, ProfilePage} from "./types.js" */

/** @type {(query: string) => Promise<ProfilePage>} Also takes in the name, the face, and whose turn it is. */
export async function loadProfile(query) {
  const before = getProfile();
  const page = await askProfile("GET", `?${query}`);
  const [own, { id, name, face }] = [getProfile(), page];
  // A name or a face that was saved meanwhile is newer than this reply.
  if (own && JSON.stringify(own) === JSON.stringify(before)) {
    // A name that was typed here, and has yet to be sent, stays.
    if (name !== own.name && (getName() || NO_NAME) === own.name) saveName(name === NO_NAME ? "" : name);
    saveProfile({ ...own, id, name, face });
  }
  showTurns(page.waiting);
  return page;
}

/** @type {(games: ProfileGame[]) => string[]} Returns the ids of those that are now up to date in this browser. */
export function storeGames(games) {
  return games.filter(storeGame).map(({ table }) => table);
}

/** @param {ProfileGame} shown */
function storeGame(shown) {
  const { table: id, seat, seats, seq } = shown;
  // A seat that a rematch keeps has yet to be taken.
  if (isLocal(id) || !shown.held || seats[seat].kind === "reserved") return false;
  const known = getGame(id);
  // Play someone lists its table only once the game begins.
  if (!known && (isUnlisted(id) || (shown.phase === "waiting" && isOrWasSought(id)))) return false;
  const game = known ?? { id, hostToken: null, tokens: {}, playedAt: shown.changed_at * 1000, standing: null };
  if (!Object.keys(game.tokens).length || seatProblem(game)) saveGame({ ...game, tokens: { [seat]: BY_PROFILE } });
  const seen = game.standing?.seq ?? -1;
  if (seq < seen) return true;
  noteSummary(id, { ...shown, holds: [seat] });
  const [token] = Object.values(getGame(id)?.tokens ?? {});
  const changedAt = seq > seen ? shown.changed_at * 1000 : getNews(id).changedAt;
  const held = { offered: token, inProfile: getProfile()?.id };
  saveNews(id, { heardAt: Date.now(), changedAt, tableProblem: null, isSlow: shown.pace === "slow", ...held });
  return true;
}
