// A note for players in Safari and in its Home Screen app, which keep separate storage. Safari can also delete its own.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { FILE_BUTTON } from "../../lib/kept-elsewhere.js";
import { openSheet } from "../../lib/sheet.js";
import { SITE } from "../../lib/site.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { isInProfile } from "./status.js";

const dismissed = new VersionedStore("storage-note-read");

/**
 * @param {{id: string}[]} games
 * @param {() => void} onDismissed For moving the focus elsewhere.
 */
export function safariNote(games, onDismissed) {
  const note = el("aside", { class: "home-note", "aria-label": "Where games are kept", hidden: true });
  // Only Apple's browsers have `standalone`. It is true in an app on the Home Screen.
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  // A profile comes back by itself, with its games on the server.
  const hasGames = games.some(({ id }) => standalone || !isInProfile(id));
  if (standalone === undefined || standalone === hasGames || dismissed.read()) return note;

  function dismiss() {
    dismissed.write(true);
    note.hidden = true;
    onDismissed();
  }
  const words = standalone
    ? "Games begun in Safari stay in Safari."
    : "Safari may forget your games after a week without a visit.";
  note.append(
    el("button", { type: "button", onclick: explain }, words, " ", el("u", {}, "What to do")),
    el("button", { class: "icon-button", type: "button", "aria-label": "Dismiss", onclick: dismiss }, icon("close")),
  );
  Promise.resolve(navigator.storage?.persisted?.())
    .catch(() => false)
    .then((persisted) => (note.hidden = Boolean(persisted) && !standalone));
  return note;
}

function explain() {
  const kept = SITE.standalone
    ? "Your games, record and scorecards are kept on this device, with no account. Safari can delete them"
    : "Your profile on the server keeps your games, record and scorecards. Safari can delete a game that is on this " +
      "device alone";
  const paragraphs = [
    `${kept} once you have used it on seven days without coming here.`,
    "An app on the Home Screen keeps them. In Safari, tap Share, then Add to Home Screen.",
    SITE.standalone
      ? `That app starts empty. To take your things there, tap “${FILE_BUTTON}” on Home in Safari, and save ` +
        "everything. Then open that file in the app."
      : "To play your games in both, open your profile in Safari and tap “Use on another device”. Then type its code " +
        `under “I already have a profile” in the app. “${FILE_BUTTON}” moves games that are on the device alone.`,
  ];
  if (!SITE.standalone) {
    paragraphs.push("Links that you tap still open in Safari. Copy an invitation, and tap Open a link in the app.");
  }
  const content = el("div", { class: "home-sheet" }, ...paragraphs.map((text) => el("p", {}, text)));
  openSheet({ title: "Keeping your games", content });
}
