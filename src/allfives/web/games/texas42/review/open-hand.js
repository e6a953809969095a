// Says how a hand would have gone with every tile face up and the best play by all.

import { either } from "../../../table/words.js";
import { HAND_POINTS, pointsInWords } from "../terms.js";

/** @import {Texas42OpenHand as OpenHand, Texas42Outline as Outline, Texas42Turn as Turn} from "#api" */
/** @typedef {import("../../../table/study/reviewer.js").Reviewed<Outline>} Reviewed */

/** @type {(game: Reviewed, hand: number) => OpenHand | undefined} Undefined until it is found, or if tiles are unknown. */
export const openHandOf = ({ findings }, hand) =>
  /** @type {OpenHand | undefined} */ (findings.find((each) => each.kind === "open" && each.hand === hand));

/** @type {(open: OpenHand, outline: Outline) => string} A few words, only if the hand went the other way. */
export function upsetInWords({ hand, can_be_made }, { hands }) {
  if (can_be_made === (hands[hand - 1].end === "made")) return "";
  return `could have been ${can_be_made ? "made" : "set"}`;
}

/** @type {(open: OpenHand, outline: Outline) => string} */
export function verdictInWords(open, outline) {
  const { can_be_made, points } = open;
  const outcome = upsetInWords(open, outline) || `${can_be_made ? "could not be set" : "could not be made"}`;
  const isForPoints = points !== null && Number(outline.hands[open.hand - 1].bid) < HAND_POINTS;
  const taken = isForPoints ? `: the bidders take ${pointsInWords(points)}` : "";
  const play = can_be_made ? "best play" : "the best defence";
  return `With all hands open and ${upsetInWords(open, outline) ? play : "best play"}, the bid ${outcome}${taken}.`;
}

/** @type {(turn: Turn, words: import("../../../table/words.js").SeatWords) => string} */
export function turnInWords({ seat, play, can_be_made, instead }, words) {
  const [whose, kept] = [seat === words.me ? "Your" : `${words.name(seat)}’s`, either.format(instead)];
  return `${whose} ${play} let the bid be ${can_be_made ? "made" : "set"}. ${kept} ${can_be_made ? "sets" : "makes"} it.`;
}
