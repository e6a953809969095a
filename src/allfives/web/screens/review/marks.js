// Formats the small parts of a review: chances, grades and progress.

import { el } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";

/** @typedef {import("#api").Decision["grade"]} Grade */

/** @type {Record<Grade, [sign: string, name: string]>} */
const GRADES = {
  best: ["★", "Best"],
  good: ["✓", "Good"],
  inaccuracy: ["?!", "Inaccuracy"],
  mistake: ["?", "Mistake"],
  blunder: ["??", "Blunder"],
};

/** As in the coach's grading, a play counts as equal to the best within this gap plus this many standard errors. */
const EQUAL_GAP = 0.002;
const STANDARD_ERRORS = 2;

/** @type {(best: import("#api").Option, option: import("#api").Option) => boolean} */
export const isAsGood = (best, option) => best.chance - option.chance <= EQUAL_GAP + STANDARD_ERRORS * option.error;

/** @param {number} loss Rounded down, so that it never seems to have reached the next grade. */
export const lossInWords = (loss) => percent(Math.floor(loss * 1000 + 1e-6) / 1000, 1);

/** @param {number} change In the chance to win. */
export function signed(change) {
  const size = percent(Math.abs(change));
  return size === "0%" ? size : `${change < 0 ? "−" : "+"}${size}`;
}

/** @param {Grade} grade */
export const gradeSign = (grade) =>
  el("span", { class: "grade-sign", "data-grade": grade, "aria-hidden": "true" }, GRADES[grade][0]);

/** @param {Grade} grade Its sign, with its name for a screen reader. */
export const namedSign = (grade) =>
  el("span", {}, gradeSign(grade), el("span", { class: "visually-hidden" }, ` ${GRADES[grade][1]} `));

/** @param {Grade} grade */
export const gradeBadge = (grade) =>
  el("span", { class: "grade", "data-grade": grade }, gradeSign(grade), GRADES[grade][1]);

/** @param {import("./review.js").Review} review Gives "" once it is done. */
export function progressInWords(review) {
  if (review.problem) return review.problem;
  if (review.warmingUp) return "The coach is warming up. That takes about a minute, once.";
  return review.done ? "" : "Reviewing…";
}
