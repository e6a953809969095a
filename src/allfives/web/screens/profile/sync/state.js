// Stores how far this browser has synced with its profile.

import { getProfile } from "../../../lib/storage/profile.js";
import { VersionedStore } from "../../../lib/storage/versioned-store.js";

/**
 * @typedef {object} SyncState
 * @property {string} [id] The profile's. With another profile, or after a merge, all starts again.
 * @property {number} since The profile's `version` when its values were last fetched.
 * @property {import("./reconcile.js").Known} known
 * @property {string[]} cards The first card of each evening that has been sent or fetched.
 * @property {string[]} [leftOut] Of those, the ones that the profile had no room for.
 * @property {boolean} hasGames Whether the profile's newest games have been put on Home.
 */

export const STATE_KEY = "profile-sync";

const store = new VersionedStore("profile-sync");

/** @returns {SyncState} */
export function getState() {
  const [stored, id] = [store.read(), getProfile()?.id];
  const isSound =
    id && stored?.id === id && Number.isInteger(stored.since) && stored.known && Array.isArray(stored.cards);
  return isSound ? stored : { id, since: 0, known: {}, cards: [], hasGames: false };
}

/** @param {Partial<SyncState>} changes */
export const saveState = (changes) => store.write({ ...getState(), ...changes });

export const forgetState = () => store.erase();
