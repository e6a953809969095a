// Says whether a finished game counts for the local rating, and gives what its result must keep for that.

import { isLocal } from "../local-ids.js";
import { helped } from "../storage/helped.js";

/**
 * @typedef {object} Rated
 * @property {(string | null)[][]} sides Each CPU's level, and null for the player.
 * @property {boolean} won
 */

/** @type {(id: string, seat: number, standing: import("../storage/standing.js").Standing) => Rated | null} */
export function ratedAs(id, seat, { practice, levels, seating, sides, winner }) {
  if (!isLocal(id) || practice || winner === null || !levels || !seating || helped.read(id)) return null;
  if (!levels.every((_, other) => seating.cpus.includes(other) !== (other === seat))) return null;
  return {
    sides: sides.map(({ seats }) => seats.map((each) => (each === seat ? null : levels[each]))),
    won: sides[winner].seats.includes(seat) && !seating.resigned?.includes(seat),
  };
}
