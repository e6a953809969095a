// A new card's id, worked out as the server would, so that a card can begin with no network.

import { asId, digestOf, ID_BYTES, idAfter } from "../../lib/derived-ids.js";

/** @param {boolean} local Whether the card is to be kept on this device, and not on a server. */
export const newId = (local) => asId(crypto.getRandomValues(new Uint8Array(ID_BYTES)), local);

/** @type {(id: string, token: string, digest?: string) => string} Two scorers who are offline begin the same next card. */
export const nextId = (id, token, digest = digestOf(token)) => idAfter(id, digest);
