// Who leads a scorecard's next hand, by the options `first_lead` and `next_lead`.

import { shorten } from "../../../card/words.js";
import { settle } from "../scoring.js";
import { HEAVIEST_LEADS, isTie, seats, verb } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {Written} from "../../../card/game.js" */
/** @import {Who} from "../../../card/words.js" */
/** @typedef {{who: Who | null, words: string}} Lead With `who`, the words follow that name. */

/**
 * @param {Card} card Its lead rotates.
 * @param {Written[]} entries
 * @returns {number | null} The seat that leads the hand after these entries. Null until one says who led.
 */
export function rotatedLeader(card, entries) {
  /** @type {number | null} */
  let seat = null;
  for (const { ends_hand, ending } of entries) {
    seat = ending?.led ?? seat;
    if (ends_hand && seat !== null) seat = (seat + 1) % seats(card).length;
  }
  return seat;
}

/** @type {(card: Card, entries?: Written[]) => Lead | null} Null in the middle of a hand. */
export function nextLead(card, entries = card.entries) {
  const { options, sides } = card;
  const last = entries.at(-1);
  const asAtFirst = { who: null, words: options.first_lead === "lot" ? "Draw lots for the lead." : HEAVIEST_LEADS };
  if (!last) return asAtFirst;
  if (!last.ends_hand) return null;
  const players = seats(card);
  /** @param {number} seat */
  const bySeat = (seat) => ({ who: { side: seat % sides.length, ...players[seat] }, words: "leads next." });
  if (options.next_lead === "rotate") {
    const seat = rotatedLeader(card, entries);
    return seat === null ? { who: null, words: "The lead moves one seat left." } : bySeat(seat);
  }

  const { side, ending, note } = last;
  const mustGoOut = options.next_lead === "domino";
  if (isTie(last) || (mustGoOut && ending?.out === null)) return asAtFirst;
  // The first release named the leader only in the note.
  const seat = ending
    ? settle(options, ending.left, ending.out)?.seat
    : players.findIndex(({ name, mark }) => note.endsWith(`. ${shorten(name)}${mark} leads.`));
  if (seat !== undefined && seat % sides.length === side) return bySeat(seat);
  const when = mustGoOut && !ending ? "unless it was blocked" : "next";
  return { who: { side, name: sides[side] }, words: `${verb(card, side, "lead")} ${when}.` };
}
