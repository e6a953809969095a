// Brings the profile to a new seat, and finds a seat that the profile took on another device.

import { isLocal } from "../../lib/local-ids.js";
import { BY_PROFILE, getProfile } from "../../lib/storage/profile.js";
import { holdsSeat } from "../../lib/storage/store.js";
import { ApiError } from "../api.js";
import { clearSeatNote } from "../handover.js";
import { findSeat, saveSeats } from "../seating.js";
import { askProfile, ensureProfile, orNull } from "./own.js";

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
  const found = !isLocal(id) && (await findSeat(id, BY_PROFILE).catch(orNull));
  if (!found || !Object.keys(found.tokens).length) return false;
  if (!holdsSeat(id)) saveSeats(id, [found]);
  clearSeatNote(id);
  return true;
}
