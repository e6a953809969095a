// The player's face and name on Home, which lead to the profile, and the note that a profile has ended.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { ENDED, getEnding, getProfile, saveEnding } from "../../lib/storage/profile.js";
import { nameForOwner } from "../../net/start-game.js";
import { ownFace } from "./own-face.js";

/** @type {(draw: () => void, signal: AbortSignal) => void} Now, and whenever this tab or another changes the profile. */
function follow(draw, signal) {
  for (const event of ["profile", "storage"]) addEventListener(event, draw, { signal });
  draw();
}

/** @param {AbortSignal} signal */
export function profileLink(signal) {
  const link = el("a", { class: "home-profile", href: "/profile" });
  let drawn = "";
  follow(() => {
    const profile = getProfile();
    const name = profile ? nameForOwner(profile.name) : "Profile";
    if (drawn === (drawn = `${Boolean(profile)} ${name} ${profile?.face}`)) return;
    link.setAttribute("aria-label", profile ? `Profile: ${name}` : name);
    link.classList.toggle("is-known", Boolean(profile));
    link.replaceChildren(el("bdi", {}, name), ownFace(profile));
  }, signal);
  return link;
}

/** @type {(onDismissed: () => void, signal: AbortSignal) => HTMLElement} */
export function endedNote(onDismissed, signal) {
  const note = el("aside", { class: "home-note", "aria-label": "Your profile" });
  function dismiss() {
    saveEnding("read");
    note.hidden = true;
    onDismissed();
  }
  note.append(
    el("a", { href: "/profile" }, ENDED, " ", el("u", {}, "What to do")),
    el("button", { class: "icon-button", type: "button", "aria-label": "Dismiss", onclick: dismiss }, icon("close")),
  );
  follow(() => (note.hidden = getEnding() !== "unread"), signal);
  return note;
}
