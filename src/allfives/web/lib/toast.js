// Shows a short message that goes away by itself.

import { el } from "./dom.js";

const BASE_MS = 3000;
const MS_PER_LETTER = 50;

// A screen reader announces changes only to a live region that was already on the page.
const region = document.body.appendChild(el("div", { class: "toasts", "aria-live": "polite" }));
let timer = 0;

/** @param {string} message */
export function toast(message) {
  region.replaceChildren(el("p", { class: "toast" }, message));
  clearTimeout(timer);
  timer = setTimeout(() => region.replaceChildren(), BASE_MS + MS_PER_LETTER * message.length);
}

/** @param {string} message One that is no longer true. Any other stays. */
export function dismissToast(message) {
  if (region.textContent === message) region.replaceChildren();
}
