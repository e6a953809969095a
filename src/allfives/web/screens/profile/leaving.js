// Exporting the profile, signing this device out of it, and deleting it.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { navigate } from "../../lib/router.js";
import { saveFile } from "../../lib/save-file.js";
import { closeSheet } from "../../lib/sheet.js";
import { getProfile } from "../../lib/storage/profile.js";
import { listGames, removeGame, saveName } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { toast } from "../../lib/toast.js";
import { ApiError } from "../../net/api.js";
import { askProfile, forgetProfile } from "../../net/profile/own.js";
import { turnPushOff } from "../../net/push.js";
import { isOver } from "../home/status.js";
import { aside, button, once, problemLine, row, sheet } from "./parts.js";
import { sync } from "./sync/index.js";
import { isSynced } from "./sync/reconcile.js";
import { forgetState } from "./sync/state.js";

/** @import {Devices} from "./devices.js" */

export async function exportProfile() {
  await sync();
  const text = JSON.stringify(await askProfile("GET", "/export"), null, 1);
  await saveFile(new File([text], "allfives-profile.json", { type: "application/json" }));
}

/** @param {Devices} all Whether the profile cannot be opened again once this device leaves it. */
export const isOnlyWayIn = ({ devices, phrase_made_at: phraseAt }) => devices.length === 1 && phraseAt === null;

/**
 * Takes the profile's things off this device, or the next profile here would take them in.
 * @param {(game: import("../../lib/storage/store.js").Game) => boolean} stays
 */
function clearDevice(stays) {
  for (const game of listGames()) if (!isLocal(game.id) && !stays(game)) removeGame(game.id);
  const everything = new VersionedStore("");
  for (const key of everything.ids().filter(isSynced)) everything.erase(key);
  saveName("");
  forgetState();
  forgetProfile("read");
}

async function endPush() {
  const profile = getProfile();
  if (profile) await turnPushOff(profile).catch(() => {});
}

/** Also takes a browser's own games and progress off it, if it has no profile. */
export async function signOut() {
  if (!getProfile()) return clearDevice(() => false);
  const { devices } = await askProfile("GET", "/devices");
  await endPush();
  await askProfile("DELETE", `/devices/${devices.find((device) => device.is_this)?.id}`);
  clearDevice(() => false);
}

export async function confirmSignOut() {
  const isLast = isOnlyWayIn(await askProfile("GET", "/devices"));
  const problem = problemLine();
  async function leave() {
    if (!(await sync()))
      throw new ApiError(0, "not_saved", "What is here could not be saved to your profile first. Try again.");
    await signOut();
    toast("This device is signed out.");
    navigate("/");
  }
  sheet("Sign out of this device?", [
    el("p", {}, "Your games, results and progress leave this device, and stay in your profile."),
    isLast &&
      el(
        "p",
        { class: "profile-problem" },
        "No other device has your profile, and it has no recovery phrase. You could never open it again.",
      ),
    problem,
    row(button("", closeSheet, "Stay"), button("danger", once(leave, problem), "Sign out")),
  ]);
}

export function confirmDeletion() {
  const problem = problemLine();
  async function erase() {
    await endPush();
    await askProfile("DELETE", "");
    clearDevice((game) => !isOver(game));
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
      "Your other devices are signed out. The games themselves stay, with the name that you played under, and so do scorecards.",
    ),
    button("quiet", once(exportProfile, problem), "Export it first"),
    problem,
    row(button("", closeSheet, "Keep it"), button("danger", once(erase, problem), "Delete it")),
  ]);
}
