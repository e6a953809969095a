// For screens that stay open when a game's code cannot be fetched.

import { el } from "../lib/dom.js";
import { GAMES, loadPart } from "./index.js";

/** @import {Parts} from "./parts.js" */

/** @type {<K extends keyof Parts>(game: string, part: K) => Promise<Parts[K] | null>} */
export const partOrNull = (game, part) =>
  loadPart(game, part).catch((error) => (error instanceof TypeError ? null : Promise.reject(error)));

/** @param {string} game */
export const notFetched = (game) =>
  `${GAMES[game].title} isn’t on this device yet. It needs a connection the first time.`;

/** @param {string} game A browser asks again for a module that failed only in a new page. */
export function notFetchedNotice(game) {
  const retry = el("button", { class: "button primary", type: "button", onclick: () => location.reload() }, "Try again");
  return el("div", { class: "notice" }, el("p", { role: "alert" }, notFetched(game)), retry);
}
