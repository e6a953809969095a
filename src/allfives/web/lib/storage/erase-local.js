// Erases the events of games and scorecards that live on this device.

import { toast } from "../toast.js";
import { eraseStreams, StorageError } from "./event-log.js";
import { helped } from "./helped.js";
import { origins } from "./review-origins.js";

/** @param {string} id Its reviews go too, since they hold its record. */
export async function eraseLocalGame(id) {
  const reviews = origins.ids().filter((each) => origins.read(each)?.table === id);
  if (!(await erase([id, ...reviews.map((review) => `review:${review}`)]))) return;
  reviews.forEach((each) => origins.erase(each));
  helped.erase(id);
}

/** @param {string[]} ids */
export const eraseLocalCards = (ids) => erase(ids.map((id) => `card:${id}`));

/** @param {string[]} streams */
async function erase(streams) {
  try {
    await eraseStreams(streams);
    return true;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    toast("It is off the list, but it could not be erased from this browser’s storage.");
    return false;
  }
}
