// Picks the few moves worth showing from a long list of bids or trumps.

import { isTile } from "./moves.js";

/** How many bids or trumps are in view at first. */
const FEW = 4;

/**
 * Every tile; or of bids and trumps, the best, those that must be shown, the pass, the least bid, and the next best.
 * @template {{play: string}} T
 * @param {T[]} ranked Best first. The order is kept.
 * @param {string[]} [alwaysShown]
 */
export function fewThatMatter(ranked, alwaysShown = []) {
  const moves = ranked.map(({ play }) => play);
  // A button for the rest would take the room of the one that it hides.
  if (moves.length <= FEW + 1 || isTile(moves[0])) return ranked;
  const least = Math.min(...moves.flatMap((move) => (move.startsWith("bid ") ? Number(move.slice(4)) : [])));
  const wanted = [moves[0], ...alwaysShown, "pass", `bid ${least}`].filter((move) => moves.includes(move));
  const few = [...new Set([...wanted, ...moves])].slice(0, Math.max(FEW, new Set(wanted).size));
  return ranked.filter(({ play }) => few.includes(play));
}
