// The button "Play someone". Its code is fetched at the tap.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { loadOrSay } from "../../lib/styles.js";
import { reasonFor } from "../../net/api.js";

/** @type {(game: () => string, onFailure: (reason: string) => void) => HTMLElement} */
export function playSomeoneButton(game, onFailure) {
  const button = el("button", { type: "button", class: "button home-friend" }, icon("globe"), "Play someone");
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    const chosen = game();
    try {
      await (await loadOrSay(import("../room/lobby/seek.js")))?.playSomeone(chosen);
    } catch (error) {
      onFailure(reasonFor(error));
    } finally {
      button.removeAttribute("aria-disabled");
    }
  });
  return button;
}
