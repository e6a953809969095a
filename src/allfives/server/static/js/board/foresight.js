// Choosing among the ways to lay a tile: keep the picture small, and leave room for whatever may be played next.

import { evict, reserveEscapes } from "./escapes.js";
import { around, edgesOf, isClear, posesAt } from "./shapes.js";

/** @typedef {import("./shapes.js").Box} Box */
/** @typedef {import("./shapes.js").Edge} Edge */
/** @typedef {import("./shapes.js").Pose} Pose */
/**
 * @typedef {object} Ground
 * @property {Box[]} boxes
 * @property {import("./escapes.js").Opening[]} openings
 * @property {Box} bounds
 * @property {number} trapped How many ends the last tile left without a way out.
 */
/** @typedef {{sort: "plain" | "double" | "spinner", suit: number, live: boolean}} Piece `live`: some tile can follow it. */
/**
 * The tiles not yet laid.
 * @typedef {object} Stock
 * @property {number[][]} partners By suit, the other halves of its plain tiles.
 * @property {boolean[]} doubles By suit.
 * @property {boolean} spinners Whether a double may yet be a spinner.
 */

/** Width to height of the picture aimed at: between a phone held upright and one on its side. */
const SHAPE = 1.2;
/** Up to this height tiles are drawn large anyway, so arms may as well run straight. */
const FREE_HEIGHT = 19;
/** Costs, in units of the picture's height, of an end with no way out, and of one with no room for a double 1, 2, 3 plays on. */
const TRAPPED = 10000;
const CRAMPED = [1000, 100, 8];
const CROWDED = 6;

/** @type {(bounds: Box) => number} */
function bulk({ left, top, right, bottom }) {
  const [width, height] = [(right - left) / SHAPE, bottom - top];
  return Math.max(width, height, FREE_HEIGHT);
}

/** @type {(ground: Ground, edge: Edge, pose: Pose, piece: Piece) => Ground} */
export function grow(ground, edge, pose, { sort, suit, live }) {
  const boxes = [...ground.boxes, pose.box];
  const added = [pose.box];
  const wanted = ground.openings.filter((opening) => opening.edge !== edge).map((opening) => evict(opening, added));
  for (const opened of edgesOf(pose, sort)) wanted.push({ edge: opened, suit, escape: live ? null : [] });
  const { openings, trapped } = reserveEscapes(wanted, boxes);
  return { boxes, openings, trapped, bounds: around(ground.bounds, pose.box) };
}

/** @type {(ground: Ground, edge: Edge, double: boolean) => Pose[]} */
const freePoses = (ground, edge, double) =>
  posesAt(edge, double).filter(({ box }) => isClear(box, ground.boxes, edge.owner));

/**
 * The ground after some plain tiles and then a double on one end, if they can be laid without trapping any end.
 * @type {(ground: Ground, edge: Edge, plain: number, double: Piece) => Ground | null}
 */
function withDouble(ground, edge, plain, double) {
  for (const pose of freePoses(ground, edge, plain === 0)) {
    const next = grow(ground, edge, pose, plain ? { sort: "plain", suit: double.suit, live: true } : double);
    if (next.trapped) continue;
    const end = next.openings.at(-1);
    const result = plain && end ? withDouble(next, end.edge, plain - 1, double) : next;
    if (result) return result;
  }
  return null;
}

/** @type {(stock: Stock, suit: number, plain: number, from?: number) => number[]} Doubles that many plain tiles away. */
function doublesAhead(stock, suit, plain, from = -1) {
  if (plain === 0) return stock.doubles[suit] ? [suit] : [];
  return (stock.partners[suit] ?? []).flatMap((next) => (next === from ? [] : doublesAhead(stock, next, plain - 1, suit)));
}

/**
 * Doubles are what walls an end in: they cannot turn, and a spinner opens three ends. So try one on every end.
 * @type {(ground: Ground, stock: Stock, limit: number) => number} Stops adding up at `limit`.
 */
function danger(ground, stock, limit) {
  let cost = ground.trapped * TRAPPED;
  let crowd = ground;
  const crowding = new Set();
  for (const [plain, price] of CRAMPED.entries()) {
    for (const { edge, suit } of ground.openings) {
      if (cost >= limit) return cost;
      const ahead = doublesAhead(stock, suit, plain);
      if (ahead[0] === undefined) continue;
      /** @type {Piece} */
      const double = { sort: stock.spinners ? "spinner" : "double", suit: ahead[0], live: true };
      if (!withDouble(ground, edge, plain, double)) cost += price;
      else if (plain < 2 && !crowding.has(edge)) {
        // Two ends may each have room only because they count on the same ground.
        crowding.add(edge);
        const next = withDouble(crowd, edge, plain, double);
        if (next) crowd = next;
        else cost += CROWDED;
      }
    }
  }
  return cost;
}

/** @type {(ground: Ground, edge: Edge, bounds: Box, plays: number) => number} The least bulk if this arm goes on. */
function bulkAhead(ground, edge, bounds, plays) {
  let least = bulk(bounds) + 4 * plays;
  for (const pose of plays ? freePoses(ground, edge, false) : []) {
    const [next] = edgesOf(pose, "plain");
    if (next) least = Math.min(least, pose.awkwardness / 2 + bulkAhead(ground, next, around(bounds, pose.box), plays - 1));
  }
  return least;
}

/**
 * @param {Ground} ground
 * @param {Edge[]} edges The edges that the tile may go on.
 * @param {Piece} piece
 * @param {Stock} stock
 * @returns {{pose: Pose, ground: Ground} | null} Null if the tile fits nowhere.
 */
export function bestGrowth(ground, edges, piece, stock) {
  const options = edges.flatMap((edge) =>
    freePoses(ground, edge, piece.sort !== "plain").map((pose) => {
      const bounds = around(ground.bounds, pose.box);
      const [end = edge] = edgesOf(pose, "plain");
      return { edge, pose, cost: pose.awkwardness + (bulk(bounds) + bulkAhead(ground, end, bounds, 2)) / 2 };
    }),
  );
  options.sort((a, b) => a.cost - b.cost);
  let [best, least] = [/** @type {{pose: Pose, ground: Ground} | null} */ (null), Infinity];
  for (const { edge, pose, cost } of options) {
    if (cost >= least) break;
    const grown = grow(ground, edge, pose, piece);
    const total = options.length > 1 ? cost + danger(grown, stock, least - cost) : cost;
    if (total < least) [best, least] = [{ pose, ground: grown }, total];
  }
  return best;
}
