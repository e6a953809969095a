// Takes a seat at a table, and stores its token.

import { randomHex } from "../lib/hex.js";
import { isLocal } from "../lib/local-ids.js";
import { tokenToKeep } from "../lib/seat-token.js";
import { saveNews } from "../lib/storage/news.js";
import { getProfile } from "../lib/storage/profile.js";
import { keepCommitment, noteEntropyGiven } from "../lib/storage/shuffle-evidence.js";
import { getGame, holdsSeat, noteView, saveGame } from "../lib/storage/store.js";
import { ApiError, request } from "./api.js";

const RETRY_DELAYS_MS = [300, 1500, 4000];

/** The tables at which a seat has been taken, and its token has yet to be stored. @type {Set<string>} */
const unsaved = new Set();

/** @type {(table: {id: string, commitment: string}, who: {name: string, seat?: number}) => Promise<void>} */
export async function sit(table, who) {
  saveTokens(table.id, { tokens: await takeSeat(table, who) });
}

/**
 * The commitment is stored before the entropy is sent, so the server cannot pick a secret to suit it.
 * @param {{id: string, commitment: string}} table
 * @param {{name?: string, seat?: number, token?: string, chosen?: string}} who At a rematch, `token` is that of the
 *   game before. `chosen` is the new seat's, from a caller who has stored it and takes no other seat here.
 * @returns {Promise<Record<number, string>>} The token, by its seat, for the caller to store.
 */
export async function takeSeat({ id, commitment }, { token, chosen, ...who }) {
  const { entropy } = keepCommitment(id, commitment);
  // The browser chooses the seat's token, so repeating the request after a lost reply gives the same seat.
  const body = { ...who, entropy, token: chosen ?? randomHex(24) };
  /** @param {string} [profile] */
  async function send(profile) {
    const options = { body: { ...body, profile }, token };
    const reply = await retryWhileOffline(() => request("POST", `/api/tables/${id}/seats`, options));
    // The server gives back the token in the header, which may be the profile's.
    const own = tokenToKeep(reply.token);
    if (profile) saveNews(id, { offered: own, inProfile: getProfile()?.id });
    return { seat: reply.seat, token: own };
  }
  // On a shared device only the first seat is the profile's.
  const isFirst = !isLocal(id) && (chosen !== undefined || (!holdsSeat(id) && !unsaved.has(id)));
  const profiles = isFirst && (await import("./profile/seats.js").catch(() => null));
  const taken = await (profiles ? profiles.sitWithProfile(who.name, send) : send());
  unsaved.add(id);
  noteEntropyGiven(id);
  return { [taken.seat]: taken.token };
}

/** @type {<T>(send: () => Promise<T>) => Promise<T>} */
export async function retryWhileOffline(send) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return send();
}

/**
 * Stores the token of a seat that was taken on another device, or takes the seat that a rematch keeps for it.
 * @param {string} id
 * @param {string} token
 */
export async function resumeSeat(id, token) {
  const found = await findSeat(id, token);
  saveSeats(id, [found]);
  return found.view;
}

/** @typedef {{view: import("#api").AnyView, tokens: Record<number, string>}} FoundSeat `tokens` is empty if it has none. */

/** @type {(id: string, token: string) => Promise<FoundSeat>} As `resumeSeat`, but stores no token. */
export async function findSeat(id, token) {
  const view = await request("GET", `/api/tables/${id}`, { token });
  if (view.seat !== undefined) return { view, tokens: { [view.seat]: token } };
  const isKept = view.seats.some((/** @type {{kind: string}} */ { kind }) => kind === "reserved");
  return { view, tokens: isKept ? await takeSeat(view, { token }) : {} };
}

/** @type {(id: string, seats: FoundSeat[]) => void} All at once: a shared device with one token would show its hand. */
export function saveSeats(id, seats) {
  const tokens = Object.assign({}, ...seats.map((seat) => seat.tokens));
  if (Object.keys(tokens).length) saveTokens(id, { tokens });
  // So that the table opens at the present, and does not play the hand again from its deal.
  for (const { view } of seats) if (view.seat !== undefined) noteView(view);
}

/**
 * Adds tokens to those stored for a table, which also puts the game on Home's list.
 * @param {string} id
 * @param {{tokens?: Record<number, string>, hostToken?: string | null}} added
 */
export function saveTokens(id, { tokens = {}, hostToken }) {
  unsaved.delete(id);
  const game = getGame(id);
  const others = Object.entries(game?.tokens ?? {}).filter(([, token]) => !Object.values(tokens).includes(token));
  saveGame({
    id,
    hostToken: hostToken ?? game?.hostToken ?? null,
    tokens: { ...Object.fromEntries(others), ...tokens },
    playedAt: Date.now(),
    standing: game?.standing ?? null,
  });
}
