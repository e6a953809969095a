// All that a browser keeps or a saved file holds, and how a merge reads and changes it.

import { BY_PROFILE } from "../../../lib/seat-token.js";

/** @import {Entry} from "../../../lib/storage/event-log.js" */
/** @import {Stored} from "../../../lib/storage/versioned-store.js" */

/**
 * @typedef {object} Contents
 * @property {Map<string, Stored>} values From localStorage, by key.
 * @property {Map<string, Entry[]>} streams From IndexedDB, by name.
 */

/** The format of every value that this release writes. A store that gains a second must be upgraded before a merge. */
export const VALUE_VERSION = 1;

/** The kinds of key that go on with a table's id. */
export const TABLE_KINDS = ["game", "news", "seat-note", "evidence", "result", "helped"];
/** The kinds of key that go on with a scorecard's id. */
export const CARD_KINDS = ["scorecard", "score-pen", "score-tap", "score-notice", "score-own", "score-draft"];
/** These belong to one browser and its profile. A file neither holds them nor brings them. */
export const PROFILE_KINDS = ["profile", "profile-claim", "profile-ended", "profile-sync"];
const PROGRESS = ["lesson", "drills", "puzzles-solved"];
const SETTINGS = ["settings", "name", "chosen-game", "level", "last-setup", "score-choices"];
const WAITING = ["seek", "vacated"];
const OTHERS = ["review", "house-rules", "storage-note-read", "unlisted", "muted", "hands-seen", ...WAITING, ...PROFILE_KINDS];
export const KNOWN_KINDS = [...TABLE_KINDS, ...CARD_KINDS, ...PROGRESS, ...SETTINGS, ...OTHERS];

/** @typedef {"game" | "scorecard" | "result" | "house-rules" | "progress" | "settings"} Thing */

/** @type {(kind: string, value: any) => Thing | null} What a value counts as when the player is told. */
export function thingOf(kind, value) {
  if (kind === "game" || kind === "result" || kind === "house-rules") return kind;
  // Keep score lists an evening once.
  if (kind === "scorecard") return asList(value?.card?.earlier).length ? null : kind;
  return PROGRESS.includes(kind) ? "progress" : SETTINGS.includes(kind) ? "settings" : null;
}

/** @param {string} key Of a value, such as `score-tap:ID:OP`, or the name of a card's or review's stream. */
export function partsOf(key) {
  const [kind, id = ""] = key.split(":");
  return { kind, id };
}

/** @type {(key: string, value: any) => boolean} Whether it is the profile, or a seat or a pen that only that can use. */
export function needsProfile(key, value) {
  const { kind } = partsOf(key);
  const tokens = kind === "game" ? Object.values({ ...value?.tokens }) : kind === "score-pen" ? [value?.token] : [];
  return PROFILE_KINDS.includes(kind) || tokens.includes(BY_PROFILE);
}

/** @type {(contents: Contents, key: string) => any} Undefined if it is missing, or from a newer release. */
export function read({ values }, key) {
  const stored = values.get(key);
  return stored?.version === VALUE_VERSION ? stored.value : undefined;
}

/** @type {(contents: Contents, key: string, value: unknown) => boolean} Whether it changed. A newer one stays. */
export function write({ values }, key, value) {
  const stored = values.get(key);
  if (stored && (stored.version > VALUE_VERSION || isSame(stored.value, value))) return false;
  values.set(key, { version: VALUE_VERSION, value });
  return true;
}

/** @type {(value: unknown) => value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => any[]} */
export const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {unknown} value As JSON with its keys in order, so that equal values give equal text. */
export const canonical = (value) =>
  JSON.stringify(value, (_, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

/** @type {(a: unknown, b: unknown) => boolean} */
export const isSame = (a, b) => canonical(a) === canonical(b);

/** @type {(a: any, b: any) => boolean} Whether two results are of one game. A game can end another way on each device. */
export const isSameEnding = (a, b) => isObject(a) && ["at", "seat", "won"].every((field) => a[field] === b?.[field]);

/** @type {(entry: Entry | undefined) => Record<string, any>} Empty if there is no such event, or it is damaged. */
export function bodyOf(entry) {
  try {
    return { ...JSON.parse(entry?.[2] ?? "") };
  } catch {
    return {};
  }
}

/** @type {<T>(whole: T[], start: T[]) => boolean} For lists of events, or of texts. */
export const startsWith = (whole, start) =>
  start.length <= whole.length && start.every((each, at) => String(each) === String(whole[at]));

/** @type {<K, V>(lists: Map<K, V[]>, key: K) => V[]} Adds the list if there is none. */
export function listIn(lists, key) {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}
