// Puts a profile that exists already on this device, by a code or a recovery phrase, and merges two if need be.

import { el } from "../../lib/dom.js";
import { closeSheet } from "../../lib/sheet.js";
import { getProfile, saveEnding } from "../../lib/storage/profile.js";
import { toast } from "../../lib/toast.js";
import { ApiError, reasonFor, request, requestUnchecked } from "../../net/api.js";
import { deviceLabel } from "../../net/profile/device-label.js";
import { adopt, askProfile, NO_NAME, orNull, recoverProfile } from "../../net/profile/own.js";
import { isOnlyWayIn, saveFirst, signOut } from "./leaving.js";
import { loadDevices } from "./load-devices.js";
import { aside, button, once, problemLine, row, sheet } from "./parts.js";
import { hasPlayToKeep, sync } from "./sync/index.js";
import { getState } from "./sync/state.js";

/** @import {Profile} from "../../lib/storage/profile.js" */

/** A phrase has eight words, and a code has fewer letters than those. */
const FEWEST_PHRASE_LETTERS = 20;

/** @param {string} [code] From a link. It is tried at once. */
export function openSignIn(code) {
  const typing = {
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  };
  const input = el("input", { class: "field", value: code, ...typing, oninput: () => problem.replaceChildren() });
  const problem = problemLine();

  async function signIn() {
    if (!input.value.trim()) throw new ApiError(422, "empty", "Type the code or the phrase first.");
    const other = await redeem(input.value);
    const question = await useProfile(other).catch(async (error) => {
      await giveUp(other);
      throw error;
    });
    dialog.close();
    question?.();
  }
  const form = el(
    "form",
    { onsubmit: once(signIn, problem) },
    el("p", {}, "On a device that has your profile, open Profile and tap “Use on another device” for a code."),
    el("label", {}, "Code or recovery phrase", input),
    problem,
    el("button", { class: "button primary", type: "submit" }, "Use my profile"),
  );
  const dialog = sheet("I already have a profile", [form]);
  if (code) form.requestSubmit();
  else input.focus();
}

/** @type {(typed: string) => Promise<Profile>} A whole link may have been pasted. */
async function redeem(typed) {
  const text = /link=([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
  const isPhrase = text.replace(/[^a-z]/gi, "").length >= FEWEST_PHRASE_LETTERS;
  // A phrase may have been copied with its numbers.
  const secret = isPhrase ? { phrase: text.replace(/\d+/g, " ") } : { code: text };
  const { id, token, name } = await request("POST", "/api/devices", { body: { ...secret, device: deviceLabel() } });
  const shown = await askAs({ id, token }, "GET", "?limit=1").catch(orNull);
  return { id, token, name, face: shown?.face ?? null };
}

/** @type {(profile: {id: string, token: string}, method: import("#api").Method, route: string, body?: object) => Promise<any>} */
const askAs = ({ id, token }, method, route, body) =>
  requestUnchecked(method, `/api/profiles/${id}${route}`, { token, body });

/** @param {Profile} other Ends a token that this device turns out not to need, so that it is not listed as a device. */
async function giveUp(other) {
  /** @type {import("./load-devices.js").Devices | null} */
  const all = await askAs(other, "GET", "/devices").catch(orNull);
  const own = all?.devices.find((device) => device.is_this);
  if (own) await askAs(other, "DELETE", `/devices/${own.id}`).catch(orNull);
  if (getProfile()) await askProfile("POST", "/remember").catch(orNull);
}

/** @type {(other: Profile) => Promise<(() => void) | void>} Returns a question to ask, if this device has anything to lose. */
async function useProfile(other) {
  await recoverProfile();
  const own =
    getProfile() &&
    (await askProfile("GET", "?limit=1").catch((error) => (getProfile() ? Promise.reject(error) : null)));
  if (own?.id === other.id) {
    await giveUp(other);
    return toast("This device has that profile already.");
  }
  if (own?.games.length || getState().cards.length || hasPlayToKeep()) return () => askToMerge(other);
  if (own) await signOut();
  finish(other);
}

/** @param {Profile} profile */
function finish(profile) {
  saveEnding(null);
  adopt(profile);
  toast(profile.name === NO_NAME ? "Your profile is now on this device." : `Welcome back, ${profile.name}.`);
}

/** @param {Profile} other */
function askToMerge(other) {
  const problem = problemLine();
  const whose = other.name === NO_NAME ? "the other profile" : `${other.name}’s profile`;
  /** @type {Promise<unknown>} */
  let choice = Promise.resolve();

  /** @param {() => Promise<Profile>} work It gives the profile that this device then has. */
  const choose = (work) =>
    once(async () => {
      // One answer at a time, and none after one has been carried out.
      await (choice = choice.catch(() => {}).then(async () => getProfile()?.id === other.id || finish(await work())));
      dialog.close();
    }, problem);

  async function merge() {
    const own = getProfile();
    if (!own) return other;
    await askAs(other, "POST", "/merge", { token: own.token });
    // This device's token now opens the whole, and keeps its place in the list of devices.
    return { ...other, token: own.token };
  }

  async function confirmApart() {
    const isLast = !getProfile() || isOnlyWayIn(await loadDevices());
    const words = isLast
      ? "No other device has this one’s games, ratings and progress, and no phrase can bring them back. They will be lost for good."
      : "This device leaves its own profile. Another device, or the recovery phrase, can still open that.";
    const save = saveFirst(() => (confirm.textContent = "Leave it anyway"));
    async function keepApart() {
      // The player has agreed to lose a profile that nothing can open again.
      await (isLast ? sync() : save());
      await signOut();
      return other;
    }
    const confirm = button("danger", choose(keepApart), isLast ? "Lose them" : "Leave it");
    const back = button("", () => body.replaceChildren(...question) ?? body.querySelector("button")?.focus(), "Back");
    body.replaceChildren(el("p", {}, words), row(back, confirm));
    back.focus();
  }

  const question = [
    el(
      "p",
      {},
      "This device has games or progress of its own. If they are yours too, merge them into ",
      el("bdi", {}, whose),
      ".",
    ),
    aside("Merging keeps everything from both, and cannot be undone. If someone else sent you this code, cancel."),
    button("primary", choose(merge), "Merge the two"),
    row(button("", closeSheet, "Cancel"), button("", once(confirmApart, problem), "Don’t merge")),
  ];
  const body = el("div", { class: "profile-sheet" }, ...question);
  const dialog = sheet("Merge two profiles?", [body, problem], async () => {
    await choice.catch((error) => toast(reasonFor(error)));
    if (getProfile()?.token !== other.token) await giveUp(other);
    dispatchEvent(new Event("profile-devices"));
  });
}
