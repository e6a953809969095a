// The types of the profile's replies.

/** @typedef {import("#api").Reply<"GET", `/api/profiles/${string}`>} ProfilePage */
/** @typedef {ProfilePage["games"][number]} ProfileGame */

export {};
