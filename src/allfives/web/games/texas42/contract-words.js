// Explains what a bid or a trump asks of the players, and how near the bid is to being made.

import { TRICKS, partnerOf, standingOf } from "./moment.js";
import { bidName, capital, counted, doublesRule, hasTrumps, isNello, marksOf, suitName } from "./terms.js";

/** @import {Contract, Moment} from "./moment.js" */
/** @import {Texas42Words as Words} from "./words.js" */

export const DOUBLES_NEEDED = { plunge: "four", splash: "three" };
export const SEVENS = "Everyone must play their tile nearest to seven pips, and the first of the nearest wins.";
/** @type {Record<string, string>} */
const DOUBLES_RULES = {
  "doubles high": "A double is the highest of its suit.",
  "doubles low": "A double is the lowest of its suit.",
  "doubles their own suit": "Doubles are a suit of their own.",
};

/** @param {string} trump Follow me or nello. */
const doublesInWords = (trump) => DOUBLES_RULES[doublesRule(trump)];

/** @type {(words: Words, points: number) => string} What a bid wins or loses: "2 marks", or "84 points". */
export const stakeOf = (words, points) => words.amount(words.inMarks ? marksOf(points) : points);

/** @type {(words: Words, points: number) => string} "31" or "2 marks"; with scoring by points, always a number. */
export const bidSize = (words, points) => (words.inMarks ? bidName(points) : String(points));

/** @type {(words: Words, contract: Contract) => string} What a plunge or a splash means. */
export function plungeInWords(words, { seat, kind, points }) {
  const [partner, doubles] = [partnerOf(seat), DOUBLES_NEEDED[kind === "plunge" ? "plunge" : "splash"]];
  const holds = `${words.who(seat)} ${words.verb([seat], "hold")} at least ${doubles} doubles.`;
  const names = `${words.verb([partner], "name")} trump and ${words.verb([partner], "lead")}`;
  const they = words.sideOf(seat) === words.mySide ? "your side" : "their side";
  return `${holds} ${words.who(partner)} ${names}, and ${they} needs every trick, for ${stakeOf(words, points)}.`;
}

/** @param {string} trump "Fives are trump", "Follow me", "Nello" or "Sevens". */
export function trumpHeadline(trump) {
  if (hasTrumps(trump)) return `${capital(suitName(trump))} are trump`;
  return isNello(trump) ? "Nello" : trump === "sevens" ? "Sevens" : "Follow me";
}

/** @type {(words: Words, contract: Contract, trump: string) => string} The rules that the headline leaves out. */
export function trumpRules(words, { seat }, trump) {
  if (trump === "sevens") return SEVENS;
  if (hasTrumps(trump)) return trump === "doubles" ? "A double is then in no other suit." : "";
  if (!isNello(trump)) return `There is no trump. ${doublesInWords(trump)}`;
  const partner = partnerOf(seat);
  const alone = `${words.who(seat)} must lose every trick, and ${words.who(partner, "you")}`;
  return `${alone} ${words.verb([partner], "sit")} out. There is no trump. ${doublesInWords(trump)}`;
}

/** @type {(words: Words, contract: Contract, trump: string) => string} What the bidders must do; "" in nello. */
export function taskInWords(words, { seat, points, allTricks }, trump) {
  if (isNello(trump)) return "";
  return `${words.side(words.sideOf(seat))} need ${allTricks ? "every trick" : `${points} of the 42 points`}.`;
}

/** @type {(words: Words, moment: Moment) => string} A few words that stay on the felt, for unusual rules. */
export function reminderOf(words, { trump, contract }) {
  if (!trump || hasTrumps(trump)) return "";
  if (trump === "sevens") return "Play your nearest to seven pips. The nearest wins.";
  const doubles = doublesRule(trump).replace("doubles", "Doubles are");
  const bidder = contract?.seat === words.me ? "You" : "The bidder";
  return `${isNello(trump) ? `${bidder} must lose every trick` : "No trump"}. ${doubles}.`;
}

/** @type {(words: Words, moment: Moment, contract: Contract) => string[]} By side, the words under its points. */
export function needsBySide(words, moment, contract) {
  const { side, needs, sets } = standingOf(words.view, moment, contract);
  const them = side === words.mySide ? "us" : "them";
  const tricks = needs === TRICKS ? "every trick" : counted(needs, "more trick");
  let lines = [`needs ${needs} more`, `${sets} more sets ${them}`];
  if (contract.allTricks) lines = [`needs ${tricks}`, `1 trick sets ${them}`];
  if (isNello(moment.trump)) lines = [`must lose ${needs === TRICKS ? "all 7" : `${needs} more`}`, ""];
  const goesOn = !words.inMarks && !contract.allTricks && moment.gathered.length < TRICKS;
  if (!needs || !sets) lines = [sets ? "bid made" : "bid set", goesOn ? "play on for points" : ""];
  return side ? lines.reverse() : lines;
}

/** @type {(words: Words, moment: Moment, contract: Contract) => string} The same as a sentence. */
export function standingInWords(words, moment, contract) {
  const { side, needs, sets } = standingOf(words.view, moment, contract);
  if (!needs || !sets) return `The bid is ${sets ? "made" : "set"}.`;
  const tricks = counted(needs, "more trick");
  if (isNello(moment.trump)) return `${words.who(contract.seat)} must lose ${tricks}.`;
  if (contract.allTricks) return `${words.side(side)} need ${tricks}.`;
  const [bidders, others] = [moment.points[side], moment.points[1 - side]];
  const setting = `${words.side(1 - side)} have ${others}, and ${sets} more sets the bid.`;
  return `${words.side(side)} have ${bidders}, and need ${needs} more. ${setting}`;
}
