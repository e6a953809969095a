// Writes an entry as an address, and reads one back.
// For example: /analyse?rules=texas-42&hand=6-6,6-5,6-3,6-1,5-5,3-2,1-0&bids=pass,31&scores=3,5&show=answer

import { LinkReader, readNumber, rulesInLink, tileName, writeLink } from "../../../table/analyse/link.js";
import { rulesInForce } from "../card-rules.js";
import { SEATS } from "../moment.js";
import { TRUMPS } from "../terms.js";
import { USUAL_RULES } from "./entry.js";

/** @import {Entry} from "./entry.js" */

const PARTS = {
  rules: "the rules",
  hand: "the hand",
  bids: "the bids",
  trump: "the trump",
  played: "the tiles played",
  scores: "the scores",
};

/** @type {import("../../../table/analyse/analyst.js").Links<Entry>} */
export const links = {
  memory: "analyse-edits-42",

  linkTo({ rules, hand, bids, trump, played, scores }, show) {
    const moves = { bids: bids.join(), trump, played: played.join() };
    return writeLink({ rules: rulesInLink(rules), hand: hand.join(), ...moves, scores: scores.some(Boolean) && scores.join() }, show);
  },

  readLink(address) {
    const link = new LinkReader(address, PARTS);
    let rules = link.rules || USUAL_RULES;
    if (typeof rulesInForce(rules) === "string") {
      link.reject("rules");
      rules = USUAL_RULES;
    }
    const hand = link.list("hand", newTileReader());
    let count = 0;
    const bids = link.list("bids", (item) => (++count <= SEATS && /^(pass|plunge|splash|\d{2,3})$/.test(item) ? item : null));
    const [trump = ""] = link.list("trump", (item) => (bids.length === SEATS && TRUMPS.includes(item) ? item : null), 1);
    const played = link.list("played", trump ? newTileReader() : () => null);
    const [ours = 0, theirs = 0] = link.list("scores", readNumber, 2);
    return { entry: { rules, hand, bids, trump, played, scores: [ours, theirs] }, ...link.finish() };
  },
};

/** @returns {(item: string) => string | null} A tile that it has read before is damage, as no tap could enter it. */
function newTileReader() {
  const used = new Set();
  return (item) => {
    const tile = /^[0-6]-[0-6]$/.test(item) ? tileName(item[0], item[2]) : null;
    return used.size < used.add(tile).size ? tile : null;
  };
}
