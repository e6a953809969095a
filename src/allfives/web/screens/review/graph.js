// Draws a seat's chance to win through the game, with its costly plays and the ends of the hands.

import { el, svg } from "../../lib/dom.js";
import { gradeSign } from "./marks.js";

const MOST_MARKS = 24;
const MOST_HANDS = 14;
const SNAP_PX = 12;

export class Graph {
  #plot = el("div", { class: "graph-plot", "aria-hidden": "true" });
  #cursor = el("div", { class: "graph-cursor", hidden: true });
  element = el("div", { class: "graph" }, this.#plot, this.#cursor);
  #review;
  /** @type {number[]} */
  #marked = [];

  /** @param {import("./review.js").Review} review */
  constructor(review) {
    this.#review = review;
  }

  /** @param {number} seat */
  draw(seat) {
    const review = this.#review;
    const points = review.chances(seat).map(({ step, chance }) => [this.#across(step), 100 - 100 * chance]);
    const line = points.map(([x, y], at) => `${at ? "L" : "M"}${x.toFixed(2)} ${y.toFixed(1)}`).join("");
    const costly = review.costliest(seat, MOST_MARKS);
    this.#marked = costly.map((decision) => review.stepOf(decision));

    const every = Math.ceil(review.outline.plays.length / MOST_HANDS);
    const hands = review.outline.plays.flatMap((_, at) => {
      const start = review.stepAt(at + 1, 0);
      return at % every ? [] : this.#placed(el("span", { class: "graph-hand", "data-hand": at + 1 }), start);
    });
    // The costliest come last, and so lie on top.
    const marks = costly.reverse().map((decision) => {
      const mark = this.#placed(gradeSign(decision.grade), review.stepOf(decision));
      mark.style.top = `${100 - 100 * decision.options[0].chance}%`;
      return mark;
    });
    const picture = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      line && svg("path", { class: "graph-area", d: `${line}V100H0Z` }),
      svg("path", { class: "graph-half", d: "M0 50H100" }),
      line && svg("path", { class: "graph-line", d: line }),
    );
    this.#plot.replaceChildren(picture, ...hands, ...marks);
  }

  /** @param {number} step */
  pointAt(step) {
    this.#placed(this.#cursor, step).hidden = false;
  }

  /** @param {MouseEvent} event A finger is wider than a step, so a tap near a costly play snaps to that play. */
  stepUnder({ clientX }) {
    const { left, width } = this.#plot.getBoundingClientRect();
    const { lastStep } = this.#review;
    const exact = Math.min(Math.max((clientX - left) / width, 0), 1) * lastStep;
    const [nearest] = [...this.#marked].sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    return (Math.abs(nearest - exact) / lastStep) * width <= SNAP_PX ? nearest : Math.round(exact);
  }

  /** @param {number} step To give as a percentage of the width. */
  #across(step) {
    return 100 * this.#review.shareOf(step);
  }

  /** @type {(element: HTMLElement, step: number) => HTMLElement} */
  #placed(element, step) {
    element.style.left = `${this.#across(step)}%`;
    return element;
  }
}
