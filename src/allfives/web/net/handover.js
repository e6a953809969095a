// Keeps this browser's seats right as they move between devices, and remembers why it lost one.

import { randomHex } from "../lib/hex.js";
import { isLocal } from "../lib/local-ids.js";
import { BY_PROFILE, getProfile, tokenToSend } from "../lib/storage/profile.js";
import { getGame, listGames, removeGame, saveGame } from "../lib/storage/store.js";
import { VersionedStore } from "../lib/storage/versioned-store.js";
import { ApiError, hadNoReply, request } from "./api.js";
import { resumeSeat, retryWhileOffline } from "./seating.js";

/** @import {Game} from "../lib/storage/store.js" */
/** @typedef {"seat_moved" | "seat_handed_back" | "given_away" | "left" | "link_used"} Loss */
/**
 * @typedef {object} SeatNote
 * @property {Loss} [lost]
 * @property {string} [token] One that this browser has offered for a seat. It is stored first, in case no reply comes.
 * @property {string} [request] The id under which the other players are asked to accept that token.
 */

const notes = new VersionedStore("seat-note:");

/** @type {(id: string) => SeatNote} */
export function getSeatNote(id) {
  return Object.fromEntries(Object.entries(notes.read(id) ?? {}).filter(([, value]) => typeof value === "string"));
}

/** @type {(id: string, changes: SeatNote) => void} */
export const addSeatNote = (id, changes) => notes.write({ ...getSeatNote(id), ...changes }, id);

/** @param {string} id */
export const clearSeatNote = (id) => notes.erase(id);

/** @type {(error: unknown) => Loss} Why a token was refused. Any other error is thrown again. */
export function lossIn(error) {
  if (!(error instanceof ApiError && error.status === 401)) throw error;
  return error.code === "seat_moved" || error.code === "seat_handed_back" ? error.code : "given_away";
}

/** @param {string} id The same one is offered until it is accepted. */
function offerToken(id) {
  const { token = randomHex(24) } = getSeatNote(id);
  addSeatNote(id, { token });
  return token;
}

/** @type {(id: string, token: string) => Promise<string>} A token to pass on, which is never the profile's. */
export async function seatTokenFor(id, token) {
  if (token !== BY_PROFILE) return token;
  // The seat may have got a token since. On a shared device, any other token is another player's.
  const [stored = token, another] = Object.values(getGame(id)?.tokens ?? {});
  return stored !== BY_PROFILE && !another ? stored : cutOffOthers(id, token);
}

/** Gives each unfinished game that only the profile's token opens a seat token, which works without the profile. */
export async function getSeatTokens() {
  for (const { id, tokens, standing } of listGames()) {
    if (standing?.winner != null || !Object.values(tokens).includes(BY_PROFILE)) continue;
    try {
      // A request with no retries shows first that the server is there.
      await request("GET", `/api/tables/${id}`, { token: BY_PROFILE });
      await seatTokenFor(id, BY_PROFILE);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (hadNoReply(error)) return;
    }
  }
}

/**
 * Replaces a seat's token with one that only this browser has, and returns that.
 * @param {string} id
 * @param {string} token
 */
export async function cutOffOthers(id, token) {
  const body = { token: offerToken(id) };
  // On the word of the profile's token, the seat stays in the profile.
  const seat = await profileSeat(id);
  const isOwn = seat !== undefined && seat === (await request("GET", `/api/tables/${id}`, { token })).seat;
  const options = { token: isOwn ? BY_PROFILE : token, body };
  await retryWhileOffline(() => request("POST", `/api/tables/${id}/new-token`, options));
  await storeNewToken(id, token, body.token);
  clearSeatNote(id);
  return body.token;
}

/** @param {string} id The seat that the profile's token opens there, if any. */
async function profileSeat(id) {
  if (!getProfile() || isLocal(id)) return undefined;
  return (await request("GET", `/api/tables/${id}`, { token: BY_PROFILE }).catch((error) => void lossIn(error)))?.seat;
}

/** @type {(id: string, old: string, token: string) => Promise<void>} Also at each rematch that this browser sits at. */
async function storeNewToken(id, old, token) {
  const { seat, seats, rematch } = await resumeSeat(id, token);
  const game = getGame(id);
  // The host's own token ends with their seat's, and the new one has the controls.
  if (game && seat !== undefined && seats[seat].host) saveGame({ ...game, hostToken: null });
  if (!rematch || !Object.values(getGame(rematch.id)?.tokens ?? {}).includes(old)) return;
  // The seat may have been given away there.
  await storeNewToken(rematch.id, old, token).catch(lossIn);
}

/** @type {(id: string, seat: number) => Promise<void>} Asks the other players to hand a seat back. */
export async function askForSeat(id, seat) {
  const asked = await request("POST", `/api/tables/${id}/seat-requests`, { body: { seat, token: offerToken(id) } });
  addSeatNote(id, { request: asked.id });
}

/** @type {(id: string) => Promise<boolean>} Takes up the seat, if the token that was offered has been accepted. */
export async function takeOfferedSeat(id) {
  const { token } = getSeatNote(id);
  if (!token) return false;
  try {
    await resumeSeat(id, token);
  } catch (error) {
    // A token that was accepted and then replaced cannot be offered again.
    if (lossIn(error) !== "given_away") notes.write({ lost: lossIn(error) }, id);
    return false;
  }
  clearSeatNote(id);
  return true;
}

/**
 * Forgets the tokens that the server no longer takes.
 * @param {string} id
 * @returns {Promise<Loss | null>} Why, if there were any.
 */
export async function dropRefusedTokens(id) {
  await takeOfferedSeat(id);
  /** @type {(token: string) => Promise<Loss | null>} */
  const lossOf = (token) => request("GET", `/api/tables/${id}`, { token }).then(() => null, lossIn);
  const { tokens = {}, hostToken = null } = getGame(id) ?? {};
  const asked = [...Object.values(tokens), ...(hostToken ? [hostToken] : [])];
  const answers = await Promise.all(asked.map(lossOf));
  const losses = new Map(asked.map((token, at) => [token, answers[at]]));
  // Another device of the profile may have replaced the seat's token.
  const kept = answers.some((loss) => loss && loss !== "given_away") ? await profileSeat(id) : undefined;
  // It is read again, since another tab may have stored a new token meanwhile.
  const game = getGame(id);
  if (!game) return null;
  if (kept !== undefined && losses.get(game.tokens[kept])) game.tokens[kept] = BY_PROFILE;
  const lost = Object.values(game.tokens).map((token) => losses.get(token)).find(Boolean) ?? null;
  if (!keepTokens(game, (token) => !losses.get(token)) && lost) addSeatNote(id, { lost });
  return lost;
}

/** @type {(id: string, seat: number) => Promise<void>} Gives up a seat before the game. */
export async function leaveRoom(id, seat) {
  const token = getGame(id)?.tokens[seat];
  // The token is refused if the seat has already been left.
  const leave = () => request("POST", `/api/tables/${id}/leave`, { token });
  const view = await retryWhileOffline(leave).catch((error) => void lossIn(error));
  const game = getGame(id);
  // If the game began first, a stand-in has the seat, and the token can take it back.
  if (!game || (view && view.phase !== "waiting")) return;
  if (!keepTokens(game, (each) => each !== token)) addSeatNote(id, { lost: "left" });
}

/** @type {(game: Game, keep: (token: string) => boolean) => number} The seats left. */
function keepTokens(game, keep) {
  const kept = Object.entries(game.tokens).filter(([, token]) => keep(token));
  const hostToken = game.hostToken && keep(game.hostToken) ? game.hostToken : null;
  if (kept.length || hostToken) saveGame({ ...game, tokens: Object.fromEntries(kept), hostToken });
  else removeGame(game.id);
  return kept.length;
}

/** @param {import("#api").AnyView} view If this browser made the table, its first seat gets the host's controls. */
export async function linkHost({ id, seats }) {
  const { tokens = {}, hostToken } = getGame(id) ?? {};
  const [token] = Object.values(tokens);
  if (!hostToken || !token || seats.some((seat) => seat.host)) return;
  await request("POST", `/api/tables/${id}/host`, { token: hostToken, body: { token: tokenToSend(token) } });
}
