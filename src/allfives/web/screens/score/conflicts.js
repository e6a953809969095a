// Finds where two scorers have got in each other's way, and words the notice that asks what to do.

import { handNumber } from "../../card/words.js";
import { gameOf } from "./games.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {Line, Written} from "../../card/game.js" */
/** @import {Change, Notice, Seen} from "./storage.js" */

const ANOTHER_HAND = "Count it as another hand";

/** @type {(card: Card, entry: Written) => string} */
export const entryInWords = (card, entry) => gameOf(card).entryInWords(card, entry);

/** @type {(line: Written) => Written} */
export function writtenIn({ side, points, pips, ends_hand, note, ending = null, facts }) {
  return { side, points, pips, ends_hand, note, ending, ...(facts && { facts: inOneOrder(facts) }) };
}

/** @type {(a: Written, b: Written) => boolean} Whether they count the same. */
export const countAlike = (a, b) => a.side === b.side && a.points === b.points && a.ends_hand === b.ends_hand;

/** @type {(a: Written, b: Written) => boolean} Whether they also say the same of what happened. */
export const areAlike = (a, b) =>
  countAlike(a, b) && JSON.stringify(writtenIn(a).facts) === JSON.stringify(writtenIn(b).facts);

/** @param {object} facts So that equal facts make equal JSON. */
const inOneOrder = (facts) => Object.fromEntries(Object.entries(facts).sort());

/** @type {(card: Card, written: Written | null) => number} */
const howManyAlike = (card, written) => card.entries.filter((entry) => written && areAlike(entry, written)).length;

/** @type {(card: Card, written: Written | null, was: Written | null) => Seen} */
export const seenOn = (card, written, was) => ({ was, hand: handNumber(card), alike: howManyAlike(card, written) });

/**
 * @param {Card} card As it is now.
 * @param {Change} change
 * @param {string} spareKey For an offer that writes a removed entry again.
 * @returns {Notice | null} Why the change must be held back, if it must.
 */
export function conflictOf(card, change, spareKey) {
  const { key, written, seen } = change;
  if (!seen) return null;
  const now = card.entries.find((entry) => entry.key === key);
  if (seen.was) return editConflict(card, change, seen.was, now, spareKey);
  // If the entry is there, only the reply to this change was lost.
  if (now || !written) return null;
  if (written.ends_hand) {
    const ending = endingOf(card, seen.hand);
    if (ending) return endedTwice(card, change, written, ending);
  } else if (howManyAlike(card, written) > seen.alike) {
    return writtenTwice(card, change, written);
  }
  if (card.winner === null) return null;
  const words = `It arrived after ${gameOf(card).shortSideName(card, card.winner)} had won the game.`;
  return notCounted(card, change, words, [
    { label: "Count it before the win", change: { key, written, before: winningEntry(card)?.key } },
  ]);
}

/** @type {(card: Card, change: Change, written: Written) => Notice} */
function writtenTwice(card, change, written) {
  const words = "Another scorer had written the same, so it was counted only once.";
  const before = winningEntry(card)?.key;
  const label = written.ends_hand ? ANOTHER_HAND : "Count it as another score";
  return notCounted(card, change, words, [{ label, change: { key: change.key, written, before } }]);
}

/** @type {(card: Card, change: Change, written: Written, ending: Line) => Notice} */
export function endedTwice(card, change, written, ending) {
  if (areAlike(written, ending)) return writtenTwice(card, change, written);
  const words = `Another scorer had already ended that hand, with ${entryInWords(card, ending)}.`;
  return notCounted(card, change, words, [
    { label: "Use mine instead", change: { key: ending.key, written, seen: seenOn(card, written, writtenIn(ending)) } },
    { label: ANOTHER_HAND, change: { key: change.key, written, before: winningEntry(card)?.key } },
  ]);
}

/** @type {(card: Card, held: Change, words: string, offers: Notice["offers"]) => Notice} */
export function notCounted(card, held, words, offers) {
  const title = held.written ? `Not counted: ${entryInWords(card, held.written)}` : "Not removed";
  return { title, words, offers, held };
}

/** @type {(card: Card, change: Change, was: Written, now: Line | undefined, spareKey: string) => Notice | null} */
function editConflict(card, { key, written }, was, now, spareKey) {
  if (now ? areAlike(now, was) || (written && areAlike(now, written)) : !written) return null;
  const title = `${written ? "Not corrected" : "Not removed"}: ${entryInWords(card, was)}`;
  const words = `Another scorer had ${now ? `changed it to ${entryInWords(card, now)}` : "removed it"}.`;
  const label = written ? `${now ? "Make it" : "Write"} ${entryInWords(card, written)}` : "Remove it anyway";
  return { title, words, offers: [{ label, change: { key: now ? key : spareKey, written } }] };
}

/**
 * @param {Card} known
 * @param {Card} card A later copy.
 * @param {Line} entry One of this scorer's, as `known` has it.
 * @param {string} spareKey
 * @returns {Notice | null} What another scorer has done to it, if anything.
 */
export function overruled(known, card, entry, spareKey) {
  const now = card.entries.find(({ key }) => key === entry.key);
  if (now && areAlike(now, entry)) return null;
  const written = writtenIn(entry);
  const title = `${now ? "Changed" : "Removed"}: ${entryInWords(card, entry)}`;
  const words = `Another scorer ${now ? `changed your entry to ${entryInWords(card, now)}` : "removed your entry"}.`;
  const change = now ? { key: entry.key, written } : { key: spareKey, written, before: keyAfter(known, entry.key) };
  return { title, words, offers: [{ label: "Put it back", change }] };
}

/** @type {(card: Card, hand: number) => Line | undefined} */
const endingOf = (card, hand) => card.entries.filter((entry) => entry.ends_hand)[hand - 1];

/**
 * The key that a new entry goes before, if not at the end. A fact such as who shakes is true of the hand in which it
 * was written, though another scorer may have ended that hand since.
 * @type {(card: Card, change: Change) => string | undefined}
 */
export function placeFor(card, { written, before, seen }) {
  const isOfItsHand = written?.facts && !written.ends_hand && seen && !seen.was;
  return before ?? (isOfItsHand ? endingOf(card, seen.hand)?.key : undefined);
}

/** @type {(card: Card, key: string) => string | undefined} */
export const keyAfter = ({ entries }, key) => entries[entries.findIndex((entry) => entry.key === key) + 1]?.key;

/** @param {Card} card */
function winningEntry(card) {
  const { entries, options, sides, winner } = card;
  const { addUp } = gameOf(card);
  if (winner === null) return undefined;
  return entries.find((_, place) => addUp(options, sides.length, entries.slice(0, place + 1)).winner !== null);
}
