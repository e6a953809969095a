// Names and draws any move of Texas 42, and picks the few worth showing from a long list of them.

import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { tileSvg } from "../../../lib/tile.js";
import { bidName, capital, trumpName, trumpOf } from "../terms.js";
import { suitPicture } from "../tiles.js";

/** @import {Options} from "#api" */

useStyles("games/texas42/tiles.css", "games/texas42/review/moves.css");

/** How many bids or trumps are in view at first. */
const FEW = 4;

/** @param {string} move */
const isTile = (move) => /^\d-\d$/.test(move);

/** @type {(move: string, rules: Options) => string} "Bid 31", "Pass", "Fives" or "6-4". */
export function moveName(move, rules) {
  if (move.startsWith("trump ")) return capital(trumpName(trumpOf(move)));
  if (move.startsWith("bid ") && rules.scoring !== "points") return `Bid ${bidName(Number(move.slice(4)))}`;
  return capital(move);
}

/** @type {(move: string, rules: Options) => string} After a name: "bid 31", "passed", "named fives" or "played 6-4". */
export function moveMade(move, rules) {
  const name = moveName(move, rules).toLowerCase();
  if (isTile(move)) return `played ${move}`;
  if (move.startsWith("trump ")) return `named ${name}`;
  return { pass: "passed", plunge: "plunged", splash: "splashed" }[move] ?? name;
}

/** @type {(move: string, rules: Options) => HTMLElement} */
export function movePicture(move, rules) {
  const name = moveName(move, rules);
  const parts = isTile(move)
    ? [tileSvg(move, { upright: false }), el("span", { class: "visually-hidden" }, name)]
    : [move.startsWith("trump ") && suitPicture(trumpOf(move)), el("strong", {}, name)];
  return el("span", { class: "review-play move-42" }, ...parts);
}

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
