// Versioned values in localStorage. Each has a key of its own and is read afresh every time, so that two tabs
// never overwrite each other's work. What the browser will not keep lasts in memory until the page is closed.

const PREFIX = "allfives:";
const VERSION = 1;

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} */
const reported = new Set();
/** @type {(message: string) => void} */
let listener = () => {};

/** @param {(message: string) => void} tell Hears of each problem once, in words for the player. */
export function onStorageProblem(tell) {
  listener = tell;
}

/**
 * @param {string} key
 * @returns {any} Undefined if it is missing, damaged, or from a newer release.
 */
export function read(key) {
  const stored = open(key);
  return stored?.version === VERSION ? stored.value : undefined;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  const text = JSON.stringify({ version: VERSION, value });
  unsaved.set(key, text);
  if (isNewer(parse(saved(key)))) return;
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    report("This browser’s storage is full or blocked, so it will forget your games when you close or reload the page.");
  }
}

/** @param {string} key */
export function erase(key) {
  unsaved.delete(key);
  const text = saved(key);
  if (text !== null && !isNewer(parse(text))) localStorage.removeItem(PREFIX + key);
}

/** @param {string} start */
export function keysStarting(start) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is blocked, so memory holds all there is.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** @param {string} key */
function open(key) {
  const stored = parse(unsaved.get(key) ?? saved(key));
  return isNewer(stored) ? undefined : stored;
}

/** @param {string} key */
function saved(key) {
  try {
    return localStorage.getItem(PREFIX + key);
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

/** @param {any} stored */
function isNewer(stored) {
  if (typeof stored?.version !== "number" || stored.version <= VERSION) return false;
  report(
    `A newer allfives saved data in this browser (format ${stored.version}; this one reads format ${VERSION}). ` +
      "It is left untouched: upgrade to use it.",
  );
  return true;
}

/** @param {string} message */
function report(message) {
  if (reported.has(message)) return;
  reported.add(message);
  listener(message);
}
