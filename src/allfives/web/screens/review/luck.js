// Draws a side's result as skill and luck, and what each player gave up. The coach works out the split and its words.

import { el } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";
import { signed } from "./marks.js";
import { isCostly, isKnown } from "./review.js";

/** @import {Review} from "./review.js" */
/** @import {Viewer} from "./viewer.js" */

/** @type {(review: Review, viewer: Viewer) => HTMLElement} */
export function skillAndLuck(review, viewer) {
  const { seats } = review.outline;
  const split = review.splits[seats[viewer.seat].side];
  const columns = ["Who", "Gave up per choice", `Costly ${viewer.game.move}s`];
  const heads = columns.map((name) => el("th", { scope: "col" }, name));
  const rows = seats.map((_, seat) => row(review, viewer, seat));
  return el(
    "div",
    { class: "skill-luck" },
    ...(split ? parts(split, review, viewer) : []),
    el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...rows)),
  );
}

/** @type {(split: import("#api").Split, review: Review, viewer: Viewer) => HTMLElement[]} */
function parts({ start, end, result, skill, luck, scaled, words, note }, review, viewer) {
  const { seats, scores } = viewer.outline;
  const names = viewer.words();
  const side = names.seatsOf(seats[viewer.seat].side);
  const scale = Math.max(...[skill, luck, result].map(Math.abs), 0.25);
  const total = balance("Result", result, scale);
  total.classList.add("balance-total");
  const other = scores.length > 2 ? "the average opponent" : "the other side";
  const about =
    `The chance to win went from ${percent(start)} to ${percent(end)}. ` +
    `Skill is what ${other} gave up, less what ${names.group(side, "you")} gave up, added over all the choices` +
    `${scaled ? " and scaled down to stay under 100%" : ""}. ${moreChoices(review, viewer, skill)}` +
    `Luck is the rest: ${viewer.game.luck}. ${note}`;
  return [
    el("p", { class: "skill-luck-verdict" }, `${names.group(side)} ${words}`),
    balance("Skill", skill, scale),
    balance("Luck", luck, scale),
    total,
    el("p", { class: "review-aside" }, about),
  ];
}

/** @type {(review: Review, viewer: Viewer, skill: number) => string} For when the table seems to deny the skill. */
function moreChoices(review, { outline: { seats }, seat }, skill) {
  const [own, others] = [true, false].map((isOwn) => {
    const totals = seats.flatMap(({ side }, each) => ((side === seats[seat].side) === isOwn ? review.totals(each) : []));
    return totals.reduce((sum, { loss }) => sum + loss, 0) / totals.reduce((sum, { choices }) => sum + choices, 0);
  });
  const isDenied = Math.abs(skill) >= 0.03 && Math.sign(skill) * (others - own) < 0.002;
  return isDenied ? "Here the difference comes from one side having had more choices to make. " : "";
}

/** @type {(review: Review, viewer: Viewer, seat: number) => HTMLElement} */
function row(review, viewer, seat) {
  const name = el("th", { scope: "row" }, el("bdi", {}, viewer.words().who(seat)));
  const { loss, choices } = review.totals(seat);
  if (!choices) {
    const none = review.outline.stand_in_plays[seat] ? "Not graded" : "No choice to grade";
    const why = isKnown(review.outline, seat) ? none : "Tiles not known";
    return el("tr", {}, name, el("td", { colspan: 2 }, el("small", {}, why)));
  }
  const count = el("small", {}, ` in ${choices} ${choices === 1 ? "choice" : "choices"}`);
  const costly = review.choices(seat).filter(isCostly).length;
  return el("tr", {}, name, el("td", {}, percent(loss / choices, viewer.game.decimals), count), el("td", {}, costly));
}

/** @type {(name: string, edge: number, scale: number) => HTMLElement} A bar: left for a loss, right for a gain. */
function balance(name, edge, scale) {
  const bar = el("i", { class: edge < 0 ? "behind" : "ahead" });
  bar.style.width = `${(50 * Math.abs(edge)) / scale}%`;
  return el("p", { class: "balance" }, name, " ", el("span", {}, bar), el("b", {}, signed(edge)));
}
