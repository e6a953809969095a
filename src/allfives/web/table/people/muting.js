// Remembers whose phrases this browser does not show, at a table and its rematches.

import { VersionedStore } from "../../lib/storage/versioned-store.js";

/** @import {AnyView} from "#api" */
/**
 * A player has no id. At one table they keep their seat, and from one rematch to the next their name.
 * @typedef {{table: string, seat: number, name: string | null, rematch?: string}} Muted
 */

const store = new VersionedStore("muted");
const MOST_KEPT = 100;

/** @returns {Muted[]} */
const read = () => [store.read()].flat().filter((each) => typeof each?.table === "string");

/** @type {(muted: Muted, view: AnyView, seat: number) => boolean} */
const isOf = (muted, view, seat) =>
  muted.table === view.id ? muted.seat === seat : muted.rematch === view.id && muted.name === view.seats[seat].name;

/** @type {(view: AnyView, seat: number) => boolean} */
export const isMuted = (view, seat) => read().some((each) => isOf(each, view, seat));

/** @type {(view: AnyView, seat: number, isOn: boolean) => void} */
export function setMuted(view, seat, isOn) {
  const others = read().filter((each) => !isOf(each, view, seat));
  const muted = { table: view.id, seat, name: view.seats[seat].name, rematch: view.rematch?.id };
  store.write(isOn ? [muted, ...others].slice(0, MOST_KEPT) : others);
}

/** @type {(table: string, rematch: string) => void} Whoever is muted at the one will be at the other. */
export function carryMuted(table, rematch) {
  const known = read();
  if (!known.some((each) => each.table === table && each.rematch !== rematch)) return;
  store.write(known.map((each) => (each.table === table ? { ...each, rematch } : each)));
}

/** @param {AnyView} view Follows the muted through a change of name or of table. */
export function followMuted(view) {
  const known = read();
  view.seats.forEach(({ name }, seat) => {
    const muted = known.find((each) => isOf(each, view, seat));
    if (muted && (muted.table !== view.id || muted.name !== name)) setMuted(view, seat, true);
  });
  if (view.rematch) carryMuted(view.id, view.rematch.id);
}
