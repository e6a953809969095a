// The devices that use the profile, each of which can be cut off.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { closeSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { askProfile } from "../../net/profile/own.js";
import { confirmSignOut } from "./leaving.js";
import { loadDevices } from "./load-devices.js";
import { openPhraseSheet } from "./other-device.js";
import { aside, button, dayOf, fill, once, problemLine, row, sheet } from "./parts.js";

/** @import {Devices} from "./load-devices.js" */
/** @typedef {Devices["devices"][number]} Device */

export function deviceList() {
  const element = el("div", { class: "profile-part" });
  const refresh = () =>
    fill(element, async () => {
      const all = await loadDevices();
      const ordered = [...all.devices].sort((a, b) => Number(b.is_this) - Number(a.is_this) || b.seen_at - a.seen_at);
      return [el("ul", { class: "profile-list" }, ...ordered.map((device) => deviceRow(device, all, refresh)))];
    });
  refresh();
  return { element, refresh };
}

/** @param {number} seconds Since 1970. The time of day tells apart two devices of one kind that came on one day. */
const timeOf = (seconds) => `${dayOf(seconds)} at ${new Date(seconds * 1000).toLocaleTimeString([], { timeStyle: "short" })}`;

/** @type {(device: Device, all: Devices, onChange: () => void) => HTMLElement} */
function deviceRow(device, all, onChange) {
  const label = device.label || "A device";
  const about = device.is_this ? "This device" : `Added ${timeOf(device.made_at)} · last used ${dayOf(device.seen_at)}`;
  const end = device.is_this
    ? button("quiet", once(confirmSignOut), "Sign out")
    : button(
        "quiet",
        () => confirmCutOff(device, all, onChange),
        "Cut off",
        el("span", { class: "visually-hidden" }, ` ${label}`),
      );
  const words = el(
    "span",
    { class: "profile-main" },
    el("b", { class: "profile-names" }, label, " "),
    el("small", {}, about),
  );
  return el("li", { class: "profile-row" }, icon("phone"), words, end);
}

/** @type {(device: Device, all: Devices, onChange: () => void) => void} */
function confirmCutOff({ id, label, made_at: madeAt }, { phrase_made_at: phraseAt }, onChange) {
  const problem = problemLine();
  async function cutOff() {
    const after = await askProfile("DELETE", `/devices/${id}`);
    dialog.close();
    onChange();
    if (phraseAt === null || after.phrase_made_at !== null) return toast("That device is cut off.");
    const toPhrase = once(async () => {
      await openPhraseSheet();
      notice.close();
    });
    const notice = sheet("That device is cut off", [
      el("p", {}, "Your recovery phrase has stopped working too, in case that device knew it."),
      row(button("", closeSheet, "Not now"), button("primary", toPhrase, "Make a new one")),
    ]);
  }
  const dialog = sheet("Cut off that device?", [
    el(
      "p",
      {},
      el("b", {}, label || "A device"),
      `, added ${timeOf(madeAt)}, will no longer open your profile or play your games.`,
    ),
    phraseAt !== null && aside("Your recovery phrase may stop working too, in case that device knows it."),
    problem,
    row(button("", closeSheet, "Keep it"), button("danger", once(cutOff, problem), "Cut it off")),
  ]);
}
