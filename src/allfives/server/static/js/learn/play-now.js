// From learning straight to a first game.

import { reasonFor } from "../api.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { navigate } from "../router.js";
import { startGame } from "../start.js";
import { getName } from "../store.js";
import { toast } from "../toast.js";

export function playNowButton() {
  const button = el("button", { type: "button", class: "button primary learn-go", onclick }, icon("play"), "Play now");
  async function onclick() {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    try {
      const me = /** @type {const} */ ({ kind: "person", name: getName() });
      const id = await startGame({ rules: "all-fives", seats: [me, { kind: "cpu", level: "easy" }] });
      if (button.isConnected) navigate(`/t/${id}`);
    } catch (error) {
      button.ariaDisabled = null;
      toast(reasonFor(error));
    }
  }
  return button;
}
