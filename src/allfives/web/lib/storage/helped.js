// The games on this device in which a hint or an aid was given. They do not count for the local rating.

import { VersionedStore } from "./versioned-store.js";

/** True, by a table's id. */
export const helped = new VersionedStore("helped:");
