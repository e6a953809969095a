// Checks a finished game's record against the evidence that this browser kept.

import { fromHex, toHex } from "../../lib/hex.js";
import { isLocal } from "../../lib/local-ids.js";
import { sha256 } from "../../lib/sha256.js";
import { shuffle } from "./shuffle.js";

/** @import {AnyHand, AnyView} from "#api" */
/** @import {Evidence} from "../../lib/storage/shuffle-evidence.js" */
/** @import {Deal} from "./shuffle.js" */
/** @typedef {import("../game.js").Deals<any>} Deals */
/** @typedef {Deal & {fitsLot: (shuffled: Deal & {lot: number}) => boolean}} Recorded A hand's deal in a record. */
/** @typedef {{ok: boolean | null, words: string}} Finding `ok` is null where this browser cannot tell. */
/** @typedef {(view: AnyView, headers: Map<string, string>, kept: Evidence | null) => Finding} Check */

/** @type {(ok: boolean | null, words: string) => Finding} */
const finding = (ok, words) => ({ ok, words });

/** @param {string} line Of a record. Returns the words after its last colon. */
export const tilesIn = (line) => line.slice(line.lastIndexOf(": ") + 2).split(" ");

/** @param {AnyHand[]} hands */
export const beganFromPosition = ([first]) => Boolean(/** @type {{opening?: unknown}} */ (first)?.opening);

/** @param {string} id A table's. Returns the name for what shuffles there. */
const dealerAt = (id) => (isLocal(id) ? "dealer" : "server");

/**
 * @param {AnyView} view The last of the game.
 * @param {Deals} game
 * @param {string} record
 * @param {Evidence | null} kept
 * @param {AnyHand[]} hands Every hand of the game, as the table showed it.
 */
export function verify(view, game, record, kept, hands) {
  const { headers, deals } = readRecord(record, view.seats.length, game);
  const secret = view.secret ?? "";
  const entropy = view.entropy ?? "";
  const table = { players: view.seats.length, size: game.handSize(view) };
  const expected = Array.from({ length: view.hand_number }, (_, hand) =>
    shuffle(fromHex(secret), entropy, hand + 1, table),
  );
  const skipped = beganFromPosition(hands) ? 1 : 0;
  const lots = [...expected.keys()].filter((at) => at >= skipped && game.isByLot(view, hands[at - 1]?.result));
  const [anyShuffled, seen] = [expected.length > skipped, (kept?.seen ?? []).filter(({ hand }) => hand > skipped)];
  return [
    checkSecret(view, headers, kept),
    checkEntropy(view, headers, kept),
    skipped > 0 && finding(null, "Hand 1 was taken up from a position and not shuffled, so it is not checked."),
    anyShuffled && checkDeals(deals, expected, skipped),
    lots.length > 0 && checkLots(lots, deals, expected, seen, game),
    anyShuffled && checkSightings(seen, expected),
  ].flatMap((each) => each || []);
}

/** @type {(record: string, players: number, game: Deals) => {headers: Map<string, string>, deals: Recorded[]}} */
function readRecord(record, players, game) {
  const [head, ...hands] = record.split(/^hand \d+\n/m);
  const headers = new Map([...head.matchAll(/^(\w+): ?(.*)$/gm)].map(([, key, value]) => [key, value]));
  return { headers, deals: hands.map((text) => game.read(text.split("\n"), players)) };
}

/** @type {Check} That the secret is the one whose hash the server gave before the deal. */
function checkSecret({ id, secret, commitment }, headers, kept) {
  const seal = secret && /^[0-9a-f]{64}$/.test(secret) && toHex(sha256(fromHex(secret)));
  const seals = [kept?.commitment ?? commitment, commitment, headers.get("commitment")];
  if (headers.get("secret") !== secret || seals.some((each) => each !== seal)) {
    return finding(false, `The secret is not the one that the ${dealerAt(id)} sealed.`);
  }
  if (!kept) return finding(null, "The secret fits the seal, but this device did not see the seal before the end.");
  return finding(true, `The ${dealerAt(id)}’s secret fits the seal that your device kept.`);
}

/** @type {Check} That this device's randomness went into the shuffle, and none of the server's choosing. */
function checkEntropy({ id, entropy, seats }, headers, kept) {
  const parts = entropy?.split(",") ?? [];
  if (headers.get("entropy") !== entropy || parts.length !== seats.length) {
    return finding(false, "The record’s randomness is not the table’s.");
  }
  if (kept?.replays) {
    if (kept.replays !== entropy) return finding(false, "The randomness is not that of the game that you replayed.");
    return finding(true, "The randomness is that of the game that you replayed.");
  }
  if (kept?.given && !parts.includes(kept.entropy)) return finding(false, "This device’s randomness was left out.");
  if (seats.some((seat, place) => seat.kind === "cpu" && parts[place])) {
    return finding(false, `A CPU’s seat added randomness, which the ${dealerAt(id)} could have picked.`);
  }
  if (!kept?.given) return finding(null, "This device added no randomness. Check on the one where you sat down.");
  return finding(true, "Your device’s randomness went into the shuffle, and no CPU added any.");
}

/** @type {(recorded: Deal[], expected: Deal[], skipped: number) => Finding} That the deals are the shuffle's. */
function checkDeals(recorded, expected, skipped) {
  if (recorded.length !== expected.length) {
    return finding(false, "The record does not have the hands that were played.");
  }
  const text = (/** @type {Deal} */ deal) =>
    JSON.stringify([deal.hands.map((hand) => [...hand].sort()), deal.boneyard]);
  const wrong = expected.findIndex((deal, hand) => hand >= skipped && text(deal) !== text(recorded[hand]));
  if (wrong >= 0) return finding(false, `The record’s deal for hand ${wrong + 1} is not what the shuffle gives.`);
  const [count, deal] = [expected.length - skipped, skipped ? "later deal" : "deal"];
  const deals = [`the ${deal}`, `both ${deal}s`][count - 1] ?? `all ${count} ${deal}s`;
  return finding(true, `Shuffling again here gives ${deals} in the record.`);
}

/**
 * That each lot fell where the shuffle's bytes put it, both in the record and as this device saw it.
 * @param {number[]} lots The hands that had one, from 0.
 * @param {Recorded[]} recorded
 * @param {(Deal & {lot: number})[]} expected
 * @param {Evidence["seen"]} seen
 * @param {Deals} game
 */
function checkLots(lots, recorded, expected, seen, { firstToMove, lotWords: { did, done } }) {
  const wrong = lots.find((at) => {
    const first = firstToMove(expected[at].lot);
    const sawAnother = seen.some(({ hand, seat, led }) => led && hand === at + 1 && seat !== first);
    return sawAnother || !recorded[at]?.fitsLot(expected[at]);
  });
  if (wrong !== undefined)
    return finding(false, `Hand ${wrong + 1} was not ${done} by the player that the lot fell on.`);
  const hands = lots.length > 1 ? `each of the ${lots.length} hands that had one` : `hand ${lots[0] + 1}`;
  return finding(true, `Drawing the lot again here gives the player who ${did} ${hands}.`);
}

/** @type {(seen: Evidence["seen"], expected: Deal[]) => Finding} That every tile seen was dealt to that seat. */
function checkSightings(seen, expected) {
  if (!seen.length) return finding(null, "This device saw none of the tiles in play.");
  for (const { hand, seat, tiles, draws } of seen) {
    const deal = expected[hand - 1];
    const dealt = [...(deal?.hands[seat] ?? []), ...draws.map((place) => deal?.boneyard[place])];
    const stray = tiles.find((tile) => !dealt.includes(tile));
    if (stray)
      return finding(false, `In hand ${hand}, the ${stray} was with a player that the shuffle did not give it to.`);
  }
  return finding(true, "Every tile shown to you was where the shuffle put it.");
}
