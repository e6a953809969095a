// The parts of a live table that one person against CPUs does not need. They are fetched with the first view that does.

export { Presence } from "../people/presence.js";
export { Rating } from "../people/rating.js";
export { LastHand } from "./last-hand.js";

/** @typedef {{presence: import("../people/presence.js").Presence, lastHand: import("./last-hand.js").LastHand}} Company */
