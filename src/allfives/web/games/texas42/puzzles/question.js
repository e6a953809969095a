// What a player who sat at the table would know, and a puzzle's picture does not show.

import { lacksLine } from "../../../table/coach/aids.js";
import { bidSize } from "../contract-words.js";
import { lackedSuit } from "../lacks.js";
import { SEATS, momentOf } from "../moment.js";

/** @import {Texas42Words as Words} from "../words.js" */

/** @type {(puzzle: import("#api").Texas42Posed, words: Words) => string} */
export function questionOf({ position, lacks }, words) {
  const { bids, trump } = momentOf(position);
  const hasVoids = trump && lacks.some((suits) => suits.length);
  const voids = hasVoids && lacksLine(lacks, words, (suit) => lackedSuit(suit, trump)).textContent?.trim();
  const told = trump ? [biddingOf(bids, words), voids] : ["North is your partner.", biddingOf(bids, words)];
  return [...told, ...(bids.length < SEATS ? matterForBids(position, words) : [])].filter(Boolean).join(" ");
}

/** @type {(bids: import("#api").Texas42Step[], words: Words) => string} */
function biddingOf(bids, words) {
  if (!bids.length) return "You bid first.";
  const said = bids.map(({ seat, play, points = 0 }) => {
    return `${words.who(seat, "you")} ${play.startsWith("bid ") ? bidSize(words, points) : play}`;
  });
  return `Bids: ${said.join(", ")}.`;
}

/** @type {(position: import("#api").Texas42Position, words: Words) => (string | false)[]} The score, and house rules. */
function matterForBids({ options, scores, bid }, words) {
  const side = Number(words.mySide);
  return [
    scores.some(Boolean) && `Marks: us ${scores[side]}, them ${scores[1 - side]}.`,
    options.nello !== "no" && "Nello is allowed.",
    options.all_pass === "forced" && bid === null && "If three pass, the shaker must bid.",
  ];
}
