// The switch that asks for a message when it is the player's turn in a slow game, or says why there can be none.

import { el } from "../lib/dom.js";
import { useStyles } from "../lib/styles.js";
import { reasonFor } from "./api.js";
import { pushObstacle, pushState, turnPushOff, turnPushOn } from "./push.js";

/** @import {Obstacle, Profile, PushState} from "./push.js" */

useStyles("net/push-switch.css");

const NO_SENDER = "This site can’t send you a message when it’s your turn.";
/** @type {Record<Obstacle, string>} */
const WHY_NOT = {
  "no-server": NO_SENDER,
  server: NO_SENDER,
  "plain-http": "This site can’t tell you when it’s your turn, because its address doesn’t start with https.",
  "home-screen": "To be told when it’s your turn, tap Share, then Add to Home Screen, and open the game from there.",
  browser: "This browser can’t tell you when it’s your turn.",
  blocked: "To be told when it’s your turn, allow this site’s notifications in your settings.",
  failed: "This browser couldn’t turn notifications on. Check your connection, and try again.",
};

/** @type {(profile: Profile) => HTMLElement} */
export function pushSwitch(profile) {
  const box = el("input", { type: "checkbox", role: "switch", class: "switch" });
  const row = el("label", {}, "Tell me when it’s my turn", box);
  const note = el("p", { role: "status" });
  let isOn = false;
  let latest = 0;

  /** @param {PushState} state */
  function show(state) {
    box.checked = isOn = state === "on";
    row.hidden = !["on", "off", "failed"].includes(state);
    note.textContent = state === "on" || state === "off" ? "" : WHY_NOT[state];
  }

  /** @type {(change: Promise<PushState>, isTap: boolean) => Promise<void>} */
  async function follow(change, isTap) {
    const number = ++latest;
    try {
      const state = await change;
      if (number === latest) show(state);
      else isOn = state === "on";
    } catch (error) {
      const reason = reasonFor(error);
      if (number !== latest) return;
      box.checked = isOn;
      if (isTap) note.textContent = reason;
    }
  }

  box.addEventListener("change", () => {
    note.textContent = "";
    follow(box.checked ? turnPushOn(profile) : turnPushOff(profile), true);
  });
  show(pushObstacle() ?? "off");
  follow(pushState(profile), false);
  return el("div", { class: "push-switch" }, row, note);
}
