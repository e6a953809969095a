// The sheets that take the profile to another device: a QR code with a code to type, and a recovery phrase.

import { el } from "../../lib/dom.js";
import { closeSheet } from "../../lib/sheet.js";
import { askProfile, orNull } from "../../net/profile/own.js";
import { linkPanel } from "../../net/sharing/link.js";
import { loadDevices } from "./load-devices.js";
import { aside, button, dayOf, fill, once, problemLine, row, sheet } from "./parts.js";
import { sync } from "./sync/index.js";

const CODE_MS = 10 * 60_000;
const LOOK_EVERY_MS = 2500;

/** @param {() => void} onChange Called when a device has been added. */
export function openLinkSheet(onChange) {
  const body = el("div", { class: "profile-link" });
  const news = el("p", { class: "profile-joined", role: "status" });
  let timer = 0;

  async function newCode() {
    // The other device should find all that this one has.
    sync();
    const [{ devices }, { code }] = await Promise.all([loadDevices(), askProfile("POST", "/links")]);
    news.replaceChildren();
    watch(
      devices.map(({ id }) => id),
      Date.now() + CODE_MS,
    );
    const about = "Scan this with the other device. Keep it to yourself: it opens your profile.";
    return [
      linkPanel({ path: `/profile#link=${encodeURIComponent(code)}`, about, secret: true }).element,
      aside(
        "Or, on the other device, open Profile, tap “I already have a profile”, and type this. It works once, for ten minutes.",
      ),
      el("p", { class: "profile-code", translate: "no" }, code.replace(/^\w{5}(?=\w)/, "$& ")),
    ];
  }

  /** @type {(known: string[], until: number) => void} */
  function watch(known, until) {
    if (!dialog.open) return;
    timer = setTimeout(async () => {
      const added = (await loadDevices().catch(orNull))?.devices.find(({ id }) => !known.includes(id));
      if (!added && Date.now() < until) return watch(known, until);
      const label = added?.label ? ` (${added.label})` : "";
      news.textContent = added ? `Another device${label} has used the code.` : "That code has run out.";
      fill(body, async () => [
        row(
          button("", () => fill(body, newCode), "New code"),
          button("primary", closeSheet, "Done"),
        ),
      ]);
    }, LOOK_EVERY_MS);
  }

  const toPhrase = once(async () => {
    await openPhraseSheet();
    dialog.close();
  });
  const dialog = sheet("Use on another device", [news, body, button("quiet", toPhrase, "Recovery phrase")], () => {
    clearTimeout(timer);
    onChange();
  });
  fill(body, newCode);
}

export async function openPhraseSheet() {
  const { phrase_made_at: madeAt } = await loadDevices();
  const problem = problemLine();

  async function make() {
    const { phrase } = await askProfile("POST", "/phrase");
    const words = phrase.split(" ").map((/** @type {string} */ word) => el("li", {}, word, " "));
    const list = el(
      "ol",
      { class: "profile-phrase", translate: "no", tabindex: -1, "aria-label": "Your recovery phrase" },
      ...words,
    );
    body.replaceChildren(
      el("p", {}, "Write these words down, in order. They are shown only now."),
      list,
      aside(
        "Whoever has them has your profile. To use them, open Profile on any device and tap “I already have a profile”.",
      ),
      button("primary", closeSheet, "I have written them down"),
    );
    list.focus();
  }
  const body = el(
    "div",
    { class: "profile-sheet" },
    el("p", {}, "Eight words that bring your profile back if you lose every device."),
    madeAt !== null &&
      aside(`Your phrase was made ${dayOf(madeAt)}. It cannot be shown again, and a new one takes its place.`),
    problem,
    button("primary", once(make, problem), madeAt === null ? "Show my phrase" : "Make a new phrase"),
  );
  sheet("Recovery phrase", [body]);
}
