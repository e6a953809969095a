// Works out which values to store and which to send, from this browser's, the profile's, and how both stood last time.

import { LONGEST_NAME, nameKey } from "../../../lib/names.js";
import { isNamedRules } from "../../../lib/storage/named-rules-shape.js";
import { canonical, isObject, partsOf, VALUE_VERSION } from "../../home/backup/contents.js";
import { mergeValue } from "../../home/backup/merge-values.js";

/** @import {Stored} from "../../../lib/storage/versioned-store.js" */
/** @typedef {Record<string, {value: any, version: number}>} Sent By key. A value is as it is stored here, or null. */
/** @typedef {Stored | null} Held */
/** @typedef {Record<string, [version: number, hash: number]>} Known By key, the profile's value as last seen. */

/** The kinds of key that the profile keeps. None holds a token. Settings are left to each device. */
export const SYNCED = ["result", "lesson", "drills", "puzzles-solved", "house-rules", "level", "unlisted"];

/** @param {string} key */
export const isSynced = (key) => SYNCED.includes(partsOf(key).kind);

/** @param {string} key Any other value that is missing here was lost, and not removed by the player. */
const isRemovable = (key) => partsOf(key).kind === "house-rules";

/** @param {unknown} value FNV-1a. It only has to show that a value has changed. */
export function hashOf(value) {
  let hash = 0x811c9dc5;
  for (const letter of canonical(value ?? null)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x1000193);
  return hash >>> 0;
}

/** @type {(key: string, stored: Stored | null | undefined) => Stored | null} Without what is true of one device only. */
function shared(key, stored) {
  if (!stored || partsOf(key).kind !== "result" || !isObject(stored.value)) return stored ?? null;
  return { ...stored, value: { ...stored.value, gone: undefined } };
}

/** @type {(values: Map<string, Stored>, known: Known, key: string) => boolean} */
const isChanged = (values, known, key) => hashOf(shared(key, values.get(key))) !== (known[key]?.[1] ?? hashOf(null));

/**
 * Takes in the profile's values. Neither `values` nor `known` is changed.
 * @param {Map<string, Stored>} values All of this browser's.
 * @param {Known} known
 * @param {Sent} sent
 * @returns {{changes: Map<string, Stored | null>, known: Known}}
 */
export function takeIn(values, known, sent) {
  /** @type {Map<string, Stored | null>} */
  const changes = new Map();
  const seen = { ...known };
  for (const [key, { value: theirs, version }] of Object.entries(sent)) {
    if (!isSynced(key) || version <= (known[key]?.[0] ?? 0)) continue;
    const ours = values.get(key) ?? null;
    // What a newer release wrote, there or here, is left as it is on both sides. A negative version marks that.
    if ([ours, theirs].some((stored) => stored && stored.version !== VALUE_VERSION)) {
      seen[key] = [-version, 0];
      continue;
    }
    const next = choose(key, ours, theirs, isChanged(values, known, key), values);
    if (hashOf(next) !== hashOf(ours)) changes.set(key, next);
    seen[key] = [version, hashOf(theirs)];
  }
  if ([...changes.keys()].some(isRemovable)) settleNames(values, changes);
  return { changes, known: seen };
}

/** @type {(key: string, ours: Held, theirs: Held, isOursNew: boolean, values: Map<string, Stored>) => Held} */
function choose(key, ours, theirs, isOursNew, values) {
  const { kind, id } = partsOf(key);
  if (!theirs) return isOursNew || !isRemovable(key) ? ours : null;
  // The profile's value comes first, so that every device reaches the same one.
  const value = ours && isOursNew ? mergeValue(kind, theirs.value, ours.value) : theirs.value;
  if (kind !== "result" || !isObject(value)) return { ...theirs, value };
  // The seat may have left one device for another of the same profile.
  const counted = value.uncounted === "seat" && ours?.value?.uncounted === null && { uncounted: null };
  const isGone = ours?.value?.gone || (id.startsWith("local-") && !values.has(`game:${id}`));
  return { ...theirs, value: { ...value, ...counted, ...(isGone && { gone: true }) } };
}

/**
 * Two devices may each have named some rules alike. Of the two, the later key is dropped if the rules are the same, and
 * is otherwise numbered. Every device decides that the same way.
 * @type {(values: Map<string, Stored>, changes: Map<string, Stored | null>) => void}
 */
function settleNames(values, changes) {
  const named = new Map();
  for (const key of [...new Set([...values.keys(), ...changes.keys()])].filter(isRemovable).sort()) {
    const stored = changes.has(key) ? changes.get(key) : values.get(key);
    if (stored?.version !== VALUE_VERSION || !isNamedRules(stored.value)) continue;
    const { name: given, rules, players, game } = stored.value;
    const placeOf = (/** @type {string} */ name) => `${game} ${nameKey(name)}`;
    let [name, other] = [given, named.get(placeOf(given))];
    for (let number = 2; other && other !== `${players} ${rules}`; number++) {
      const ending = ` (${number})`;
      name = [...given].slice(0, LONGEST_NAME - ending.length).join("") + ending;
      other = named.get(placeOf(name));
    }
    named.set(placeOf(name), `${players} ${rules}`);
    if (other) changes.set(key, null);
    else if (name !== given) changes.set(key, { ...stored, value: { ...stored.value, name } });
  }
}

/** @type {(values: Map<string, Stored>, known: Known) => Sent} This browser's changes, each with the version it replaces. */
export function toSend(values, known) {
  const keys = new Set([...[...values.keys()].filter(isSynced), ...Object.keys(known).filter(isRemovable)]);
  const isReadable = (/** @type {string} */ key) =>
    !(known[key]?.[0] < 0) && (values.get(key)?.version ?? VALUE_VERSION) === VALUE_VERSION;
  const changed = [...keys].filter((key) => isReadable(key) && isChanged(values, known, key));
  return Object.fromEntries(
    changed.map((key) => [key, { value: shared(key, values.get(key)), version: known[key]?.[0] ?? 0 }]),
  );
}
