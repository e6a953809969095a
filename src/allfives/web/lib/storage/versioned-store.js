// Keeps values in localStorage, each with the version of its format. Every value has its own key and is never cached,
// so two tabs do not overwrite each other. If storage is full or blocked, values stay in memory until the page closes.

import { toast } from "../toast.js";

const PREFIX = "allfives:";
const CANNOT_SAVE =
  "This browser’s storage is full or blocked, so it will forget any new game when you close or reload the page.";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();
let askedToPersist = false;
/** @type {((name: string) => void)[]} */
const watchers = [];

/** Holds one kind of value. Data from a newer release is reported, and never read, overwritten or erased. */
export class VersionedStore {
  #name;
  #upgrades;
  #version;

  /**
   * @param {string} name The start of its keys, which end in an id. A store of one value needs no id.
   * @param {((value: any) => unknown)[]} [upgrades] The first turns version 1 into 2, and so on. Only ever append.
   */
  constructor(name, upgrades = []) {
    this.#name = PREFIX + name;
    this.#upgrades = upgrades;
    this.#version = upgrades.length + 1;
  }

  /**
   * An older value is upgraded as it is read, and stays stored as it was until it is next written.
   * @returns {any} Undefined if it is missing, damaged, or from a newer release.
   */
  read(id = "") {
    const key = this.#name + id;
    const stored = parse(unsaved.get(key) ?? readText(key));
    if (this.#isNewer(stored) || !Number.isInteger(stored?.version) || stored.version < 1) return undefined;
    try {
      return this.#upgrades.slice(stored.version - 1).reduce((value, upgrade) => upgrade(value), stored.value);
    } catch {
      return undefined;
    }
  }

  /** @param {unknown} value */
  write(value, id = "") {
    const key = this.#name + id;
    const text = JSON.stringify({ version: this.#version, value });
    unsaved.set(key, text);
    tellWatchers(key);
    if (this.#isNewer(parse(readText(key)))) return;
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      return report(CANNOT_SAVE);
    }
    askToPersist();
  }

  /** @param {unknown} value It is not kept in memory if storage is full or blocked: the browser's error is thrown. */
  writeOrThrow(value, id = "") {
    const key = this.#name + id;
    if (this.#isNewer(parse(readText(key)))) return;
    writeAllValues(new Map([[key.slice(PREFIX.length), { version: this.#version, value }]]));
  }

  erase(id = "") {
    const key = this.#name + id;
    unsaved.delete(key);
    tellWatchers(key);
    const text = readText(key);
    if (text !== null && !this.#isNewer(parse(text))) localStorage.removeItem(key);
  }

  ids() {
    const keys = new Set(unsaved.keys());
    try {
      for (const key of Object.keys(localStorage)) keys.add(key);
    } catch {
      // Storage is blocked, so memory holds all there is.
    }
    return [...keys].filter((key) => key.startsWith(this.#name)).map((key) => key.slice(this.#name.length));
  }

  /** @param {any} stored */
  #isNewer(stored) {
    if (typeof stored?.version !== "number" || stored.version <= this.#version) return false;
    report(
      `A newer allfives saved data in this browser (format ${stored.version}; ` +
        `this one reads format ${this.#version}). It is left untouched: upgrade to use it.`,
    );
    return true;
  }
}

/** @typedef {{version: number, value: any}} Stored A value as it is kept. */

/** @type {(stored: any) => stored is Stored} */
const isStored = (stored) => Number.isInteger(stored?.version) && stored.version >= 1 && "value" in stored;

/** @returns {Map<string, Stored>} The values of every store, by key, with none upgraded. Damaged ones are left out. */
export function readAllValues() {
  const values = new Map();
  for (const name of new VersionedStore("").ids().sort()) {
    const [held, kept] = [unsaved.get(PREFIX + name) ?? null, readText(PREFIX + name)].map(parse);
    const stored = held && !(kept?.version > held.version) ? held : kept;
    if (isStored(stored)) values.set(name, { version: stored.version, value: stored.value });
  }
  return values;
}

/**
 * Stores all of them or, if storage is full or blocked, none: it then throws the browser's error.
 * @param {Map<string, Stored | null>} changes By key. Null erases.
 */
export function writeAllValues(changes) {
  /** @type {(key: string, text: string | null) => void} */
  const put = (key, text) => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text));
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [name, stored] of changes) {
      const before = localStorage.getItem(PREFIX + name);
      put(PREFIX + name, stored && JSON.stringify(stored));
      replaced.push([PREFIX + name, before]);
    }
  } catch (error) {
    // In reverse, each step returns to a state that fitted.
    for (const [key, before] of replaced.reverse()) put(key, before);
    throw error;
  }
  for (const [key] of replaced) {
    unsaved.delete(key);
    tellWatchers(key);
  }
  if (replaced.length) askToPersist();
}

/** @param {(name: string) => void} watcher Told of each value that this tab or another writes or erases. */
export function watchValues(watcher) {
  watchers.push(watcher);
  addEventListener("storage", (event) => {
    const { key } = /** @type {{key?: string | null}} */ (event);
    if (key?.startsWith(PREFIX)) watcher(key.slice(PREFIX.length));
  });
}

/** @param {string} key */
function tellWatchers(key) {
  for (const watcher of watchers) watcher(key.slice(PREFIX.length));
}

/**
 * Asks the browser not to delete what is stored.
 * @param {boolean} [isOnlyCopy] Firefox interrupts the player to ask them, which is worth it only then.
 */
export function askToPersist(isOnlyCopy = false) {
  if (askedToPersist || (!isOnlyCopy && navigator.userAgent.includes("Firefox/"))) return;
  askedToPersist = true;
  // Over plain HTTP there is no `storage`. A refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} key */
function readText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} message Shown only the first time. */
function report(message) {
  if (reported.has(message)) return;
  reported.add(message);
  toast(message);
}
