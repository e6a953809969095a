// Brings this browser and its profile into step. Whatever fails is done at the next attempt.

import { isLocal } from "../../../lib/local-ids.js";
import { cleanName, nameProblem } from "../../../lib/names.js";
import { getProfile } from "../../../lib/storage/profile.js";
import { noteResults } from "../../../lib/storage/results.js";
import { getName, holdsSeat, listGames } from "../../../lib/storage/store.js";
import { unlist } from "../../../lib/storage/unlisted.js";
import { readAllValues } from "../../../lib/storage/versioned-store.js";
import { reasonFor } from "../../../net/api.js";
import { askProfile, saveProfile } from "../../../net/profile/own.js";
import { partsOf } from "../../home/backup/contents.js";
import { loadProfile, storeGames } from "../games.js";
import { cardsToSend, fetchCards, sendCards } from "./cards.js";
import { gamesToSend, sendRecords, sendSeats } from "./games.js";
import { toSend } from "./reconcile.js";
import { getState, saveState } from "./state.js";
import { fetchValues, hasValuesToSend, sendValues } from "./values.js";

/** How many of the profile's games, finished or not, a new device lists on Home. */
const NEWEST_GAMES = 20;
/** Kinds of value. */
const NOT_WORTH_A_PROFILE = ["level", "unlisted"];

let work = Promise.resolve("");

/** Whether this browser holds anything that a profile would keep. */
export function hasPlayToKeep() {
  const hasValues = Object.keys(toSend(readAllValues(), {})).some((key) => !NOT_WORTH_A_PROFILE.includes(partsOf(key).kind));
  return hasValues || listGames().some(({ id }) => holdsSeat(id)) || cardsToSend().size > 0;
}

/** @returns {Promise<string>} Why the two are not yet in step, or nothing if they are. */
export const sync = () => inTurn(exchange);

/** The same, but it asks nothing of the server unless this browser has something new. */
export const syncChanges = () => inTurn(async () => (hasChanges() ? exchange() : ""));

/** @param {() => Promise<string>} job */
function inTurn(job) {
  const done = work.then(() => (getProfile() ? job() : ""));
  work = done.catch(() => "");
  return done;
}

/** The name last given on this device, if the profile has another. */
function newName() {
  const name = cleanName(getName());
  return name !== getProfile()?.name && !nameProblem(name) ? name : "";
}

function noteGames() {
  const games = listGames();
  noteResults(games);
  // Another device would have only one of a shared device's seats.
  for (const { id, tokens } of games) if (Object.keys(tokens).length > 1 && !isLocal(id)) unlist(id);
}

function hasChanges() {
  noteGames();
  return !getState().hasGames || newName() || gamesToSend().length || cardsToSend().size || hasValuesToSend();
}

async function exchange() {
  noteGames();
  let problem = "";
  // A step that fails does not stop the rest: with full storage, what is here must still reach the server.
  for (const step of [takeValues, giveValues, sendName, sendSeats, sendCards, takeCards, sendRecords]) {
    await step().catch((error) => (problem = reasonFor(error)));
  }
  return problem;
}

async function takeValues() {
  const changed = await fetchValues();
  // A new result is of a game that ended on another device.
  const lacksGames = !getState().hasGames || changed.some((key) => partsOf(key).kind === "result");
  if (changed.length) announce();
  if (!lacksGames) return;
  storeGames((await loadProfile(`limit=${NEWEST_GAMES}`)).games);
  saveState({ hasGames: true });
  // Home then asks whether any of them has a rematch waiting.
  dispatchEvent(new Event("profile"));
  announce();
}

async function giveValues() {
  if ((await sendValues()).length) announce();
}

async function takeCards() {
  if (await fetchCards()) announce();
}

async function sendName() {
  const name = newName();
  if (!name) return;
  const saved = await askProfile("PATCH", "", { name });
  const profile = getProfile();
  if (profile) saveProfile({ ...profile, ...saved });
}

/** The screens that list what is stored already draw again when another tab changes it. */
const announce = () => dispatchEvent(new Event("storage"));
