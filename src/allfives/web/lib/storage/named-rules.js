// Stores the house rules that the player has named. New table, Keep score and Analyse share them.
// Each game has its own names.

import { randomHex } from "../hex.js";
import { nameKey } from "../names.js";
import { isNamedRules } from "./named-rules-shape.js";
import { DEFAULT_GAME } from "./store.js";
import { VersionedStore } from "./versioned-store.js";

/** @import {NamedRules} from "./named-rules-shape.js" */
/** @typedef {NamedRules & {id: string}} Kept An id always stands for the same rules, though their name may change. */

const store = new VersionedStore("house-rules:");

/** @returns {Kept[]} By name. */
export function listNamedRules(game = DEFAULT_GAME) {
  const kept = store.ids().flatMap((id) => {
    const value = store.read(id);
    return isNamedRules(value) && (value.game ?? DEFAULT_GAME) === game ? { ...value, id } : [];
  });
  return kept.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** @param {string} name Capitals and spacing make no difference. */
export const findNamedRules = (name, game = DEFAULT_GAME) =>
  listNamedRules(game).find((each) => nameKey(each.name) === nameKey(name));

/**
 * Stores rules in place of any others of that name. If storage is full or blocked, it throws and changes nothing.
 * @param {NamedRules & {id?: string}} named With an id, it renames or restores those rules.
 */
export function saveNamedRules({ name, rules, players, game = DEFAULT_GAME, id = randomHex(8) }) {
  const replaced = findNamedRules(name, game);
  store.writeOrThrow({ name, rules, players, ...(game !== DEFAULT_GAME && { game }) }, id);
  if (replaced && replaced.id !== id) store.erase(replaced.id);
}

/** @param {string} id */
export function removeNamedRules(id) {
  store.erase(id);
}
