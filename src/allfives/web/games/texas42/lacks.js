// The name of a suit that a player has shown out of.

import { suitName } from "./terms.js";

const DOUBLES = 7;

/** @type {(suit: number, trump: string) => string} `suit` is as the aids number it. */
export function lackedSuit(suit, trump) {
  const name = suit === DOUBLES ? "doubles" : String(suit);
  return name === trump ? "trumps" : suitName(name);
}
