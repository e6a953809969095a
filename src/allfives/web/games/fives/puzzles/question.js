// What a player who sat at the table would know, and a puzzle's picture does not show.

import { lacksLine } from "../../../table/coach/aids.js";

/** @type {(puzzle: import("#api").Posed, words: import("../words.js").FivesWords) => string} */
export function questionOf({ position, lacks }, words) {
  const { title, options, history, boneyard } = position;
  const partner = options.teams === "yes" ? ", with North as your partner" : "";
  const getIn = Number(options.get_in) > 5 && position.scores.includes(0) ? `; ${words.getIn()}` : "";
  // Earlier turns are left to "Plays so far", as they would take the table's room on a phone.
  const lastTurn = history.findLastIndex(({ seat, action }) => seat !== position.seat || action !== "draw");
  const sentences = [
    `${title} to ${options.target}${partner}${getIn}`,
    options.draw === "no" && boneyard > 0 && "Nobody draws",
    ...history.slice(Math.max(lastTurn, 0)).map((step) => words.step(step)),
  ];
  const told = sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(" ");
  return lacks.some((suits) => suits.length) ? `${told} ${lacksLine(lacks, words).textContent}`.trim() : told;
}
