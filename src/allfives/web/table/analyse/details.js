// The details that every game's editor has: the rules and the scores. A game adds its own after them.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { Slot } from "../../lib/slot.js";
import { replaced } from "./edits.js";

/**
 * @template E
 * @typedef {(change: (entry: E) => E, field?: string) => void} OnEdit
 */

/** @template {{scores: number[]}} E */
export class Details {
  #game = el("span");
  #rules = el("button", { type: "button", class: "analyse-rules" }, el("b", {}, "Rules "), this.#game, icon("down"));
  #controls = new Slot("analyse-seats");
  element = el("section", { class: "analyse-details", "aria-label": "Details" }, this.#rules, this.#controls.element);
  /** @type {((entry: E) => void)[]} Each brings one control up to date. */
  syncs = [];

  /**
   * @param {OnEdit<E>} onEdit
   * @param {(onChange: (change: (before: E) => E) => void) => HTMLElement} rulesPicker
   */
  constructor(onEdit, rulesPicker) {
    this.onEdit = onEdit;
    this.#rules.addEventListener("click", () => this.#openRules(rulesPicker));
  }

  /** @type {(entry: E, game: string, key: unknown[], build: () => Node) => void} It builds again when `key` changes. */
  draw(entry, game, key, build) {
    this.#game.textContent = game;
    this.#controls.show(key, () => {
      this.syncs = [];
      return build();
    });
    for (const sync of this.syncs) sync(entry);
  }

  /** The field whose text is no score, if there is one. */
  get mistyped() {
    return /** @type {HTMLElement | null} */ (this.element.querySelector("[aria-invalid=true]"));
  }

  /** Drops text that is no score, so that each field shows the entry's again. */
  reset() {
    for (const input of this.element.querySelectorAll("input")) input.removeAttribute("aria-invalid");
  }

  /** @param {string} part Gives the element after which a problem with that part belongs. */
  placeFor(part) {
    return this.element.querySelector(`[data-part="${part}"]`) ?? this.#rules;
  }

  /** @type {(heading: string, sides: string[]) => HTMLElement} */
  scores(heading, sides) {
    return el(
      "fieldset",
      { class: "analyse-scores", "data-part": "scores" },
      el("legend", {}, heading),
      el("div", {}, ...sides.map((name, side) => this.#score(name, side))),
    );
  }

  /** @param {(onChange: (change: (before: E) => E) => void) => HTMLElement} rulesPicker */
  #openRules(rulesPicker) {
    // Each is made from the entry as it was, so that passing through other rules on the way loses nothing.
    /** @type {E} */
    let before;
    const visit = `rules ${performance.now()}`;
    const picker = rulesPicker((change) => this.onEdit((entry) => change((before ??= entry)), visit));
    const done = el("div", { class: "sheet-action analyse-done" }, sheetButton("button primary", () => {}, "Done"));
    openSheet({ title: "Rules", content: [picker, done] });
  }

  /** @type {(name: string, side: number) => HTMLElement} */
  #score(name, side) {
    const input = el("input", { inputmode: "numeric", autocomplete: "off", enterkeyhint: "done", placeholder: "0" });
    const typed = () => input.value.normalize("NFKC").trim();
    input.addEventListener("focus", () => input.select());
    const closeKeyboard = () => matchMedia("(pointer: coarse)").matches && input.blur();
    input.addEventListener("keydown", ({ key }) => key === "Enter" && closeKeyboard());
    input.addEventListener("input", () => {
      const isScore = /^\d{0,4}$/.test(typed());
      input.setAttribute("aria-invalid", String(!isScore));
      /** @param {E} entry */
      const scored = (entry) => ({ ...entry, scores: replaced(entry.scores, side, Number(typed())) });
      this.onEdit(isScore ? scored : (entry) => entry, `score ${side}`);
    });
    this.syncs.push(({ scores }) => {
      const isMistyped = input.getAttribute("aria-invalid") === "true";
      if (!isMistyped && Number(typed()) !== scores[side]) input.value = String(scores[side] || "");
    });
    return el("label", {}, el("span", {}, name), input);
  }
}
