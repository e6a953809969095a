// The lobby's requests, and this browser's note of the seat at which it waits.

import { randomHex } from "../../lib/hex.js";
import { BY_PROFILE } from "../../lib/storage/profile.js";
import { forgetEvidence } from "../../lib/storage/shuffle-evidence.js";
import { getGame, getName, removeGame } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { ApiError, request } from "../../net/api.js";
import { takeSeat } from "../../net/seating.js";
import { DEFAULT_NAME } from "../../net/start-game.js";
import { leaveBeforeDeal } from "../room/giving-up.js";

/** @typedef {{id: string, commitment: string}} Offer A table to sit down at. */
/**
 * It is not among the stored games until its game begins. `isLeft` is set once any tab has begun to give it up.
 * @typedef {{game: string, id: string, token: string, isLeft?: boolean}} Place
 */

/** Every tab shares it, so that a second one waits at the same seat. */
const store = new VersionedStore("seek");

/** The tables that this page has left. @type {Set<string>} */
const left = new Set();

/** @returns {Place | null} */
export function getPlace() {
  const place = store.read();
  return [place?.game, place?.id, place?.token].every((text) => typeof text === "string") ? place : null;
}

/** @param {string} id Whether a search waits at that table, or did. A reply from before it left still shows its seat. */
export const isOrWasSought = (id) => getPlace()?.id === id || left.has(id);

export const forgetPlace = () => store.erase();

/** @param {Place} place Whether no tab of this browser has given it up. */
export function isKept({ token }) {
  const stored = getPlace();
  return stored?.token === token && !stored.isLeft;
}

/** @type {(error: unknown, code: string) => boolean} */
const isRefusal = (error, code) => error instanceof ApiError && error.code === code;

/** @type {(lobby: import("../../games/parts.js").Lobby, waiting?: string) => Promise<Offer>} */
export function askForTable({ rules, cpus }, waiting) {
  return request("POST", "/api/lobby", { body: { rules, players: cpus("").length + 1, waiting } });
}

/** @type {(game: string, table: Offer) => Promise<Place | null>} Null if others took the seats first. */
export async function sitAt(game, table) {
  const before = getPlace();
  // The token is stored first, so that after a reload in mid-request the same seat is asked for again.
  const isAgain = before?.id === table.id && before.token !== BY_PROFILE;
  const place = { game, id: table.id, token: isAgain ? before.token : randomHex(24) };
  store.write(place);
  try {
    await takeSeat(table, { name: getName() || DEFAULT_NAME, chosen: place.token });
  } catch (error) {
    if (isRefusal(error, "table_full")) {
      forgetEvidence(table.id);
      return null;
    }
    if (!isRefusal(error, "already_seated")) throw error;
    store.write(Object.assign(place, { token: BY_PROFILE }));
  }
  return place;
}

/** @param {{id: string, token?: string}} place Gives the view, or null if the seat or the table is gone. */
export function lookAt({ id, token }) {
  return request("GET", `/api/tables/${id}`, { token }).catch((error) => {
    if (error instanceof ApiError && [401, 404].includes(error.status)) return null;
    throw error;
  });
}

/**
 * Whether one of this browser's stored games has a seat at the table. One whose seat has gone is removed: another
 * tab can store a seat from a reply that was sent just before it was given up.
 * @param {string} id
 */
export async function isSeatedAt(id) {
  const game = getGame(id);
  const [token] = Object.values(game?.tokens ?? {});
  if (!token) return false;
  // A host's own token opens the room, with or without a seat.
  if (game?.hostToken || (await lookAt({ id, token }))?.seat !== undefined) return true;
  removeGame(id);
  return false;
}

/** @param {Place} place Returns false if the game began first. */
export async function leave(place) {
  // Another device of the profile took that seat, and may still be waiting at it.
  if (place.token === BY_PROFILE) return true;
  if (isKept(place)) store.write({ ...place, isLeft: true });
  if (!(await leaveBeforeDeal(place))) return false;
  left.add(place.id);
  removeGame(place.id);
  return true;
}
