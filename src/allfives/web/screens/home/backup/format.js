// Writes a saved file, and reads one back after checking all of it. docs/saved-file.md describes the format.

import { digestOf } from "../../../lib/derived-ids.js";
import { isLocal } from "../../../lib/local-ids.js";
import { EVENT_VERSION } from "../../../lib/storage/event-log.js";
import { bodyOf, canonical, isObject, needsProfile, KNOWN_KINDS, partsOf, VALUE_VERSION } from "./contents.js";

/** @import {Contents} from "./contents.js" */
/** @typedef {Contents & {server: string | null}} Saved `server` is where it was saved; null for the static site. */

const FORMAT = "allfives-saved-file";
const VERSION = 1;
export const MOST_MB = 50;
export const MOST_BYTES = MOST_MB * 1_000_000;

/** By the start of a stream's name, the events that this release reads. A stream begins with the first, or its "-2". */
export const EVENT_KINDS = {
  "": [
    ...["made", "sat", "reserved", "seat-set", "moved", "dealt", "took-back", "readied", "stood-in", "came-back"],
    ...["rematched", "renamed", "hosted", "host-token-ended", "token-replaced", "wins-kept", "cpus-numbered-by-seat"],
    ...["stand-ins-recorded", "played", "called", "declined", "timed-out", "no-clock"],
    ...["made-2", "drew-lot", "took-up", "made-move", "laid-down", "drew-shaker"],
    ...["took-up-hand", "laid-down-on-record", "pace-set", "listed", "unlisted", "met-as-strangers", "profile-seated"],
    ...["bot-seated", "offered-to-resign", "played-on", "side-resigned", "resigned-to-cpu", "abandoned"],
    ...["unrated"],
  ],
  "card:": [
    ...["begun", "wrote", "settled", "moved", "erased", "dated", "continued", "reopened", "renamed", "deleted"],
    ...["begun-2", "led", "described"],
  ],
  "review:": ["record", "found", "edition", "odds", "practice"],
};

const ONLY_OURS = "Choose a file that was made by “Save everything to a file”.";
const AGAIN = "Save it again on the device that it came from.";

/** A file that is not taken in. The message goes on from the file's name. */
export class Refusal extends Error {
  name = "Refusal";
}

/** @param {string} part */
const damaged = (part) => new Refusal(`is damaged: ${part}. ${AGAIN}`);

/** @param {string} part */
const newer = (part) =>
  new Refusal(`was saved by a newer allfives (${part}). Reload this page to upgrade, then open it again.`);

/** @param {string} text From the file, so of any length. */
const quote = (text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** @param {Date} now In the player's own time. */
export function fileName(now) {
  const time = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `allfives-${time.slice(0, 10)}-${time.slice(11, 13)}${time.slice(14, 16)}.json`;
}

/** @type {(saved: Saved, now: Date) => string} In ASCII, so that no editor's choice of encoding can change a name. */
export function writeFile({ server, values, streams }, now) {
  // A review's findings are large, and are worked out again from its first event.
  // One with no value of the same name is of a record that was pasted or opened, which no screen lists.
  const kept = [...streams].flatMap(([name, entries]) =>
    !name.startsWith("review:") ? [[name, entries]] : values.has(name) ? [[name, [entries[0]]]] : [],
  );
  const portable = [...values].filter(([key, { value }]) => !needsProfile(key, value)).map(withoutProfileId);
  const parts = { server, values: Object.fromEntries(portable), streams: Object.fromEntries(kept) };
  const file = { format: FORMAT, version: VERSION, saved_at: now.toISOString(), sha256: checksum(parts), ...parts };
  const escape = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(file).replace(/[\u007f-\uffff]/g, escape)}\n`;
}

/** @param {Record<string, unknown>} file Spaces, line ends and the order of keys make no difference. */
const checksum = ({ server, values, streams }) => digestOf(canonical([server, values, streams]));

/** @param {number} bytes */
export function checkSize(bytes) {
  const size = Math.ceil(bytes / 1_000_000);
  if (size > MOST_MB) throw new Refusal(`is too large: it has ${size} MB, and a saved file has at most ${MOST_MB} MB.`);
}

/** @type {(text: string) => Saved} Throws a Refusal unless all of it is sound. */
export function readFile(text) {
  const file = parse(text.trim());
  if (file?.format !== FORMAT) throw new Refusal(`is not a saved file of allfives. ${ONLY_OURS}`);
  if (!isVersion(file.version)) throw damaged("it does not say which format it has");
  if (file.version > VERSION) throw newer(`format ${file.version}; this one reads format ${VERSION}`);
  const { server } = file;
  if (server !== null && typeof server !== "string") throw damaged("it does not say where it was saved");
  if (!isObject(file.values) || !isObject(file.streams)) throw damaged("a part of it is missing");
  // This comes first, or a mistyped event would be taken for one of a newer release.
  if (!isUnchanged(file)) throw damaged("it has been changed since it was saved");
  const [values, streams] = [new Map(Object.entries(file.values)), new Map(Object.entries(file.streams))];
  for (const [key, stored] of values) checkValue(key, stored);
  for (const [name, entries] of streams) checkStream(name, entries);
  return { server, values, streams };
}

/** @param {string} text */
function parse(text) {
  if (!text) throw new Refusal(`is empty. ${AGAIN}`);
  try {
    return JSON.parse(text);
  } catch {
    throw whyNotJson(text);
  }
}

/** @param {string} text */
function whyNotJson(text) {
  const start = text.slice(0, 2000);
  if (start.includes(`"${FORMAT}"`) || `{"format":"${FORMAT}"`.startsWith(start.replace(/\s/g, ""))) {
    if (isLeftOpen(text)) return new Refusal(`is cut short: its end is missing. ${AGAIN}`);
    return damaged("a part of it cannot be read");
  }
  if (/^\s*(format\s*:\s*allfives|players\s*:|hand \d+\s*$)/im.test(start)) {
    return new Refusal("is one game’s record, not a saved file. Open it with “Review a record”, under “Analyse” on Home.");
  }
  if (/^([^,;\t\n{[]{1,40}[,;\t]){3}.*[\r\n]/.test(start)) {
    return new Refusal(`is a CSV file, which is for a spreadsheet. ${ONLY_OURS}`);
  }
  return new Refusal(`is not a saved file: it is not JSON. ${ONLY_OURS}`);
}

/** @param {string} text Whether it opens more braces than it closes, outside its strings. */
function isLeftOpen(text) {
  const bare = text.replace(/\\./g, "").replace(/"[^"]*"?/g, "");
  return bare.split("{").length > bare.split("}").length;
}

/** @param {any} version */
const isVersion = (version) => Number.isInteger(version) && version >= 1;

/** @type {(key: string, stored: any) => void} A kind of key that this release does not know is only carried. */
function checkValue(key, stored) {
  if (!isVersion(stored?.version) || !("value" in stored)) throw damaged(`${quote(key)} cannot be read`);
  if (stored.version > VALUE_VERSION && KNOWN_KINDS.includes(partsOf(key).kind)) {
    throw newer(`${quote(key)} has format ${stored.version}; this one reads format ${VALUE_VERSION}`);
  }
}

/** @type {(name: string, entries: any) => void} */
function checkStream(name, entries) {
  const start = name.slice(0, name.indexOf(":") + 1);
  const kinds = Object.entries(EVENT_KINDS).find(([each]) => each === start)?.[1];
  if (!kinds) throw newer(`it holds ${quote(name)}`);
  const isEntry = (/** @type {any} */ entry) =>
    Array.isArray(entry) && typeof entry[0] === "string" && isVersion(entry[1]) && typeof entry[2] === "string";
  const unreadable = () => damaged(`${quote(name)} cannot be read`);
  if (!isLocal(name.slice(start.length)) || !Array.isArray(entries) || !entries.every(isEntry)) throw unreadable();
  for (const [kind, version] of entries) {
    if (version > EVENT_VERSION || !kinds.includes(kind)) throw newer(`event ${quote(kind)}, version ${version}`);
  }
  const hasBody = (/** @type {any} */ entry) => entry[2] === "{}" || Object.keys(bodyOf(entry)).length > 0;
  if (![kinds[0], `${kinds[0]}-2`].includes(entries[0]?.[0]) || !entries.every(hasBody)) throw unreadable();
}

/** @param {Record<string, unknown>} file */
function isUnchanged(file) {
  try {
    return file.sha256 === checksum(file);
  } catch {
    // It is nested too deeply to be written out, as no saved file is.
    return false;
  }
}

/** @param {[string, import("../../../lib/storage/versioned-store.js").Stored]} entry A file names no profile. */
function withoutProfileId([key, stored]) {
  const isNamed = partsOf(key).kind === "news" && stored.value?.inProfile;
  return /** @type {const} */ ([key, isNamed ? { ...stored, value: { ...stored.value, inProfile: undefined } } : stored]);
}
