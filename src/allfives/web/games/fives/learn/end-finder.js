// Lets a learner find a layout's ends by tapping its tiles, and say what each adds, before they add them up.

import { el } from "../../../lib/dom.js";
import { answerPad, pauseTaps, verdict } from "../../../table/study/answers.js";
import { middle } from "../board/shapes.js";

/** @import {LessonStep as Step, Position, TileToTap} from "#api" */

const TARGET = 44;

export class EndFinder {
  #table;
  #step;
  #countPad;
  #signal;
  #layer = el("div", { class: "end-finder", role: "group", "aria-label": "Tiles on the table" });
  /** @type {Map<TileToTap, HTMLElement>} */
  #buttons;
  /** @type {Set<string>} */
  #found = new Set();

  /**
   * @param {import("../../../table/study/study-table.js").StudyTable} table It must be showing the step's position.
   * @param {Step} step
   * @param {HTMLElement} countPad It stays on offer, for a learner who sees the count at once.
   * @param {AbortSignal} signal Ends the search.
   */
  constructor(table, step, countPad, signal) {
    this.#table = table;
    this.#step = step;
    this.#countPad = countPad;
    this.#signal = signal;
    this.#buttons = new Map(step.tiles.map((each) => [each, this.#buttonFor(each)]));
    this.#layer.append(...this.#buttons.values());
    this.#layer.firstElementChild?.setAttribute("data-lead", "");
    table.element.querySelector(".board")?.append(this.#layer);
    signal.addEventListener("abort", () => this.#layer.remove());
    this.#follow();
    if (countPad.contains(document.activeElement)) this.#layer.querySelector("button")?.focus();
  }

  /** @param {TileToTap} each */
  #buttonFor(each) {
    const { layout } = this.#step.position;
    const touching = layout.flatMap(({ tile, on }) => (tile === each.tile ? (on ?? []) : on === each.tile ? tile : []));
    const label = `${each.tile}, touching ${touching.join(" and ")}`;
    const button = el("button", { type: "button", "aria-label": label, "aria-pressed": "false" });
    button.addEventListener("click", (event) => this.#tap(event.detail ? this.#nearest(event) : each));
    return button;
  }

  /** @param {TileToTap} each */
  #rectOf({ tile }) {
    return this.#table.element.querySelector(`.board-tile[data-tile="${tile}"]`)?.getBoundingClientRect();
  }

  /** Keeps each button over its tile. The board moves them without notice, as it glides, turns and zooms. */
  #follow() {
    if (!this.#layer.isConnected) return;
    const origin = this.#layer.getBoundingClientRect();
    const rects = [...this.#buttons.keys()].map((each) => this.#rectOf(each));
    [...this.#buttons.values()].forEach(({ style }, index) => {
      const rect = rects[index];
      if (!rect) return;
      const { x, y } = middle(rect);
      const [width, height] = [rect.width, rect.height].map((side) => Math.max(TARGET, side));
      const box = { left: x - origin.left - width / 2, top: y - origin.top - height / 2, width, height };
      const sizes = { ...box, "--tile-width": rect.width, "--tile-height": rect.height };
      for (const [name, pixels] of Object.entries(sizes)) style.setProperty(name, `${pixels}px`);
    });
    requestAnimationFrame(() => this.#follow());
  }

  /** @param {MouseEvent} event The buttons of small tiles overlap, so a tap goes to the tile nearest to it. */
  #nearest({ clientX: x, clientY: y }) {
    const distance = (/** @type {TileToTap} */ each) => {
      const { left, right, top, bottom } = this.#rectOf(each) ?? new DOMRect();
      return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    };
    return this.#step.tiles.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  }

  /** @param {TileToTap} each */
  #tap(each) {
    for (const [other, button] of this.#buttons) button.classList.toggle("is-tapped", other === each);
    if (!each.values.length) this.#goOn({ right: false, says: each.says });
    else if (this.#found.has(each.tile)) this.#goOn({ right: true, says: `You have found ${each.tile} already.` });
    else if (this.#step.help === "values") this.#askValue(each);
    else this.#add(each, each.says);
  }

  /** @param {TileToTap} each */
  #askValue(each) {
    const question = `What does ${each.tile} add to the count?`;
    /** @param {import("#api").Answer} answer */
    const onPick = (answer) => {
      if (answer.right) return this.#add(each, answer.says);
      this.#table.panel.querySelector(".told")?.replaceWith(verdict(answer));
      this.#table.tell(answer.says);
    };
    const pad = answerPad(each.values, onPick, this.#signal);
    this.#say({ right: true, says: each.says }, question, pad);
    pad.querySelector("button")?.focus();
  }

  /** @type {(each: TileToTap, says: string) => void} */
  #add(each, says) {
    this.#found.add(each.tile);
    this.#buttons.get(each)?.setAttribute("aria-pressed", "true");
    if (this.#left === 0) this.#layer.firstElementChild?.removeAttribute("data-lead");
    if (this.#step.help === "values") {
      this.#table.showPosition(withEnds(this.#step.position, this.#found), { hideSum: true, keepMarks: true });
      pauseTaps(this.#table.panel);
    }
    this.#goOn({ right: true, says });
    if (this.#left === 0) this.#countPad.querySelector("button")?.focus();
    else this.#buttons.get(each)?.focus();
  }

  get #left() {
    return this.#step.tiles.filter(({ values }) => values.length).length - this.#found.size;
  }

  /** @param {{right: boolean, says: string}} told */
  #goOn(told) {
    const next = this.#found.size ? "Tap another end." : "Tap a tile that is at an end.";
    this.#say(told, this.#left ? next : "That is every end. What do they add up to?", this.#countPad);
  }

  /** @type {(told: {right: boolean, says: string}, question: string, pad: HTMLElement) => void} */
  #say(told, question, pad) {
    this.#table.panel.replaceChildren(verdict(told), el("p", { class: "asked" }, question), pad);
    this.#table.tell(`${told.says} ${question}`);
  }
}

/** @type {(position: Position, tiles: Set<string>) => Position} As if only these tiles had ends, to mark only those. */
function withEnds(position, tiles) {
  const history = position.history.map((step) =>
    "ends" in step ? { ...step, ends: step.ends.filter(({ tile }) => tiles.has(tile)) } : step,
  );
  return { ...position, history };
}
