// Stores what this browser saw of a game, so that it can check the shuffle later without trusting the server.

import { randomHex } from "../hex.js";
import { VersionedStore } from "./versioned-store.js";

/**
 * The tiles that a seat was seen to have in one hand, and which of the boneyard's it drew, counted from 0.
 * `led` means that it made the hand's first move.
 * @typedef {{hand: number, seat: number, tiles: string[], draws: number[], led?: boolean}} Sighting
 */

/**
 * @typedef {object} Evidence
 * @property {string} commitment The first one that the server sent.
 * @property {string} entropy This browser's own, made only once the commitment was known.
 * @property {boolean} given Whether a seat was taken with that entropy.
 * @property {string | null} replays At a practice table, all the entropy of the game that it replays.
 * @property {Sighting[]} seen
 */

const store = new VersionedStore("evidence:");

/** @type {(id: string) => Evidence | null} */
export function getEvidence(id) {
  const stored = store.read(id);
  const isSighting = (/** @type {any} */ each) => [each?.tiles, each?.draws].every(Array.isArray);
  const hasTexts = typeof stored?.commitment === "string" && typeof stored.entropy === "string";
  return hasTexts && Array.isArray(stored.seen) && stored.seen.every(isSighting) ? stored : null;
}

/**
 * Stores a table's commitment with new entropy, unless there is one already, and returns the evidence.
 * @param {string} id
 * @param {string} commitment
 * @param {string | null} [replays]
 */
export function keepCommitment(id, commitment, replays = null) {
  let evidence = getEvidence(id);
  if (!evidence) {
    evidence = { commitment, entropy: randomHex(16), given: false, replays, seen: [] };
    store.write(evidence, id);
  }
  return evidence;
}

/** @param {string} id */
export function noteEntropyGiven(id) {
  store.write({ ...getEvidence(id), given: true }, id);
}

/**
 * Adds every tile that a view shows to what was seen before.
 * @param {import("#api").AnyView} view
 */
export function saveSeenTiles(view) {
  // A finished game's view holds the secret too, so its commitment is not evidence.
  const evidence = view.phase === "over" ? getEvidence(view.id) : keepCommitment(view.id, view.commitment);
  if (!evidence) return;
  const before = JSON.stringify(evidence.seen);
  const draws = view.history.filter((step) => step.action === "draw");
  for (const seat of view.seats.keys()) {
    let sighting = evidence.seen.find((each) => each.hand === view.hand_number && each.seat === seat);
    if (!sighting) evidence.seen.push((sighting = { hand: view.hand_number, seat, tiles: [], draws: [] }));
    const played = view.history.flatMap((step) => (step.action === "play" && step.seat === seat ? step.play : []));
    const held = view.result?.hands[seat] ?? (seat === view.seat ? view.hand : null) ?? [];
    const drawn = draws.flatMap((step, place) => (step.seat === seat ? place : []));
    sighting.tiles = [...new Set([...sighting.tiles, ...held, ...played.map((play) => play.split(" ")[0])])];
    if (view.history[0]?.seat === seat) sighting.led = true;
    sighting.draws = [...new Set([...sighting.draws, ...drawn])];
  }
  if (JSON.stringify(evidence.seen) !== before) store.write(evidence, view.id);
}

/** @param {string} id */
export function forgetEvidence(id) {
  store.erase(id);
}
