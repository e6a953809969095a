// Stores what Home last heard of each game, apart from its standing.

import { VersionedStore } from "./versioned-store.js";

/**
 * Times are in milliseconds since 1970.
 * @typedef {object} News
 * @property {number} [heardAt]
 * @property {number} [changedAt] When Home last found that the game had moved on.
 * @property {string | null} [tableProblem] The code with which the server could not show the table.
 * @property {{code: string, tokens: string[]} | null} [seatProblem] Why these tokens have no seat there.
 * @property {{id: string, seat: number} | null} [rematch] One that is waiting for this browser, and who asked for it.
 * @property {boolean} [putOff] Whether the player has answered "Not now" to it.
 * @property {string} [offered] The seat's token that was last offered to a profile.
 * @property {string | null} [inProfile] The id of the profile that took the game in.
 * @property {boolean} [isCounted] Whether its result left this device with an earlier profile.
 * @property {boolean} [isSlow] Whether it is played over days.
 */

const store = new VersionedStore("news:");

/** @type {(id: string) => News} */
export const getNews = (id) => ({ ...store.read(id) });

/** @type {(id: string, changes: News) => void} */
export function saveNews(id, changes) {
  store.write({ ...getNews(id), ...changes }, id);
}

/** @param {string} id */
export function forgetNews(id) {
  store.erase(id);
}
