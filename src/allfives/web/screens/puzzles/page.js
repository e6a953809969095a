// Shared by the puzzle and strategy screens: a page of cards, and showing a screen once its data has loaded.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { ApiError, reasonFor } from "../../net/api.js";
import { iconLink } from "../../table/buttons.js";
import { loadFailure } from "../learn/load-failure.js";

useStyles("screens/puzzles/puzzles.css");

/** @import {Link} from "../../table/buttons.js" */

/** @type {(title: string, back: Link, ...content: import("../../lib/dom.js").Child[]) => HTMLElement} */
export function cardPage(title, back, ...content) {
  document.title = `${title} · All Fives`;
  const head = el("div", { class: "cards-head" }, iconLink("back", back), el("h1", {}, title));
  return el("div", { class: "cards baize" }, head, ...content);
}

/**
 * Shows a screen once its data has loaded, unless the player has gone elsewhere.
 * @template T
 * @param {HTMLElement} root
 * @param {Link} back Where to go if there is no such thing.
 * @param {Promise<T>} loading
 * @param {(data: T) => void} show
 */
export async function showWhenReady(root, back, loading, show) {
  const waiting = root.appendChild(el("div", { class: "baize" }));
  let data;
  try {
    data = await loading;
  } catch (error) {
    const isMissing = error instanceof ApiError && error.status === 404;
    waiting.append(isMissing ? nothingHere(error, back) : loadFailure(error));
    return;
  }
  if (!waiting.isConnected) return;
  waiting.remove();
  show(data);
}

/** @type {(error: ApiError, back: Link) => HTMLElement} */
function nothingHere(error, { href, label }) {
  const button = el("a", { class: "button primary", href }, label);
  return el("div", { class: "notice" }, el("h1", {}, "Nothing here"), el("p", {}, reasonFor(error)), button);
}
