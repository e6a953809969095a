// What is always in view: each side's score, the trump and the bid, and what each side has taken and still needs.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { faceOf } from "../../table/seats/face.js";
import { nameTag } from "../../table/seats/name-tag.js";
import { drawMark } from "../../table/words.js";
import { bidSize, needsBySide, trumpHeadline } from "./contract-words.js";
import { MARKS_IN_A_WORD, marksPicture } from "./marks.js";
import { ignoresPoints, outcomeOf } from "./moment.js";
import { shows } from "./study.js";
import { counted, pointsInWords } from "./terms.js";
import { TRUMP_MARK, suitPicture } from "./tiles.js";

/** @import {Contract, Moment} from "./moment.js" */
/** @import {Texas42Words as Words} from "./words.js" */

const STAGES = { bid: "Bidding", trump: "Naming trump", passed: "Thrown in", play: "" };

/** @type {(words: Words, side: number) => HTMLElement[]} */
const facesOf = (words, side) => words.seatsOf(side).map((seat) => faceOf(words, seat));

/** @type {(words: Words, side: number) => HTMLElement} "Us" or "Them", or the side's faces for a spectator. */
export function sideLabel(words, side) {
  const label = words.mySide === null ? facesOf(words, side) : [side === words.mySide ? "Us" : "Them"];
  return el("span", { class: "side-label", "aria-hidden": "true" }, ...label);
}

/** @type {(words: Words, side: number, score: number, before: number) => HTMLElement} New marks are seen written. */
export function sideScore(words, side, score, before) {
  const [target, owner, label] = [Number(words.view.options.target), words.side(side), sideLabel(words, side)];
  /** @param {Node} picture */
  const box = (picture) => el("div", { class: "side-score", "data-side": side }, label, el("span", {}, picture));
  if (!words.inMarks) {
    const name = { role: "img", "aria-label": `${owner}: ${pointsInWords(score)} of ${target}` };
    return box(el("span", name, el("b", {}, score), el("small", {}, `/${target}`)));
  }
  // There is room only for the word that is being written, so a game of any other length also gives its figures.
  const word = Math.floor(Math.max(0, Math.min(score, target) - 1) / MARKS_IN_A_WORD);
  if (target !== MARKS_IN_A_WORD && words.mySide !== null) label.append(` ${score}/${target}`);
  return box(marksPicture(score, target, { owner, before, word }));
}

/** @param {Words} words Both sides' marks in full, for the score sheet. It is empty in a game of points. */
export function marksTrack(words) {
  const element = el("div", { class: "marks-track", hidden: !words.inMarks });
  /** @type {(score: number, side: number) => HTMLElement} */
  const column = (score, side) =>
    el(
      "div",
      { "data-side": side },
      el("span", { class: "faces" }, ...facesOf(words, side)),
      marksPicture(score, Number(words.view.options.target), { owner: words.side(side) }),
    );
  /** @param {number[]} scores */
  const show = (scores) => element.replaceChildren(...(words.inMarks ? scores.map(column) : []));
  return { element, show };
}

/** @type {(words: Words, side: number) => SVGElement | ""} For the finale, in a game that spells ALL once. */
export function finalMarks(words, side) {
  const target = Number(words.view.options.target);
  return words.inMarks && target === MARKS_IN_A_WORD ? marksPicture(words.view.scores[side], target) : "";
}

/** @type {(words: Words, moment: Moment) => HTMLElement | ""} The trump and the bid, or how the bidding stands. */
export function contractPlate(words, { stage, contract, trump }) {
  const [named, hasBid] = [shows(words.state, "trump") && trump, shows(words.state, "bid")];
  const headline = named ? trumpHeadline(named) : hasBid && STAGES[stage];
  const bid = hasBid && (contract ? bidLine(words, contract) : stage === "bid" && ["No bid yet"]);
  if (!headline && !bid) return "";
  const picture = named && suitPicture(named);
  const plate = el(
    "p",
    { class: "contract" },
    picture && el("span", { class: "trump-picture", "aria-hidden": "true" }, picture, drawMark(TRUMP_MARK)),
    headline && el("b", {}, headline, " "),
    bid && el("span", { class: "bid-line" }, ...bid),
  );
  // The style sheet shrinks a long headline to fit.
  plate.style.setProperty("--letters", String(String(headline).length));
  return plate;
}

/** @type {(words: Words, contract: Contract) => Node[]} The name is cut short before the bid is. */
function bidLine(words, { seat, step, kind, points }) {
  const who = words.actor(step);
  const what = words.step(step).slice(who.length) + (kind === "bid" ? "" : `, ${bidSize(words, points)}`);
  return [nameTag(who, words.others(seat)), el("span", {}, what)];
}

/** @type {(words: Words, moment: Moment, side: number) => HTMLElement | ""} A side's tricks, points and need. */
export function takings(words, moment, side) {
  const { state } = words;
  const { contract, gathered, stage } = moment;
  if (!contract || stage !== "play" || !shows(state, "points")) return "";
  const own = gathered.filter((steps) => words.sideOf(outcomeOf(steps).winner) === side);
  // On a bid of 42 or more the tricks are stacked, so their count cannot be seen again.
  const faces = contract.allTricks ? own.map(() => null) : own.flat().flatMap(({ play, count }) => (count ? play : []));
  const taken = ignoresPoints(moment) ? counted(own.length, "trick") : pointsInWords(moment.points[side]);
  const [number, unit] = taken.split(" ");
  const needs = shows(state, "bid") && needsBySide(words, moment, contract)[side];
  return el(
    "p",
    { "data-side": side },
    el("span", { class: "visually-hidden" }, `${words.side(side)} have taken `),
    el("span", { class: "won-tiles" }, ...faces.map((tile) => tileSvg(tile))),
    el("span", { class: "taken" }, el("b", {}, number), ` ${unit}`),
    el("span", { class: "visually-hidden" }, needs ? "; " : "."),
    el("span", { class: "needs" }, needs || ""),
  );
}
