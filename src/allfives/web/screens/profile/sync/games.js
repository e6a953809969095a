// Gives the profile the games that it lacks: seats that were taken without it, and games that were played on the device.

import { isLocal } from "../../../lib/local-ids.js";
import { SITE } from "../../../lib/site.js";
import { getNews, saveNews } from "../../../lib/storage/news.js";
import { BY_PROFILE, getProfile } from "../../../lib/storage/profile.js";
import { getGame, listGames } from "../../../lib/storage/store.js";
import { ApiError, offline, requestText } from "../../../net/api.js";
import { askProfile } from "../../../net/profile/own.js";
import { isOver } from "../../home/status.js";

/** @import {Game} from "../../../lib/storage/store.js" */

const TABLES_A_REQUEST = 20;

/** @param {Game} game Of a shared device's seats, the first is the profile's. */
const firstSeat = ({ tokens }) => Object.entries(tokens)[0] ?? [];

/** A game is offered once with each token, so one that belongs to another profile, or to one that ended, stays there. */
export function gamesToSend() {
  return listGames().filter((game) => {
    const [, token] = firstSeat(game);
    const isOffered = Object.values(game.tokens).includes(getNews(game.id).offered ?? "");
    return token && token !== BY_PROFILE && !isOffered && (!isLocal(game.id) || (SITE.engine && isOver(game)));
  });
}

/** @type {(game: Game, isTaken: boolean) => void} */
function noteSent(game, isTaken) {
  if (getGame(game.id)) saveNews(game.id, { offered: firstSeat(game)[1], inProfile: isTaken ? getProfile()?.id : null });
}

/** @param {Game} game In seconds, and never in the future. */
const timeOf = ({ playedAt }) => Math.min(playedAt || Date.now(), Date.now()) / 1000;

export async function sendSeats() {
  const games = gamesToSend().filter(({ id }) => !isLocal(id));
  for (let start = 0; start < games.length; start += TABLES_A_REQUEST) {
    const batch = games.slice(start, start + TABLES_A_REQUEST);
    const tables = batch.map((game) => ({ id: game.id, token: firstSeat(game)[1], joined_at: timeOf(game) }));
    const reply = await askProfile("POST", "/games", { tables });
    batch.forEach((game, place) => noteSent(game, !reply.tables[place].problem));
  }
}

/** Only the engine can write a local game's record, and it is not downloaded just for that. */
export async function sendRecords() {
  const games = gamesToSend().filter(({ id }) => isLocal(id));
  if (!games.length) return;
  const readiness = await import("../../../net/device/readiness.js").catch(() => Promise.reject(offline()));
  if (!(await readiness.isEngineKept())) return;
  for (const game of games) {
    try {
      const record = await requestText(`/api/tables/${game.id}/record`);
      await askProfile("PUT", `/records/${game.id}`, {
        record,
        seat: Number(firstSeat(game)[0]),
        joined_at: timeOf(game),
      });
      noteSent(game, true);
    } catch (error) {
      // A game that is missing or refused must not hold up the others.
      if (!isRefusal(error)) throw error;
      noteSent(game, false);
    }
  }
}

/** @param {unknown} error A proxy's own error page is no refusal, whatever its status. */
function isRefusal(error) {
  if (!(error instanceof ApiError) || error.code === "bad_reply") return false;
  return error.code === "profile_full" || [404, 413, 422].includes(error.status);
}
