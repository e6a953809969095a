// Gives up a seat before the deal, so that no game with strangers begins without its player.

import { tokenToSend } from "../../lib/storage/profile.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { offline } from "../../net/api.js";
import { transportFor } from "../../net/transport.js";

/** @typedef {{id: string, seat: number, name: string}} Vacated A seat that was given up only because its page closed. */

/** Every tab shares it, so that one which is still open takes the seat again. */
const store = new VersionedStore("vacated");

/** @param {{id: string, token: string}} held Returns false if the game began first. It is sent even if the page is closing. */
export async function leaveBeforeDeal({ id, token }) {
  const path = `/api/tables/${id}/leave?before_deal=true`;
  const init = { method: "POST", headers: { Authorization: `Bearer ${tokenToSend(token)}` }, keepalive: true };
  const reply = await transportFor(path).fetch(path, init).catch(() => null);
  if (reply?.status === 409) return false;
  // With 401 or 404, the seat or the table had already gone.
  if (!reply || !(reply.ok || [401, 404].includes(reply.status))) throw offline();
  return true;
}

/** @type {(seat: Vacated, token: string) => void} For a page that is closing, and so cannot report a failure. */
export function vacate(seat, token) {
  store.write(seat);
  leaveBeforeDeal({ id: seat.id, token }).catch(() => {});
}

/** @param {string} id A table's. */
export const wasVacated = (id) => store.read()?.id === id;

/** @type {(id: string) => Vacated | null} Gives it only once. */
export function takeVacated(id) {
  if (!wasVacated(id)) return null;
  const seat = store.read();
  store.erase();
  return seat;
}
