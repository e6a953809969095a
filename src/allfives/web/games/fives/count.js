// Shows counts: the layout's, spelled out as 12 + 3 = 15, and for a beginner the one that each tile would make.

import { el } from "../../lib/dom.js";
import { getSettings } from "../../lib/storage/store.js";
import { either } from "../../table/words.js";
import { termsOf } from "./words.js";

/**
 * @param {HTMLElement} element
 * @param {import("./plays.js").Counted | undefined} last The last play.
 * @param {{counts: boolean, pegs: boolean, claiming: boolean, ended: boolean}} state `counts`: the sum may be shown.
 *   `claiming`: a newer tile is on the felt, awaiting its claim.
 */
export function showCount(element, last, { counts, pegs, claiming, ended }) {
  const label = el("span", { class: "visually-hidden" }, "Open ends: ");
  const terms = last && counts ? termsOf(last.ends) : [];
  element.classList.toggle("scoring", Boolean(last?.points) && !claiming);
  element.classList.toggle("long", terms.length > 3);
  if (!last || !counts || last.count === undefined) {
    let note = "Count it yourself";
    if (!claiming && !last) note = "No tiles down";
    else if (!claiming && last?.points) note = `${pegs ? "Pegged" : "Scored"} ${last.points}`;
    else if (ended) note = "Hand over";
    element.style.setProperty("--letters", String(note.length));
    return element.replaceChildren(label, el("span", { class: "note" }, note));
  }
  const working = terms.length > 1 ? `${terms.join(" + ")} = ` : "Count ";
  // The style sheet sets a long sum smaller, to keep it on one line.
  element.style.setProperty("--letters", String(working.length + 3));
  element.replaceChildren(label, el("span", { class: "sum" }, working, el("strong", {}, last.count)));
}

/** @param {import("../../table/table.js").State} state Whether to show the count that each play would make. */
export const showsCounts = (state) => Boolean(state.live?.coached) && getSettings().showCounts;

/**
 * Makes a badge for each playable tile: its counts, one for each way to play it, the best score first.
 * @param {import("#api").Choice[]} choices
 * @returns {Map<string, import("../../table/game.js").Mark[]>}
 */
export function countBadges(choices) {
  const badges = new Map();
  for (const tile of new Set(choices.map((choice) => choice.tile))) {
    const ways = choices.filter((choice) => choice.tile === tile).sort((a, b) => (b.points ?? 0) - (a.points ?? 0));
    const counts = [...new Set(ways.flatMap(({ count }) => count ?? []))].map(String);
    const kind = ways.some(({ points }) => points) ? "badge scores" : "badge";
    // Only two counts fit under a tile. Lifting it shows each count at its end.
    const text = counts.length > 2 ? `${counts[0]}/…` : counts.join("/");
    if (counts.length) badges.set(tile, [{ kind, text, spoken: `makes ${either.format(counts)}` }]);
  }
  return badges;
}
