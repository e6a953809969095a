// A card as it will be once this browser's taps have reached the server. Every screen shows this.

import { gameOf, isLoaded } from "./games.js";
import { allTaps, firstOf, getCard, getPen } from "./storage.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {Line} from "../../card/game.js" */
/** @import {Tap} from "./storage.js" */

/** The taps that can be sent. Those of a card whose pen was refused wait for another. */
export function waitingTaps() {
  const taps = allTaps();
  const withPen = new Set([...new Set(taps.map(({ id }) => id))].filter(getPen));
  return taps.filter(({ id }) => withPen.has(id));
}

/** @type {(card: Card, id: string) => boolean} */
export const isInEvening = (card, id) => id === card.id || id === card.next || card.earlier.includes(id);

/** @type {(id: string, taps?: Tap[]) => Card | null} Until its game is loaded, it lacks the taps that are waiting. */
export function currentCard(id, taps = waitingTaps()) {
  const stored = getCard(id);
  if (!stored || taps.some((tap) => tap.kind === "delete" && tap.first === firstOf(stored))) return null;
  if (!isLoaded(stored)) return stored;
  const card = withOwnTaps(withEarlierTaps(stored, taps), taps);
  for (const tap of taps) {
    if (tap.kind !== "rename" || tap.first !== firstOf(card)) continue;
    card.sides = card.sides.map((name, side) => tap.sides[side] ?? name);
  }
  const previous = getCard(card.earlier.at(-1) ?? "");
  if (previous) card.withdrawn = withOwnTaps(previous, taps).next === null;
  return { ...card, tally: tallyOf(stored, taps) };
}

/**
 * The stored card, going on from the facts that the one before it will end with.
 * @type {(card: Card, taps: Tap[]) => Card}
 */
function withEarlierTaps(card, taps) {
  const previous = getCard(card.earlier.at(-1) ?? "");
  const isUpToDate = card.seq && !taps.some((tap) => !tap.kind && card.earlier.includes(tap.id));
  if (!previous || isUpToDate) return card;
  return { ...card, facts_before: withOwnTaps(withEarlierTaps(previous, taps), taps).facts };
}

/** @type {(card: Card, taps: Tap[]) => Card} Applies the taps that were made on this very card. */
function withOwnTaps(card, taps) {
  /** @type {Line[]} */
  const lines = [...card.entries];
  let { next } = card;
  const placeOf = (/** @type {string | undefined} */ key) => lines.findIndex((line) => line.key === key);
  for (const tap of taps) {
    if (tap.id !== card.id) continue;
    if (tap.kind === "next") next = tap.next;
    if (tap.kind === "reopen") next = null;
    if (tap.kind || (tap.written && !(tap.written.side in card.sides))) continue;
    const [place, before] = [placeOf(tap.key), placeOf(tap.before)];
    const written = tap.written ? [{ ...tap.written, key: tap.key }] : [];
    if (place >= 0) lines.splice(place, 1, ...written);
    else if (!tap.seen?.was) lines.splice(before < 0 ? lines.length : before, 0, ...written);
  }
  return { ...card, ...gameOf(card).addUp(card.options, card.sides.length, lines, card.facts_before), next };
}

/**
 * The stored tally, less the wins that taps undo, plus those they make.
 * @type {(card: Card, taps: Tap[]) => number[]}
 */
function tallyOf(card, taps) {
  // A card that the server has not counted goes on from the one before it.
  const previous = card.seq ? null : getCard(card.earlier.at(-1) ?? "");
  const tally = previous ? tallyOf(previous, taps) : [...card.tally];
  const tapped = previous ? [] : card.earlier.filter((id) => taps.some((tap) => tap.id === id));
  for (const each of [...tapped.flatMap((id) => getCard(id) ?? []), card]) {
    const { winner } = withOwnTaps(each, taps);
    if (each.winner !== null) tally[each.winner] -= 1;
    if (winner !== null) tally[winner] += 1;
  }
  return tally;
}
