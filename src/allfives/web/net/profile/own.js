// Makes this device's profile, finds it again after the browser has forgotten it, and notices when it is gone.

import { SITE } from "../../lib/site.js";
import { getNews, saveNews } from "../../lib/storage/news.js";
import { BY_PROFILE, ENDED, getProfile, profileStore, saveEnding } from "../../lib/storage/profile.js";
import { getName, listGames, removeGame, saveGame, saveName } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { toast } from "../../lib/toast.js";
import { ApiError, request, requestUnchecked } from "../api.js";
import { DEFAULT_NAME } from "../start-game.js";
import { deviceLabel } from "./device-label.js";
import { oneTabAtATime } from "./tab-lock.js";

/** @import {Body, Known, Method, Reply} from "#api" */
/** @import {Profile} from "../../lib/storage/profile.js" */

/** A server needs a name, so a player who has given none has this one. */
export const NO_NAME = DEFAULT_NAME;
/** A game waits no longer than this for a profile. */
const PATIENCE_MS = 2500;

const pens = new VersionedStore("score-pen:");

/** @type {Promise<Profile | null> | null} */
let making = null;
/** @type {Promise<Profile | null> | null} */
let recovering = null;

/** @type {(error: unknown) => null} For work that can be left to a later time. A bug is thrown again. */
export function orNull(error) {
  if (error instanceof ApiError) return null;
  throw error;
}

/** @param {Profile | null} profile Stores it, and tells this page with the event `profile` on the window. */
export function saveProfile(profile) {
  const before = getProfile();
  if (JSON.stringify(profile) === JSON.stringify(before)) return;
  // A merge keeps the token and changes the id.
  if (profile && profile.token === before?.token && profile.id !== before.id) {
    for (const { id } of listGames()) if (getNews(id).inProfile === before.id) saveNews(id, { inProfile: profile.id });
  }
  if (profile) profileStore.write(profile);
  else profileStore.erase();
  dispatchEvent(new Event("profile"));
}

/**
 * Makes a profile if this device has none. It never rejects for want of a server, and never takes long.
 * @param {string} [name] For a new profile, if the player has stored none.
 * @returns {Promise<Profile | null>} Null with no server, or if it could not be made in time.
 */
export async function ensureProfile(name) {
  if (SITE.standalone || getProfile()) return getProfile();
  making ??= oneTabAtATime(async () => (await recoverProfile()) ?? make(getName() || name || NO_NAME))
    .catch(orNull)
    .finally(() => (making = null));
  const patience = AbortSignal.timeout(PATIENCE_MS);
  await Promise.race([making, new Promise((resolve) => patience.addEventListener("abort", resolve))]);
  return getProfile();
}

/** @param {string} name */
async function make(name) {
  const { id, token } = await request("POST", "/api/profiles", { body: { name, device: deviceLabel() } });
  // Another tab may have signed in meanwhile.
  if (!getProfile()) adopt({ id, token, name, face: null });
  return getProfile();
}

/** @returns {Promise<Profile | null>} The stored profile, or the one that the server's cookie names. A page asks once. */
export async function recoverProfile() {
  if (getProfile()) return getProfile();
  recovering ??= request("POST", "/api/profiles/remembered")
    .then(async ({ id, token }) => {
      if (!id || !token) return null;
      const { name, face } = await request("GET", `/api/profiles/${id}?limit=1`, { token });
      if (!getProfile()) adopt({ id, token, name, face });
      return null;
    })
    .catch((error) => {
      recovering = null;
      throw error;
    });
  await recovering;
  return getProfile();
}

/** @param {Profile} profile Makes it this device's. */
export function adopt(profile) {
  if (profile.name !== NO_NAME) saveName(profile.name);
  saveProfile(profile);
  askProfile("POST", "/remember").catch(orNull);
}

/**
 * Sends a request to one of the profile's routes. If the token is refused, the profile is forgotten.
 * @template {Method} M
 * @template {string} R
 * @param {M} method
 * @param {Known<M, R, `/api/profiles/id${R}`>} route It follows the profile's id.
 * @param {Body<M, `/api/profiles/id${R}`>} [body]
 * @returns {Promise<Reply<M, `/api/profiles/id${R}`>>}
 */
export async function askProfile(method, route, body) {
  const profile = getProfile();
  if (!profile) throw new ApiError(401, "no_profile", "This device has no profile.");
  const { id, token } = profile;
  try {
    const reply = await requestUnchecked(method, `/api/profiles/${id}${route}`, { token, body });
    // What was asked of one profile must not be stored under the next.
    if (getProfile()?.token !== token) throw new ApiError(409, "other_profile", "This device has changed profile.");
    return reply;
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "wrong_token")) throw error;
    // Where the body holds another token, it may be that one which is refused.
    if (Object.hasOwn(body ?? {}, "token")) {
      await askProfile("GET", "?limit=1");
      throw error;
    }
    if (getProfile()?.token === token) {
      forgetProfile("unread");
      toast(`${ENDED} You can go on playing.`);
    }
    throw new ApiError(401, "no_profile", ENDED);
  }
}

/** @param {"read" | "unread"} ending Forgets the profile, and the seats and pens that only it could use. */
export function forgetProfile(ending) {
  saveEnding(ending);
  for (const id of pens.ids()) if (pens.read(id)?.token === BY_PROFILE) pens.erase(id);
  for (const game of listGames().filter(({ tokens }) => Object.values(tokens).includes(BY_PROFILE))) {
    const others = Object.entries(game.tokens).filter(([, token]) => token !== BY_PROFILE);
    if (others.length) saveGame({ ...game, tokens: Object.fromEntries(others) });
    else removeGame(game.id);
  }
  recovering = Promise.resolve(null);
  saveProfile(null);
}
