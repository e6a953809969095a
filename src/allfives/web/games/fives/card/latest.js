// What the line above the scores says: the last entry, and what follows from it.

import { targetNote } from "../card-rules.js";
import { inPoints } from "../scoring.js";
import { nextLead } from "./leads.js";
import { isTie, TIED, verb, whyLost } from "./words.js";

/** @type {(card: import("#api").Scorecard) => import("./leads.js").Lead & {detail: string}} */
export function latest(card) {
  const { winner, scores, options, sides } = card;
  const whole = (/** @type {number} */ side) => ({ side, name: sides[side] });
  if (winner !== null) return { who: whole(winner), words: `${verb(card, winner, "win")}!`, detail: "" };
  const [entry, lead] = [card.entries.at(-1), nextLead(card)];
  if (!entry || isTie(entry)) {
    const hint = targetNote(options) && `For ${options.target} holes, start a card with Pegging.`;
    return { who: null, words: "", ...lead, detail: entry ? TIED : hint };
  }
  const { side, note } = entry;
  const [points, lost] = [inPoints(options, entry.points), whyLost(card, entry)];
  if (lead) {
    const paid = note.replace(/\. .* leads\.$/, ".") || `The hand paid ${points}.`;
    return { ...lead, detail: lost ? `${entry.points} is lost, as ${lost}.` : paid };
  }
  if (lost) return { who: whole(side), words: `${verb(card, side, "score")} nothing`, detail: `${points} is lost, as ${lost}.` };
  const playOn = Math.max(...scores) >= Number(options.target) ? "Play the hand out." : "";
  return { who: whole(side), words: `+${entry.points}`, detail: playOn };
}
