// Works out what taking in a saved file changes in this browser. It stores nothing itself.

import { isLocal } from "../../../lib/local-ids.js";
import {
  asList,
  CARD_KINDS,
  isObject,
  needsProfile,
  isSame,
  isSameEnding,
  partsOf,
  read,
  TABLE_KINDS,
  thingOf,
  VALUE_VERSION,
  write,
} from "./contents.js";
import { copyId, moveKey, moveValue } from "./ids.js";
import { mergeCards } from "./merge-cards.js";
import { takeNamedRules } from "./merge-rules.js";
import { mergeTables } from "./merge-tables.js";
import { mergeGame, mergeValue } from "./merge-values.js";

/** @import {Append} from "../../../lib/storage/event-log.js" */
/** @import {Stored} from "../../../lib/storage/versioned-store.js" */
/** @import {Contents, Thing} from "./contents.js" */
/** @import {Saved} from "./format.js" */
/** @import {Outcome, Placed} from "./merge-tables.js" */

/** @typedef {Outcome | "lacking" | "elsewhere"} Fate The last two are left out: no events, or on another server. */
/** @typedef {{thing: Thing, fate: Fate}} Note */
/**
 * @typedef {object} Merge
 * @property {Append[]} appends
 * @property {Map<string, Stored | null>} values Those that change. Null is for a tap that has become an event.
 * @property {Note[]} notes What became of each thing in the file.
 */

/** These are about one browser, or are asked for again. */
const NOT_TAKEN = ["news", "storage-note-read", "seek", "vacated"];

/** @type {(here: Saved, file: Saved) => Merge} Neither is changed. */
export function merge(here, file) {
  const ours = { values: new Map(here.values), streams: new Map(here.streams) };
  const tables = mergeTables(ours, file);
  const cards = mergeCards(ours, file);
  for (const [name, entries] of file.streams) {
    if (partsOf(name).kind === "review" && !ours.streams.has(name)) ours.streams.set(name, entries);
  }

  /** @type {Note[]} */
  const notes = cards.outcomes.map((fate) => ({ thing: "scorecard", fate }));
  const isSameServer = here.server !== null && here.server === file.server;
  const newIds = new Map([...tables].map(([id, place]) => [id, place.id]));
  for (const [from, { version, value }] of file.values) {
    const { kind, id } = partsOf(from);
    if (cards.keys.has(from) || NOT_TAKEN.includes(kind) || needsProfile(from, value)) continue;
    const isElsewhere = [...TABLE_KINDS, ...CARD_KINDS, "review"].includes(kind) && !isLocal(id) && !isSameServer;
    const [key, moved] = [moveKey(from, newIds), moveValue(value, newIds)];
    const thing = thingOf(kind, value);
    /** @type {Fate} */
    let fate = "same";
    if (kind === "result") fate = takeResult(ours, key, isElsewhere ? { ...moved, gone: true } : moved, tables.has(id));
    else if (isElsewhere) fate = "elsewhere";
    else if (kind === "house-rules") fate = takeNamedRules(ours, key, value);
    else if (kind === "game") fate = takeGame(ours, key, moved, isLost(file, id), tables.get(id));
    else if (!isSpent(here, key, value)) fate = takeValue(ours, key, { version, value: moved });
    if (thing) notes.push({ thing, fate });
  }
  return { ...changesFrom(here, ours), notes };
}

/** @type {(ours: Contents, key: string, stored: Stored) => Outcome} */
function takeValue(ours, key, stored) {
  if (!ours.values.has(key)) {
    ours.values.set(key, stored);
    return "added";
  }
  const own = read(ours, key);
  return write(ours, key, mergeValue(partsOf(key).kind, own, stored.value)) ? "updated" : "same";
}

/** @type {(here: Contents, key: string, value: any) => boolean} Whether it is about something that is settled here. */
function isSpent(here, key, value) {
  const { kind, id } = partsOf(key);
  if (kind === "seat-note") return here.values.has(`game:${id}`);
  if (kind !== "score-tap") return false;
  const card = read(here, `scorecard:${id}`)?.card;
  if (value?.kind === "begin") return card?.seq > 0;
  // A deletion is not passed on: opening a file takes nothing away.
  if (value?.kind) return value.kind === "delete";
  const isNewEntry = Boolean(value?.written) && !value.seen?.was;
  return isNewEntry && asList(card?.entries).some((entry) => entry?.key === value.key);
}

/** @type {(contents: Contents, id: string) => boolean} Whether Home has heard that the game's tokens have no seat. */
function isLost(contents, id) {
  const refused = read(contents, `news:${id}`)?.seatProblem?.tokens;
  return Boolean(refused) && isSame(refused, Object.values({ ...read(contents, `game:${id}`)?.tokens }));
}

/** @type {(ours: Contents, key: string, game: any, lost: boolean, place: Placed | undefined) => Fate} */
function takeGame(ours, key, game, lost, place) {
  const { id } = partsOf(key);
  if (!isObject(game) || (isLocal(id) && !place)) return "lacking";
  const own = read(ours, key);
  // If a browser has lost its events, its standing can be ahead of the file's, and would hide every later one.
  const isStale = place && own?.standing?.seq > (ours.streams.get(id)?.length ?? 0);
  if (!isObject(own) || isStale) {
    if (!write(ours, key, game)) return "same";
    return place?.outcome === "copied" ? "copied" : "added";
  }
  const changed = write(ours, key, mergeGame({ game: own, isLost: isLost(ours, id) }, { game, isLost: lost }));
  return changed || (place && place.outcome !== "same") ? "updated" : "same";
}

/** @type {(ours: Contents, key: string, result: any, hasEvents: boolean) => Outcome} */
function takeResult(ours, key, result, hasEvents) {
  const { id } = partsOf(key);
  // Its game was removed, so another game may have its id here, and it may be here under another id.
  if (isLocal(id) && !hasEvents && !isSameEnding(read(ours, key), result)) {
    const results = [...ours.values].filter(([each]) => partsOf(each).kind === "result");
    if (results.some(([, { value }]) => isSameEnding(value, result))) return "same";
    const isTaken = (/** @type {string} */ each) => ours.values.has(`result:${each}`) || ours.streams.has(each);
    if (isTaken(id)) {
      const copy = copyId(`${id} ${result?.at}`, isTaken);
      write(ours, `result:${copy}`, { ...result, id: copy, gone: true });
      return "added";
    }
  }
  return takeValue(ours, key, { version: VALUE_VERSION, value: result }) === "added" ? "added" : "same";
}

/** @type {(before: Contents, after: Contents) => Omit<Merge, "notes">} */
function changesFrom(before, after) {
  const appends = [...after.streams].flatMap(([stream, entries]) => {
    const seq = before.streams.get(stream)?.length ?? 0;
    return entries.length > seq ? { stream, seq, entries: entries.slice(seq) } : [];
  });
  /** @type {Merge["values"]} */
  const values = new Map();
  for (const [key, stored] of after.values) if (stored !== before.values.get(key)) values.set(key, stored);
  for (const key of before.values.keys()) if (!after.values.has(key)) values.set(key, null);
  return { appends, values };
}
