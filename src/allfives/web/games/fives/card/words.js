// The sentences of an All Fives scorecard.

import { sideWords } from "../../../card/words.js";
import { inPoints, toGetIn } from "../scoring.js";

/** @import {Scorecard as Card, ScorecardEntry as Entry} from "#api" */
/** @import {Written} from "../../../card/game.js" */

export const TIED = "Blocked and tied: nobody scores.";
export const HEAVIEST_LEADS = "The heaviest double leads.";
const TIED_THEN_HEAVIEST = `${TIED} ${HEAVIEST_LEADS}`;
export const LONGEST_NOTE = 120;

export const { seats, shortSideName, verb, victory } = sideWords((card) => card.options.teams === "yes", partners);

/** @param {Written} entry A tied block's entry has a side only because every entry must. */
export const isTie = (entry) => [TIED, TIED_THEN_HEAVIEST].includes(entry.note) && !entry.points;

/** @param {Card} card The note that marks a tied block. */
export const tiedNote = ({ options }) =>
  options.first_lead === "lot" || options.next_lead === "rotate" ? TIED : TIED_THEN_HEAVIEST;

/** @type {(card: Card, entry: Written) => string} */
export const entryInWords = (card, entry) =>
  isTie(entry) ? "a tied hand" : `${inPoints(card.options, entry.points)} for ${shortSideName(card, entry.side)}`;

/** @type {(team: string) => string[]} */
function partners(team) {
  return team.split(/\s*[&+/]\s*|\s+and\s+/i);
}

/** @type {(card: Card, entry: Entry) => string} Why an entry's points do not count; empty if they do. */
export function whyLost(card, entry) {
  if (entry.awarded === entry.points) return "";
  const before = card.entries.slice(0, card.entries.indexOf(entry));
  const isIn = before.some(({ side, awarded }) => side === entry.side && awarded);
  return isIn || entry.points >= toGetIn(card.options) ? "the game was already won" : `it takes ${getIn(card)}`;
}

/** @param {Card} card */
export const getIn = ({ options }) => `${inPoints(options, toGetIn(options))} to get in`;
