// The profile's work behind every screen of a server's app: finding or making it, syncing, and watching for a turn.

import { here, pathHere } from "../../lib/address.js";
import { isLocal } from "../../lib/local-ids.js";
import { navigate, screenSignal } from "../../lib/router.js";
import { getEnding, getProfile } from "../../lib/storage/profile.js";
import { holdsSeat, listGames } from "../../lib/storage/store.js";
import { askProfile, ensureProfile, orNull, recoverProfile } from "../../net/profile/own.js";
import { findOwnSeat } from "../../net/profile/seats.js";
import { hasOthers, isOver } from "../home/status.js";
import { loadProfile } from "./games.js";
import { hasPlayToKeep, sync, syncChanges } from "./sync/index.js";
import { showTurns } from "./turns.js";

const ASK_EVERY_MS = 30_000;

let isStarted = false;

/** Called after each screen is shown. */
export async function keepUp() {
  if (isStarted) return void (await Promise.all([keepChanges(), askTurns()]));
  isStarted = true;
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : refresh()));
  addEventListener("online", refresh);
  addEventListener("profile", () => (getProfile() ? syncChanges() : showTurns([])));
  setInterval(tick, ASK_EVERY_MS);
  const had = getProfile();
  await refresh();
  const profile = getProfile();
  if (!had || !profile) return;
  // The cookie lasts 400 days from when it was last set.
  await askProfile("POST", "/remember").catch(orNull);
  if (globalThis.Notification?.permission !== "granted") return;
  (await import("../../net/push.js").catch(() => null))?.renewPush(profile);
}

async function refresh() {
  if (!getProfile() && (await recoverProfile().catch(orNull))) await returnToSeat();
  await makeIfNeeded();
  await Promise.all([sync(), askTurns()]);
}

async function leave() {
  await Promise.all([keepChanges(), hasGamesWithPeople() && askTurns()]);
}

async function tick() {
  const isAtTable = here().pathname.startsWith("/t/");
  await Promise.all([isAtTable || keepChanges(), (hasGamesWithPeople() || !document.hidden) && askTurns()]);
}

const hasGamesWithPeople = () => listGames().some((game) => !isOver(game) && hasOthers(game));

async function keepChanges() {
  await makeIfNeeded();
  await syncChanges();
}

/** Once a profile has ended here, only a new game makes another. The profile's own screen asks first. */
async function makeIfNeeded() {
  if (!getProfile() && !getEnding() && here().pathname !== "/profile" && hasPlayToKeep()) await ensureProfile();
}

/** Home asks by itself while it is in view. */
async function askTurns() {
  if (getProfile() && (document.hidden || here().pathname !== "/")) await loadProfile("limit=1").catch(orNull);
}

/** A table that was opened before the profile came back shows no seat. */
async function returnToSeat() {
  const [, id] = /^\/t\/([\w-]+)$/.exec(pathHere()) ?? [];
  const screen = screenSignal();
  if (!id || isLocal(id) || holdsSeat(id)) return;
  if ((await findOwnSeat(id)) && !screen.aborted) navigate(pathHere());
}
