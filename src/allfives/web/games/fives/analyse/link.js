// Writes an entry as an address, and reads one back.
// For example: /analyse?hand=5-0,4-2&table=6-6,6-3on6-6&held=7&scores=60,85&lacks=4and1&show=answer

import { LinkReader, readNumber, rulesInLink, tileName, writeLink } from "../../../table/analyse/link.js";
import { rulesInForce } from "../card-rules.js";
import { USUAL, blank } from "./entry.js";

/** @import {Show} from "../../../table/analyse/link.js" */
/** @import {Entry} from "./entry.js" */

const TILE = "([0-6])-([0-6])";
const PLAY = new RegExp(`^${TILE}(?: ?on ?${TILE})?$`);
const PARTS = {
  rules: "the rules",
  players: "the number of players",
  hand: "the hand",
  table: "the table",
  held: "the numbers of tiles held",
  scores: "the scores",
  lacks: "the suits lacked",
};

/** @type {(entry: Entry, show: Show) => string} */
export function linkTo({ rules, players, hand, table, held, scores, lacks }, show) {
  const parts = {
    rules: rules !== USUAL.rules && rulesInLink(rules),
    players: players !== USUAL.players && players,
    hand: hand.join(),
    table: table.join().replaceAll(" ", ""),
    held: held?.join(),
    scores: scores.some(Boolean) && scores.join(),
    lacks: lacks.some((suits) => suits.length) && lacks.map((suits) => suits.join("and") || "none").join(),
  };
  return writeLink(parts, show);
}

/** @type {(address: string) => {entry: Entry, show: Show, damage: string}} */
export function readLink(address) {
  const link = new LinkReader(address, PARTS);
  let rules = link.rules || USUAL.rules;
  const isPlayable = (/** @type {number} */ players) => typeof rulesInForce(rules, players) !== "string";
  const given = link.list("players", (item) => (/^[234]$/.test(item) ? Number(item) : null), 1);
  const players = given[0] ?? [USUAL.players, 4].find(isPlayable) ?? USUAL.players;
  if (!isPlayable(players)) {
    link.reject("rules");
    rules = USUAL.rules;
  }
  const empty = blank({ rules, players });
  /** @type {Set<string>} */
  const used = new Set();
  /** @param {string} item A tile that has been read before is damage, as no tap could have entered it. */
  function readNewPlay(item) {
    const [, a, b, c, d] = PLAY.exec(item) ?? [];
    if (!a || used.has(tileName(a, b))) return null;
    used.add(tileName(a, b));
    return c ? `${tileName(a, b)} on ${tileName(c, d)}` : tileName(a, b);
  }
  const table = link.list("table", readNewPlay);
  const hand = link.list("hand", (item) => (item.includes("on") ? null : readNewPlay(item)));
  const held = link.list("held", readNumber, players - 1);
  const scores = link.list("scores", readNumber, empty.scores.length);
  const lacks = link.list("lacks", readSuits, players - 1);
  const entry = {
    ...empty,
    hand,
    table,
    held: held.length === players - 1 ? held : null,
    scores: empty.scores.map((_, side) => scores[side] ?? 0),
    lacks: empty.lacks.map((_, other) => lacks[other] ?? []),
  };
  return { entry, ...link.finish() };
}

/** @param {string} item */
function readSuits(item) {
  if (item === "none") return [];
  return /^[0-6](and[0-6])*$/.test(item) ? [...new Set(item.split("and").map(Number))] : null;
}
