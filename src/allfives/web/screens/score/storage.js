// Stores scorecards, their tokens and their unsent taps. Each tap has its own key, so two tabs lose none.

import { randomHex } from "../../lib/hex.js";
import { isLocal } from "../../lib/local-ids.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {HandDraft, Written} from "../../card/game.js" */
/**
 * What the card showed when a tap was made. It tells the tap's effect from another scorer's.
 * @typedef {object} Seen
 * @property {Written | null} was The entry that the tap changes; null for a new one.
 * @property {number} hand The hand being played, from 1.
 * @property {number} alike How many entries had the same side and points.
 */
/**
 * @typedef {object} Change
 * @property {undefined} [kind]
 * @property {string} key
 * @property {Written | null} written Null removes the entry.
 * @property {string} [before] The key that a new entry goes before, if not at the end.
 * @property {string} [restores] The key of the removed entry that this writes again.
 * @property {Seen} [seen] Without it the change is made whatever other scorers have done.
 */
/**
 * @typedef {{kind: "begin", sides: string[], rules: string, date: string} | {kind: "next", next: string, date: string}
 *   | {kind: "reopen"} | {kind: "rename", first: string, sides: (string | null)[]}
 *   | {kind: "delete", first: string}} CardChange `first` is the id of the evening's first card.
 */
/**
 * A change to card `id` that the server has yet to confirm. `op` is unique, so that it is applied only once.
 * @typedef {(Change | CardChange) & {id: string, op: string, order: number}} Tap
 */
/**
 * Tells the scorer of a tap that was held back, or of an entry of theirs that another scorer changed.
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} words
 * @property {{label: string, change: Change}[]} offers
 * @property {Change} [held]
 */
/**
 * The token for writing; proven once it is known to be the card's. Where the profile's stands for it, `digest` is its hash.
 * @typedef {{token: string, proven: boolean, digest?: string}} Pen
 */

const cards = new VersionedStore("scorecard:");
const pens = new VersionedStore("score-pen:");
const taps = new VersionedStore("score-tap:");
const notices = new VersionedStore("score-notice:");
const own = new VersionedStore("score-own:");
const drafts = new VersionedStore("score-draft:");

/** Of those that a server can send again. Every local card is kept. */
const CARDS_KEPT = 50;

export const newKey = () => randomHex(12);

/** @param {Card} card */
export const firstOf = (card) => card.earlier[0] ?? card.id;

/**
 * The card as the server last showed it. Its `seq` is 0 until the server has it.
 * @type {(id: string) => Card | null}
 */
export function getCard(id) {
  // The first release stored neither of these two fields.
  const card = { earlier: [], withdrawn: false, ...cards.read(id)?.card };
  const lists = [card.sides, card.entries, card.tally, card.rules_in_words, card.earlier];
  if (card.id !== id || !card.options || !lists.every(Array.isArray)) return null;
  return card.entries.every((/** @type {any} */ entry) => entry?.side in card.sides) ? card : null;
}

/** @param {Card} card */
export function saveCard(card, changedAt = Date.now()) {
  const known = getCard(card.id);
  if (JSON.stringify(known) === JSON.stringify({ ...known, ...card })) return;
  if (known && !own.read(card.id) && getPen(card.id)) own.write([...ownKeys(card.id)], card.id);
  cards.write({ card, changedAt }, card.id);
  if (known) return;
  const inUse = new Set([...allTaps(), ...allNotices()].map(({ id }) => id));
  const served = listCards().filter((each) => !isLocal(each.card.id));
  for (const { card: old } of served.slice(CARDS_KEPT)) {
    // The pen is kept: the server can send the card again, but not its token.
    if (old.seq && !inUse.has(old.id)) for (const store of [cards, own, drafts]) store.erase(old.id);
  }
}

/** @param {string} id Erases all but its pen. */
export function forgetCard(id) {
  for (const store of [cards, own, drafts]) store.erase(id);
  for (const tap of allTaps()) if (tap.id === id && tap.kind !== "delete") removeTap(tap);
  for (const notice of allNotices()) if (notice.id === id) removeNotice(notice);
}

/** The most recently changed first. */
export function listCards() {
  return cards
    .ids()
    .flatMap((id) => {
      const card = getCard(id);
      return card ? { card, changedAt: Number(cards.read(id).changedAt) || 0 } : [];
    })
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** @param {string} first The stored cards of the evening that began with this one. */
export const cardsOfEvening = (first) => listCards().flatMap(({ card }) => (firstOf(card) === first ? card : []));

/** @type {(id: string) => Pen | null} */
export function getPen(id) {
  const pen = pens.read(id);
  return typeof pen?.token === "string" ? pen : null;
}

/** @type {(id: string, pen: Pen | null) => void} */
export function savePen(id, pen) {
  if (pen) pens.write(pen, id);
  else pens.erase(id);
}

/** @type {(store: VersionedStore) => any[]} The values that are stored under `ID:OP`, oldest first. */
function inOrder(store) {
  return store
    .ids()
    .map((name) => ({ ...store.read(name), id: name.split(":")[0] }))
    .sort((a, b) => a.order - b.order || (a.op < b.op ? -1 : 1));
}

/** @param {any} tap */
const isTap = (tap) =>
  typeof tap.kind === "string" ||
  (typeof tap.key === "string" && (tap.written === null || Number.isInteger(tap.written?.points)));

/** @type {() => Tap[]} Every card's, oldest first. */
export const allTaps = () => inOrder(taps).filter(isTap);

/** @type {(id: string, change: Change | CardChange) => void} */
export function addTap(id, change) {
  saveTap({ ...change, id, op: newKey(), order: (allTaps().at(-1)?.order ?? 0) + 1 });
}

/** @param {Tap} tap */
export const saveTap = (tap) => taps.write(tap, `${tap.id}:${tap.op}`);

/** @param {Tap} tap */
export const removeTap = ({ id, op }) => taps.erase(`${id}:${op}`);

/** @type {() => (Notice & {id: string, op: string})[]} Every card's, oldest first. */
export const allNotices = () => inOrder(notices).filter((notice) => Array.isArray(notice.offers));

/** @type {(id: string, notice: Notice, op?: string) => void} Two tabs that give the same `op` save one notice. */
export function saveNotice(id, notice, op = newKey()) {
  notices.write({ ...notice, op, order: Date.now() }, `${id}:${op}`);
}

/** @param {{id: string, op: string}} notice */
export const removeNotice = ({ id, op }) => notices.erase(`${id}:${op}`);

/** @type {(id: string) => Set<string>} The keys of the sent entries that this browser was the last to write. */
export function ownKeys(id) {
  const keys = own.read(id);
  if (Array.isArray(keys)) return new Set(keys);
  // The first release did not note who wrote what, and most cards have one scorer.
  const isOld = !cards.read(id)?.card?.earlier;
  return new Set(isOld ? getCard(id)?.entries.map(({ key }) => key) : []);
}

/** @type {(id: string, key: string, isOwn: boolean) => void} */
export function setOwn(id, key, isOwn) {
  const others = [...ownKeys(id)].filter((other) => other !== key);
  own.write(isOwn ? [...others, key] : others, id);
}

/** @type {(id: string) => HandDraft | null} */
export function getDraft(id) {
  const draft = drafts.read(id);
  return Array.isArray(draft?.typed) ? draft : null;
}

/** @type {(id: string, draft: HandDraft | null) => void} */
export function saveDraft(id, draft) {
  if (draft) drafts.write(draft, id);
  else drafts.erase(id);
}
