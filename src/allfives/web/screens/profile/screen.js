// The screen at /profile. With `#link=CODE` it puts that code's profile on this device.

import { here, pathHere, replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { ENDED, getEnding, getProfile, saveEnding } from "../../lib/storage/profile.js";
import { useStyles } from "../../lib/styles.js";
import { offline } from "../../net/api.js";
import { hasCoach, loadLevels } from "../../net/levels.js";
import { ensureProfile } from "../../net/profile/own.js";
import { pushSwitch } from "../../net/push-switch.js";
import { HOME, iconLink } from "../../table/buttons.js";
import { ownFace } from "../home/own-face.js";
import { deviceList } from "./devices.js";
import { loadProfile } from "./games.js";
import { historySection } from "./history.js";
import { identityButton } from "./identity.js";
import { confirmDeletion, exportProfile } from "./leaving.js";
import { opponentsSection } from "./opponents.js";
import { openLinkSheet, openPhraseSheet } from "./other-device.js";
import { aside, button, card, fill, once, row, section } from "./parts.js";
import { ratingsSection } from "./ratings.js";
import { openSignIn } from "./sign-in.js";
import { syncChanges } from "./sync/index.js";

useStyles("screens/profile/profile.css");

const GAMES_AT_FIRST = 5;
/** The lists wait this long for the profile to take in what is new on this device. */
const SYNC_PATIENCE_MS = 1500;

/** @type {import("../../lib/router.js").Show} */
export function show(root, _, signal) {
  const code = new URLSearchParams(here().hash.slice(1)).get("link");
  // The code must not stay in the history, or be passed on with the address.
  if (here().hash) replaceAddress(pathHere());
  document.title = "Profile · All Fives";
  const body = el("div", { class: "profile-body" });
  const bar = el("div", { class: "profile-bar" }, iconLink("home", HOME), el("h1", {}, "Profile"));
  root.append(el("div", { class: "profile baize" }, el("div", { class: "profile-page" }, bar, body)));

  let [drawn, current] = ["?", new AbortController()];
  signal.addEventListener("abort", () => current.abort());
  function draw() {
    const profile = getProfile();
    if (drawn === (drawn = `${profile?.id} ${profile?.token}`)) return;
    current.abort();
    current = new AbortController();
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...(profile ? ownPage(profile, current.signal) : [welcome()]));
    if (hadFocus) root.focus({ preventScroll: true });
    guardLastTap();
  }
  for (const event of ["profile", "storage"]) addEventListener(event, draw, { signal });
  draw();
  if (code) openSignIn(code);
}

function welcome() {
  const hasEnded = getEnding() === "unread";
  if (hasEnded) saveEnding("read");
  const make = async () => (await ensureProfile()) ?? Promise.reject(offline());
  return el(
    "div",
    { class: "profile-welcome" },
    ownFace(null),
    el("h2", {}, "This device has no profile"),
    hasEnded && el("p", {}, ENDED),
    el(
      "p",
      {},
      "One is made when you first play. It keeps your games, rating and progress, with no e-mail or password.",
    ),
    button("primary", () => openSignIn(), "I already have a profile"),
    button("quiet", once(make), "Make a new one now"),
  );
}

/** @type {(profile: import("../../lib/storage/profile.js").Profile, signal: AbortSignal) => HTMLElement[]} */
function ownPage(profile, signal) {
  const devices = deviceList();
  addEventListener("profile-devices", devices.refresh, { signal });
  const play = el("div", { class: "profile-play" }, el("p", { class: "profile-aside", role: "status" }, "Loading…"));
  fill(play, async () => {
    await Promise.race([syncChanges(), new Promise((resolve) => setTimeout(resolve, SYNC_PATIENCE_MS))]);
    const [page, levels] = await Promise.all([loadProfile(`limit=${GAMES_AT_FIRST}`), loadLevels()]);
    return [ratingsSection(page.ratings), historySection(page, hasCoach(levels)), opponentsSection()];
  }).then(() => (rest.hidden = false));
  const link = button("primary", () => openLinkSheet(devices.refresh), icon("phone"), "Use on another device");
  // It is shown once the lists above it have come, so that no button moves under a finger.
  const rest = el(
    "div",
    { class: "profile-rest", hidden: true },
    section("Notifications", card(pushSwitch(profile))),
    section(
      "Devices",
      devices.element,
      row(
        button("quiet", once(openPhraseSheet), "Recovery phrase"),
        button("quiet", () => openSignIn(), "I already have a profile"),
      ),
    ),
    section(
      "Your data",
      aside("Your profile is kept on this server. Export saves all of it in one file."),
      row(
        button("quiet", once(exportProfile), icon("download"), "Export"),
        button("quiet", confirmDeletion, icon("trash"), "Delete profile"),
      ),
    ),
  );
  return [el("div", { class: "profile-head" }, identityButton(signal), link), play, rest];
}
