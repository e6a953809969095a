// Names any move of Texas 42, for hints, reviews, puzzles and Analyse.

import { bidName, capital, hasTrumps, trumpName, trumpOf } from "./terms.js";

/** @import {Options} from "#api" */

/** @param {string} move */
export const isTile = (move) => /^\d-\d$/.test(move);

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

/** @type {(move: string, rules: Options) => string} In a sentence: "a bid of 31", "a pass", "fives as trump" or "6-4". */
export function moveNoun(move, rules) {
  const name = moveName(move, rules).toLowerCase();
  if (isTile(move)) return move;
  if (move.startsWith("trump ")) return hasTrumps(trumpOf(move)) ? `${name} as trump` : name;
  return `a ${name.replace("bid ", "bid of ")}`;
}
