// The list of a hand's plays, draws and passes.

import { el } from "../../lib/dom.js";

/** @type {(words: import("../game.js").Words<any>, history: import("#api").AnyView["history"]) => HTMLElement} */
export function playList(words, history) {
  const rows = history.map((step) => {
    const { detail, points } = words.stepDetail?.(step) ?? { detail: "", points: 0 };
    const told = el("span", {}, words.step(step), detail && el("small", {}, detail));
    return el("li", { class: step.action !== "play" && "minor" }, told, points > 0 && el("strong", {}, `+${points}`));
  });
  if (words.opening()) rows.unshift(el("li", { class: "minor" }, words.opening()));
  return rows.length ? el("ol", { class: "plays" }, ...rows) : el("p", {}, "No tile is down yet.");
}
