// Asks a host who gave no name for one, so that friends are told who invited them.

import { el } from "../../lib/dom.js";
import { checkName } from "../../lib/name-check.js";
import { cleanName } from "../../lib/names.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";

/** @param {string} name Whether net/start-game.js made it up. The server numbers a second "Player". */
export const isDefaultName = (name) => /^Player( \d| \(\d\))?$/.test(name);

/**
 * A name is also sent when its box is left, or the room is: the last friend may sit down at any moment.
 * The form stays afterwards, since hiding it would move the Share button from under a click.
 * @param {(name: string) => Promise<unknown>} send
 * @param {AbortSignal} signal Aborted when the room is left.
 * @param {string} [purpose]
 */
export function hostNameForm(send, signal, purpose = "for the invitation") {
  const input = el("input", { id: "host-name", class: "field", autocomplete: "nickname", enterkeyhint: "done" });
  const button = el("button", { class: "button", type: "submit", "aria-live": "polite" }, "Save");
  let sent = "";
  async function save() {
    const name = cleanName(input.value);
    if (!name || name === sent || !input.checkValidity()) return;
    sent = name;
    try {
      await send(name);
      button.textContent = "Saved";
    } catch (error) {
      sent = "";
      toast(reasonFor(error));
    }
  }
  input.addEventListener("input", () => (button.textContent = "Save"));
  input.addEventListener("change", save);
  signal.addEventListener("abort", save);
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    save();
  };
  return el(
    "form",
    { class: "room-card room-form room-name", hidden: true, onsubmit },
    el("label", { for: input.id }, "Your name ", el("small", {}, purpose)),
    el("div", {}, input, button),
    checkName(input),
  );
}
