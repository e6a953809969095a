// The line above the scores: the last entry, who leads, or who has won. A long name is clipped, and the rest never is.

import { setText, sideName } from "../../card/parts.js";
import { el } from "../../lib/dom.js";
import { gameOf } from "./games.js";

export function headline() {
  const detail = el("small", {});
  const main = el("strong", {});
  const spokenScores = el("span", { class: "visually-hidden" });
  const element = el("p", { class: "score-latest", role: "log" }, detail, " ", main, spokenScores);
  let shown = "";

  /** @param {import("#api").Scorecard} card */
  function show(card) {
    const line = gameOf(card).latest(card);
    setText(detail, line.detail);
    setText(spokenScores, ` ${card.sides.map((name, side) => `${name} ${card.scores[side]}`).join(", ")}.`);
    if (shown === JSON.stringify(line)) return;
    shown = JSON.stringify(line);
    const { who, words } = line;
    main.replaceChildren(who ? sideName(who.side, who.name, who.mark) : "", " ", el("span", {}, words));
  }
  return { element, show };
}
