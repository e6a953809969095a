// Stores which of the profile's games are not to be added to Home: those removed from it, and those of a shared device.

import { VersionedStore } from "./versioned-store.js";

const store = new VersionedStore("unlisted:");

/** @param {string} id */
export const isUnlisted = (id) => store.read(id) === true;

/** @param {string} id */
export const unlist = (id) => void (isUnlisted(id) || store.write(true, id));
