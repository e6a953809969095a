// Lets one tab at a time make a profile.

import { getProfile } from "../../lib/storage/profile.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";

/** Without Web Locks, as over plain HTTP, a tab that is making a profile leaves a note for this long. */
const CLAIM_MS = 5000;
const CHECK_MS = 40;

const claim = new VersionedStore("profile-claim");

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
export async function oneTabAtATime(work) {
  // Where storage is forbidden, so are locks.
  const canLock = await navigator.locks?.query().catch(() => null);
  if (canLock) {
    return navigator.locks.request("allfives-profile", async (lock) => {
      // What another tab has just stored can take a moment to show in this one.
      if (lock && canLock.held?.some(({ name }) => name === lock.name)) await pause(CHECK_MS);
      return work();
    });
  }
  const mine = { by: Math.random(), at: 0 };
  do {
    while (!getProfile() && Math.abs(Date.now() - claim.read()?.at) < CLAIM_MS) await pause(CHECK_MS);
    claim.write({ ...mine, at: Date.now() });
    await pause(CHECK_MS);
  } while (!getProfile() && (claim.read() ?? mine).by !== mine.by);
  return work().finally(() => claim.erase());
}
