// The pieces that the profile's page and its sheets are built from.

import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";

/** @import {Child} from "../../lib/dom.js" */

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export function section(title, ...content) {
  const id = `profile-${title.toLowerCase().replaceAll(" ", "-")}`;
  return el("section", { "aria-labelledby": id }, el("h2", { id }, title), ...content);
}

/** @param {...Child} content */
export const card = (...content) => el("div", { class: "profile-card" }, ...content);

/** @param {...Child} words */
export const aside = (...words) => el("p", { class: "profile-aside" }, ...words);

/** @type {(look: string, onclick: (event: Event) => unknown, ...label: Child[]) => HTMLElement} */
export const button = (look, onclick, ...label) =>
  el("button", { class: `button ${look}`, type: "button", onclick }, ...label);

/** @param {...Child} buttons */
export const row = (...buttons) => el("div", { class: "profile-buttons" }, ...buttons);

/** @type {(title: string, content: Child[], onClose?: () => void) => HTMLDialogElement} */
export const sheet = (title, content, onClose) =>
  openSheet({ title, content: el("div", { class: "profile-sheet" }, ...content), onClose });

export const problemLine = () => el("p", { class: "profile-problem", role: "alert" });

/**
 * Makes a listener that runs one job at a time. Meanwhile its button is dimmed, and a failure is told.
 * @param {() => Promise<unknown>} job
 * @param {HTMLElement} [problem] Where to tell it; in a toast if this is not on the page.
 * @returns {(event: Event) => Promise<void>}
 */
export function once(job, problem) {
  let isBusy = false;
  return async (event) => {
    event.preventDefault();
    if (isBusy) return;
    const target = /** @type {HTMLElement} */ (event.currentTarget);
    const dimmed = target.querySelector("[type=submit]") ?? target;
    isBusy = true;
    dimmed.setAttribute("aria-disabled", "true");
    problem?.replaceChildren();
    try {
      await job();
    } catch (error) {
      if (problem?.isConnected) problem.textContent = reasonFor(error);
      else toast(reasonFor(error));
    } finally {
      isBusy = false;
      dimmed.removeAttribute("aria-disabled");
    }
  };
}

/**
 * Fills an element with what a request brings or, if it fails, with why and a button to try again.
 * @type {(element: HTMLElement, load: () => Promise<Child[]>) => Promise<void>}
 */
export async function fill(element, load) {
  const hadFocus = element.contains(document.activeElement);
  const content = await load().catch((error) => [
    aside(reasonFor(error)),
    button("quiet", () => fill(element, load), "Try again"),
  ]);
  element.replaceChildren(...el("div", {}, ...content).childNodes);
  if (!hadFocus) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** @type {(count: number, thing: string) => string} */
export const counted = (count, thing) => `${count.toLocaleString()} ${thing}${count === 1 ? "" : "s"}`;

/** @param {number} seconds Since 1970. */
export function dayOf(seconds) {
  const [date, now] = [new Date(seconds * 1000), new Date()];
  if (date.toDateString() === now.toDateString()) return "today";
  const year = date.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}
