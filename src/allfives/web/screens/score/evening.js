// What a scorer does to whole cards: begin one, go on to the next or back, rename and delete. None needs a network.

import { randomHex } from "../../lib/hex.js";
import { SITE } from "../../lib/site.js";
import { askToPersist } from "../../lib/storage/versioned-store.js";
import { newId, nextId } from "./identity.js";
import { forgetEvening } from "./inbox.js";
import { sendAll } from "./outbox.js";
import { addTap, allTaps, cardsOfEvening, firstOf, getCard, getPen, removeTap, saveCard, savePen } from "./storage.js";

/** @import {RulesInForce, Scorecard as Card} from "#api" */

export const MOST_GAMES = 50;
const TOKEN_BYTES = 24;

/** The scorer's own day, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string[]} sides The fields of a card that has no entries, and that the server has yet to hear of. */
function blank(sides) {
  return { seq: 0, scores: sides.map(() => 0), winner: null, entries: [], next: null, withdrawn: false };
}

/** @type {(sides: string[], rules: RulesInForce) => string} Returns the new card's id. */
export function beginCard(sides, rules) {
  const id = newId(SITE.standalone);
  savePen(id, { token: randomHex(TOKEN_BYTES), proven: true });
  addTap(id, { kind: "begin", sides, rules: rules.rules, date: today() });
  saveCard({ id, sides, ...rules, ...blank(sides), tally: sides.map(() => 0), earlier: [] });
  if (SITE.standalone) askToPersist(true);
  sendAll();
  return id;
}

/** @type {(card: Card, token: string) => void} */
export function beginNextCard(card, token) {
  const id = nextId(card.id, token, getPen(card.id)?.digest);
  addTap(card.id, { kind: "next", next: id, date: today() });
  const earlier = [...card.earlier, card.id];
  if (!getCard(id)) saveCard({ ...card, ...blank(card.sides), id, earlier, facts_before: card.facts });
  sendAll();
}

/** @param {Card} card It is blank, and not the evening's first. */
export function takeBackCard(card) {
  addTap(card.earlier[card.earlier.length - 1], { kind: "reopen" });
  sendAll();
}

/** @type {(card: Card, names: string[]) => void} Sends only the names that differ from `card`'s. */
export function renameSides(card, names) {
  const sides = names.map((name, side) => (name === card.sides[side] ? null : name));
  if (sides.some(Boolean)) addTap(card.id, { kind: "rename", first: firstOf(card), sides });
  sendAll();
}

/** @param {Card} card Deletes its whole evening, for everyone. */
export function deleteEvening(card) {
  const first = firstOf(card);
  const ids = cardsOfEvening(first).map(({ id }) => id);
  for (const tap of allTaps()) if (ids.includes(tap.id)) removeTap(tap);
  // If the server has any of the evening's cards, it has the first.
  addTap(first, { kind: "delete", first });
  sendAll();
}

/** @param {Card} card Its evening stays on the server. */
export const removeFromDevice = (card) => forgetEvening(firstOf(card));
