// Puts a table's pace into words, and offers a message when it is the player's turn in a slow game.

import { el } from "../../lib/dom.js";
import { getProfile } from "../../lib/storage/profile.js";
import { loadOrSay } from "../../lib/styles.js";

/** @typedef {Pick<import("#api").AnyView, "pace" | "turn_seconds">} Paced */

/** @param {number} seconds */
export function timeInWords(seconds) {
  if (seconds % 60) return `${seconds} seconds`;
  return seconds === 60 ? "1 minute" : `${seconds / 60} minutes`;
}

/** @param {Paced} paced "Timed, 30 seconds a turn". */
export function paceName({ pace, turn_seconds: seconds }) {
  return pace === "timed" ? `Timed, ${timeInWords(seconds ?? 0)} a turn` : pace === "slow" ? "Slow" : "Relaxed";
}

/** What each pace means for someone who does not play. @type {Record<string, string>} */
export const PACE_RULES = {
  relaxed: "No clock. If someone leaves or stalls, the others can let a CPU stand in.",
  timed: "If your time runs out, a CPU plays for you until you come back.",
  slow: "Take days over a turn: close the page, and come back. Whoever keeps the game waiting for 14 days loses it.",
};

/** @param {Paced} paced */
export const paceLine = (paced) =>
  el("p", { class: "pace-line" }, el("b", {}, `${paceName(paced)}. `), PACE_RULES[paced.pace]);

/** Its code is fetched only now. It stays empty for a player with no profile. */
export function turnMessages() {
  const [place, profile] = [el("div", { class: "turn-messages" }), getProfile()];
  if (profile) {
    loadOrSay(import("../../net/push-switch.js")).then((code) => code && place.append(code.pushSwitch(profile)));
  }
  return place;
}
