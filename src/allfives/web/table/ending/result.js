// The panel at the end of a hand: who won it, the tiles that were left, how they were scored, and what to do next.

import { el } from "../../lib/dom.js";

/**
 * @param {import("../game.js").Words} words
 * @param {import("../game.js").Result} result
 * @param {HTMLElement} picture The game's own.
 * @param {import("../../lib/dom.js").Child[]} buttons
 */
export function resultPanel(words, result, picture, buttons) {
  const heading = el("h2", { id: "result-heading" }, words.ending(result));
  const verdict = el("div", { class: "verdict" }, heading, el("p", { class: "working" }, words.payout(result)));
  const scrolling = { class: "story", role: "group", "aria-labelledby": "result-heading", tabindex: 0 };
  const story = el("div", scrolling, verdict, picture);
  return el("div", { class: "result" }, story, el("div", { class: "next-steps" }, ...buttons));
}
