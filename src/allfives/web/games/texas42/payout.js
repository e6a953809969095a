// Puts the end of a hand into words: whether the bid was made, and what each side scores.

import { bidSize } from "./contract-words.js";
import { SEATS, TRICKS, momentOf, takerOf } from "./moment.js";
import { isNello, pointsInWords } from "./terms.js";

/** @import {Texas42Result as Result} from "#api" */
/** @import {Contract, Moment} from "./moment.js" */
/** @import {Texas42Words as Words} from "./words.js" */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "last"];

/** @type {(words: Words, result: Result) => string} "Bob’s bid of 31 is set". */
export function endingInWords(words, { end }) {
  const { contract, trump } = momentOf(words.view);
  if (!contract) return "Everyone passed";
  const actor = words.actor(contract.step);
  const whose = contract.seat === words.me && !contract.step.stand_in ? "Your" : `${actor}’s`;
  const bid = contract.kind === "bid" ? `bid of ${bidSize(words, contract.points)}` : contract.kind;
  return `${whose} ${isNello(trump) ? "nello" : bid} is ${end}`;
}

/** @type {(words: Words, result: Result) => string} */
export function payoutInWords(words, { end, winner, award }) {
  const moment = momentOf(words.view);
  const { contract, points } = moment;
  if (!contract || winner === null) {
    const next = (Number(words.view.shaker) + 1) % SEATS;
    return `The hand is thrown in, and nobody scores. ${words.who(next)} ${words.verb([next], "shake")} next.`;
  }
  const [bidders, target] = [words.sideOf(contract.seat), Number(words.view.options.target)];
  const both = words.view.scores.every((score) => score >= target);
  const note = both ? ` Both sides have reached ${target}, so the bidders win.` : "";
  if (words.inMarks || contract.allTricks) {
    return `${causeInWords(words, moment, contract, winner)} score ${words.amount(award[winner])}.${note}`;
  }
  const others = 1 - bidders;
  if (end === "made") {
    const rest = `${words.side(others, "you")} took ${points[others] || "none"}`;
    return `${words.side(bidders)} took ${points[bidders]}, and ${rest}. Each side scores what it took.${note}`;
  }
  const sum = `${award[others]}: the ${pointsInWords(points[others])} taken, plus the bid of ${contract.points}`;
  return `${words.side(others)} score ${sum}. The bidders score nothing.${note}`;
}

/** @type {(words: Words, moment: Moment, contract: Contract, winner: number) => string} It ends just before "score". */
function causeInWords(words, { trump, gathered, points }, { seat, allTricks, points: bid }, winner) {
  const [isMade, deciding] = [words.sideOf(seat) === winner, `the ${ORDINALS[gathered.length - 1]} trick`];
  if (isNello(trump)) {
    const who = isMade ? words.who(seat) : words.actor(takerOf(gathered[gathered.length - 1]));
    return `${who} ${isMade ? `lost all ${TRICKS} tricks` : `took ${deciding}`}, so ${words.side(winner, "you")}`;
  }
  const took = `${words.side(winner)} took`;
  if (allTricks) return `${took} ${isMade ? `all ${TRICKS} tricks` : deciding}, and`;
  return `${took} ${pointsInWords(points[winner])}, ${isMade ? "" : `which put ${bid} out of reach, `}and`;
}
