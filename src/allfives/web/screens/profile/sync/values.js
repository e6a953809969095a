// Keeps results, progress and named rules the same in this browser and in its profile.

import { getProfile } from "../../../lib/storage/profile.js";
import { readAllValues, watchValues, writeAllValues } from "../../../lib/storage/versioned-store.js";
import { ApiError } from "../../../net/api.js";
import { askProfile, saveProfile } from "../../../net/profile/own.js";
import { VALUE_VERSION } from "../../home/backup/contents.js";
import { hashOf, isSynced, takeIn, toSend } from "./reconcile.js";
import { getState, saveState, STATE_KEY } from "./state.js";

/** @import {Sent} from "./reconcile.js" */

const VALUES_A_REQUEST = 50;
/** Other devices would have to change a value this often while it is being sent. */
const MOST_REFUSALS = 5;

let mayDiffer = true;
watchValues((key) => (mayDiffer ||= isSynced(key)));

/** @returns {Promise<string[]>} The keys that changed in this browser. */
export async function fetchValues() {
  const { id, version, values } = await askProfile("GET", `/values?since=${getState().since}`);
  return followMerge(id) ? fetchValues() : store(values, version);
}

/** It reads and hashes every value, so it does that only if one has been written since it last found nothing. */
export function hasValuesToSend() {
  mayDiffer &&= Object.keys(toSend(readAllValues(), getState().known)).length > 0;
  return mayDiffer;
}

/** @returns {Promise<string[]>} The keys that changed in this browser, where another device had changed them first. */
export async function sendValues() {
  const changed = [];
  for (let round = 0; round < MOST_REFUSALS; round++) {
    const unsent = Object.entries(toSend(readAllValues(), getState().known));
    /** @type {Sent} */
    const theirs = {};
    for (let start = 0; start < unsent.length; start += VALUES_A_REQUEST) {
      const batch = unsent.slice(start, start + VALUES_A_REQUEST);
      const reply = await askProfile("PUT", "/values", { values: Object.fromEntries(batch) }).catch((error) => {
        // Until a value changes again, the profile would refuse the same request.
        if (error.code === "profile_full") mayDiffer = false;
        throw error;
      });
      if (followMerge(reply.id)) return [...(await fetchValues()), ...(await sendValues())];
      noteSent(batch, reply);
      Object.assign(theirs, reply.refused);
    }
    if (!Object.keys(theirs).length) break;
    changed.push(...store(theirs));
  }
  return changed;
}

/** @type {(batch: [string, Sent[string]][], reply: {stored: Record<string, number>, refused: Sent}) => void} */
function noteSent(batch, { stored, refused }) {
  const { known } = getState();
  for (const [key, { value }] of batch) {
    if (key in stored) known[key] = [stored[key], hashOf(value)];
    // A database that was restored from a backup has older versions than this browser has seen.
    else if (refused[key]?.version < known[key]?.[0]) delete known[key];
  }
  saveState({ known });
}

/** @param {string} id From a reply. Returns whether the profile has become part of another. */
function followMerge(id) {
  const profile = getProfile();
  if (!profile || profile.id === id) return false;
  saveProfile({ ...profile, id });
  return true;
}

/** @type {(sent: Sent, since?: number) => string[]} The values and the note that they were seen are stored together. */
function store(sent, since) {
  const [state, values] = [getState(), readAllValues()];
  if (Number(values.get(STATE_KEY)?.version) > VALUE_VERSION) {
    throw new ApiError(0, "newer_release", "A newer allfives has synced this browser.");
  }
  const { changes, known } = takeIn(values, state.known, sent);
  const value = { ...state, known, since: since ?? state.since };
  try {
    writeAllValues(new Map([...changes, [STATE_KEY, { version: VALUE_VERSION, value }]]));
  } catch {
    throw new ApiError(0, "storage_blocked", "This browser’s storage is full or blocked.");
  }
  return [...changes.keys()];
}
