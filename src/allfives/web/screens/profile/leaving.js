// Exporting the profile, signing this device out of it, and deleting it.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { navigate } from "../../lib/router.js";
import { saveFile } from "../../lib/save-file.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { closeSheet } from "../../lib/sheet.js";
import { saveNews } from "../../lib/storage/news.js";
import { getProfile } from "../../lib/storage/profile.js";
import { listGames, removeGame, saveName } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { toast } from "../../lib/toast.js";
import { ApiError, request } from "../../net/api.js";
import { getSeatTokens, linkHost } from "../../net/handover.js";
import { askProfile, forgetProfile, orNull } from "../../net/profile/own.js";
import { turnPushOff } from "../../net/push.js";
import { hasOthers, isInProfile, isOver, seatsOf } from "../home/status.js";
import { loadProfile, storeGames } from "./games.js";
import { aside, button, once, problemLine, row, sheet } from "./parts.js";
import { removeCards } from "./sync/cards.js";
import { sync } from "./sync/index.js";
import { isSynced } from "./sync/reconcile.js";
import { forgetState } from "./sync/state.js";

/** @import {Game} from "../../lib/storage/store.js" */
/** @import {Devices} from "./load-devices.js" */

export async function exportProfile() {
  await sync();
  const text = JSON.stringify(await askProfile("GET", "/export"), null, 1);
  await saveFile(new File([text], "allfives-profile.json", { type: "application/json" }));
}

/** @param {Devices} all Whether the profile cannot be opened again once this device leaves it. */
export const isOnlyWayIn = ({ devices, phrase_made_at: phraseAt }) => devices.length === 1 && phraseAt === null;

/**
 * Takes the profile's things off this device, or the next profile here would take them in.
 * @param {(game: Game) => boolean} stays
 */
function clearDevice(stays) {
  for (const game of listGames()) {
    if (!stays(game)) removeGame(game.id);
    else if (isOver(game)) saveNews(game.id, { isCounted: true, offered: Object.values(game.tokens)[0] });
  }
  const everything = new VersionedStore("");
  for (const key of everything.ids().filter(isSynced)) everything.erase(key);
  saveName("");
  forgetState();
  forgetProfile("read");
}

/** @param {Game} game Whether signing out would lose it, or a seat in it. */
function isOnlyHere(game) {
  if (isLocal(game.id)) return !isInProfile(game.id);
  return !isOver(game) && (!isInProfile(game.id) || seatsOf(game).length > 1);
}

/** The host's own token leaves with the game, so their seat gets the controls. */
async function keepHostControls() {
  for (const game of listGames()) {
    if (!game.hostToken || isLocal(game.id) || isOver(game) || !hasOthers(game) || isOnlyHere(game)) continue;
    await request("GET", `/api/tables/${game.id}`).then(linkHost).catch(orNull);
  }
}

async function endPush() {
  const profile = getProfile();
  if (profile) await turnPushOff(profile).catch(() => {});
}

/** Also takes a browser's own games and progress off it, if it has no profile. */
export async function signOut() {
  if (!getProfile()) return clearDevice(({ id }) => isLocal(id));
  const { devices } = await askProfile("GET", "/devices");
  await keepHostControls();
  await endPush();
  await askProfile("DELETE", `/devices/${devices.find((device) => device.is_this)?.id}`);
  const uploaded = listGames().filter((game) => isLocal(game.id) && !isOnlyHere(game));
  removeCards();
  clearDevice(isOnlyHere);
  if (!uploaded.length) return;
  const eraser = await import("../../lib/storage/erase-local.js").catch(() => null);
  for (const { id } of uploaded) await eraser?.eraseLocalGame(id);
}

/**
 * Makes a job that syncs, and that fails once if the sync does. The player can then go on all the same.
 * @param {() => void} onFailed For changing the button's words.
 */
export function saveFirst(onFailed) {
  let isTold = false;
  return async () => {
    const problem = await sync();
    if (!problem || isTold) return;
    isTold = true;
    onFailed();
    guardLastTap();
    throw new ApiError(0, "not_saved", `${problem} What has not reached your profile would be lost.`);
  };
}

export async function confirmSignOut() {
  const isLast = isOnlyWayIn(await askProfile("GET", "/devices"));
  const problem = problemLine();
  const save = saveFirst(() => (confirm.textContent = "Sign out anyway"));
  async function leave() {
    await save();
    await signOut();
    toast("This device is signed out.");
    navigate("/");
  }
  const confirm = button("danger", once(leave, problem), "Sign out");
  sheet("Sign out of this device?", [
    el("p", {}, "Your games, scorecards, results and progress leave this device, and stay in your profile."),
    listGames().some(isOnlyHere) && aside("A game that only this device can open stays here."),
    isLast &&
      el(
        "p",
        { class: "profile-problem" },
        "No other device has your profile, and it has no recovery phrase. You could never open it again.",
      ),
    problem,
    row(button("", closeSheet, "Stay"), confirm),
  ]);
}

export function confirmDeletion() {
  const problem = problemLine();
  async function erase() {
    // Once the profile is gone, only a seat's own token opens it.
    storeGames((await loadProfile("unfinished=true&limit=100")).games);
    await getSeatTokens();
    await endPush();
    await askProfile("DELETE", "");
    clearDevice((game) => isLocal(game.id) || !isOver(game));
    toast("Your profile is deleted.");
    navigate("/");
  }
  sheet("Delete your profile?", [
    el(
      "p",
      {},
      "Its name, ratings, history, results and progress are deleted from the server and from this device. This can’t be undone.",
    ),
    aside(
      "Your other devices are signed out. The games themselves stay, with the name that you played under, and so do scorecards. You can finish your games on this device.",
    ),
    button("quiet", once(exportProfile, problem), "Export it first"),
    problem,
    row(button("", closeSheet, "Keep it"), button("danger", once(erase, problem), "Delete it")),
  ]);
}
