// Says how a hand would have gone with every tile face up and the best play by all.
// A finding's own `sentence` is for the terminal. These are shorter, say "your", and give each turn a link of its own.

import { either } from "../../../table/words.js";
import { SEATS } from "../moment.js";
import { HAND_POINTS, pointsInWords } from "../terms.js";

/** @import {Texas42OpenHand as OpenHand, Texas42Outline as Outline, Texas42Position, Texas42Turn as Turn} from "#api" */
/** @typedef {import("../../../table/study/reviewer.js").Reviewed<Outline>} Reviewed */

/** @type {(game: Reviewed, hand: number) => OpenHand | undefined} Undefined until it is found, or if tiles are unknown. */
export const openHandOf = ({ findings }, hand) =>
  /** @type {OpenHand | undefined} */ (findings.find((each) => each.kind === "open" && each.hand === hand));

/** @type {(open: OpenHand | undefined, outline: Outline) => string} A few words, if the hand went the other way. */
export function upsetInWords(open, { hands }) {
  if (!open || open.can_be_made === (hands[open.hand - 1].end === "made")) return "";
  return `could have been ${open.can_be_made ? "made" : "set"}`;
}

/** @type {(open: OpenHand, outline: Outline, position: Pick<Texas42Position, "opening">) => string} */
export function verdictInWords(open, outline, { opening }) {
  const since = opening && opening.steps > SEATS + 1 ? " from where it was taken up" : "";
  const usual = open.can_be_made ? "could be made against any defence" : "could not be made against the best defence";
  return `With all hands open${since}, the bid ${upsetInWords(open, outline) || usual}.`;
}

/** @type {(open: OpenHand, outline: Outline) => string} Empty for a bid that needs every trick. */
export function openPointsInWords({ hand, points }, { hands }) {
  if (points === null || Number(hands[hand - 1].bid) >= HAND_POINTS) return "";
  return `The best play by all gives the bidders ${pointsInWords(points)}.`;
}

/** @type {(turn: Turn, words: import("../../../table/words.js").SeatWords) => string} */
export function turnInWords({ seat, play, can_be_made, instead }, words) {
  const whose = seat === words.me ? "your" : `${words.name(seat)}’s`;
  const [now, kept] = can_be_made ? ["made", "set"] : ["set", "made"];
  return `After ${whose} ${play} it could be ${now}. The ${either.format(instead)} would have ${kept} it.`;
}
