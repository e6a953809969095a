// Stores, for each review, the table that it was begun from and this browser's seat there.

import { VersionedStore } from "./versioned-store.js";

export const origins = new VersionedStore("review:");

/** @type {(id: string, origin: {table: string | null, seat: number | null}) => void} */
export const saveOrigin = (id, origin) => void origins.write(origin, id);
