// Brings the profile to a new seat, and finds a seat that the profile took on another device.

import { isLocal } from "../../lib/local-ids.js";
import { BY_PROFILE, getProfile } from "../../lib/storage/profile.js";
import { holdsSeat, listGames } from "../../lib/storage/store.js";
import { ApiError, request } from "../api.js";
import { clearSeatNote, getSeatNote } from "../handover.js";
import { findSeat, saveSeats } from "../seating.js";
import { askProfile, ensureProfile, orNull } from "./own.js";

const EARLIER_GAMES = 5;

/**
 * Sits down with the profile or, if there is none or the server refuses it, without.
 * @type {<T>(name: string | undefined, sit: (profile?: string) => Promise<T>) => Promise<T>}
 */
export async function sitWithProfile(name, sit) {
  const profile = await ensureProfile(name);
  try {
    return await sit(profile?.token);
  } catch (error) {
    if (!profile || !(error instanceof ApiError && error.code === "wrong_token")) throw error;
    await askProfile("GET", "?limit=1").catch(orNull);
    if (getProfile()?.token === profile.token) throw error;
    return sit((await ensureProfile(name))?.token);
  }
}

/** @param {string} id A table's. Returns whether the profile has a seat there, which is then stored. */
export async function findOwnSeat(id) {
  const view = !isLocal(id) && (await request("GET", `/api/tables/${id}`, { token: BY_PROFILE }).catch(orNull));
  if (!view || (view.is_rematch && (await followsSharedGame(id)))) return false;
  const isSeated = view.seat !== undefined;
  if (!isSeated && getSeatNote(id).lost === "left") return false;
  // A rematch may be keeping a seat for the profile.
  const found = isSeated
    ? { view, tokens: { [Number(view.seat)]: BY_PROFILE } }
    : await findSeat(id, BY_PROFILE).catch(orNull);
  if (!found || !Object.keys(found.tokens).length) return false;
  if (!holdsSeat(id)) saveSeats(id, [found]);
  clearSeatNote(id);
  return true;
}

/** @param {string} id The table's screen then takes all of this device's seats at once, and not only the profile's. */
async function followsSharedGame(id) {
  const shared = listGames().filter((game) => !isLocal(game.id) && Object.keys(game.tokens).length > 1);
  const recent = shared.sort((a, b) => b.playedAt - a.playedAt).slice(0, EARLIER_GAMES);
  const views = await Promise.all(recent.map((game) => request("GET", `/api/tables/${game.id}`).catch(orNull)));
  return views.some((view) => view?.rematch?.id === id);
}
