// A position as the player has entered it so far, and the edits that make one entry from another.

import { rulesInForce } from "../card-rules.js";
import { readPlay } from "../plays.js";
import { tileOf } from "../../../table/pacing/frames.js";

/** @import {RulesInForce} from "#api" */
/**
 * The player is seat 0, and the others follow clockwise.
 * @typedef {object} Entry
 * @property {string} rules In notation.
 * @property {number} players
 * @property {string[]} hand
 * @property {string[]} table The plays that lay it out, such as "6-3 on 6-6".
 * @property {number[] | null} held For each other seat. Null leaves it to the host to work out.
 * @property {number[]} scores By side.
 * @property {number[][]} lacks The suits, for each other seat.
 */

export const USUAL = { rules: "all-fives", players: 2 };

/** @param {Pick<Entry, "rules" | "players">} game Its rules must be ones that can be played. */
export const inForce = ({ rules, players }) => /** @type {RulesInForce} */ (rulesInForce(rules, players));

/** @param {Pick<Entry, "rules" | "players">} game */
const sidesOf = (game) => (inForce(game).options.teams === "yes" ? 2 : game.players);

/** @type {(game: Pick<Entry, "rules" | "players">) => Entry} Nothing is entered but the rules. */
export function blank({ rules, players }) {
  const scores = Array(sidesOf({ rules, players })).fill(0);
  return { rules, players, hand: [], table: [], held: null, scores, lacks: Array(players - 1).fill([]) };
}

/** @type {(entry: Entry, game: Pick<Entry, "rules" | "players">) => Entry} Keeps all that still has a place. */
export function withRules(entry, game) {
  const empty = blank(game);
  return {
    ...empty,
    hand: entry.hand,
    table: entry.table,
    held: game.players === entry.players ? entry.held : null,
    scores: empty.scores.map((_, side) => entry.scores[side] ?? 0),
    lacks: empty.lacks.map((_, other) => entry.lacks[other] ?? []),
  };
}

/** @type {(table: string[], tile: string) => boolean} Whether the rest stays joined up without this tile. */
export function isOutermost(table, tile) {
  const beyond = table.filter((play) => readPlay(play).on === tile).length;
  return beyond <= (tileOf(table[0]) === tile ? 1 : 0);
}

/** @type {(table: string[], tile: string) => string[]} And without any tiles beyond it, unless it is the first. */
export function withoutTile(table, tile) {
  if (tileOf(table[0]) === tile) return table.slice(1).map((play, at) => (at ? play : tileOf(play)));
  const gone = new Set([tile]);
  for (const { tile: laid, on } of table.map(readPlay)) if (on && gone.has(on)) gone.add(laid);
  return table.filter((play) => !gone.has(tileOf(play)));
}

/** @param {import("#api").Position} position The plays that lay out its table, each with its place. */
export const tableOf = ({ layout }) => layout.map(({ tile, on }) => (on ? `${tile} on ${on}` : tile));

/** @param {Entry} entry As /api/positions and /api/advice take it. */
export function questionOf({ rules, players, hand, table, held, scores, lacks }) {
  return { rules, players, hand: hand.join(" "), table: table.join(", "), held: held ?? undefined, scores, lacks };
}
