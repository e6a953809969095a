// What every game's editor has: the bar with Undo, Clear and More, a prompt, the steps, and a line for a problem.

import { radios } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { useStyles } from "../../lib/styles.js";
import { HOME, iconButton, iconLink, primaryButton, quietButton } from "../buttons.js";
import { keepTilesWhole } from "../words.js";
import { SHARE } from "./share.js";
import { TYPE_IT } from "./typing.js";

useStyles("table/study/study.css", "table/analyse/analyse.css");

/** Here the details have a column of their own, and are no step. analyse.css agrees. */
export const WIDE = matchMedia("(min-width: 900px) and (min-height: 561px)");
const RECORD = "Review a record";

/** @type {(title: string, words: string) => HTMLElement} For the felt of an editor in which little is entered. */
export const welcome = (title, words) =>
  el(
    "div",
    { class: "analyse-welcome" },
    el("h2", {}, title),
    el("p", {}, words),
    el("a", { class: "button quiet", href: "/review" }, RECORD),
  );

/**
 * @typedef {object} Parts
 * @property {Node[]} felt
 * @property {Node[]} strip
 * @property {Node[]} pickers
 * @property {HTMLElement} details
 * @property {import("../../lib/controls.js").Answer[]} steps The last is the details.
 */
/**
 * @typedef {Record<"undo" | "clear" | "type" | "share" | "finish" | "retry", () => void>
 *   & {step: () => string, goTo: (step: any) => void}} Actions
 */

export class Frame {
  prompt = el("p", { class: "analyse-prompt", role: "status" });
  problem = el("p", { class: "analyse-problem", role: "alert" });
  #game = el("small");
  #undo;
  #clear;
  #go;
  #steps;
  #actions;

  /**
   * @param {Parts} parts
   * @param {Actions} actions
   * @param {AbortSignal} signal
   */
  constructor({ felt, strip, pickers, details, steps }, actions, signal) {
    this.#actions = actions;
    this.retry = quietButton("Try again", actions.retry);
    this.#undo = iconButton("undo", "Undo", actions.undo);
    this.#clear = iconButton("trash", "Clear", actions.clear);
    this.#go = primaryButton("", actions.finish);
    this.#go.classList.add("analyse-go");
    const group = { name: "step", legend: "What to enter", look: "segmented analyse-steps", answers: steps };
    this.#steps = radios(group, actions.step, actions.goTo);
    const more = iconButton("more", "More", () => this.#openMore());
    const tools = el("div", { class: "study-tools" }, this.#undo, this.#clear, more);
    const problemRow = el("div", { class: "analyse-trouble" }, this.retry, this.problem);
    this.element = el(
      "div",
      { class: "table study analyse" },
      el("div", { class: "bar" }, iconLink("home", HOME), tools),
      el("div", { class: "heading" }, el("h1", {}, "Analyse ", this.#game)),
      el("div", { class: "felt" }, this.prompt, ...felt),
      el("div", { class: "strip" }, ...strip),
      this.#steps.element,
      el("div", { class: "analyse-picker" }, problemRow, ...pickers),
      details,
      this.#go,
    );
    const shortcuts = [quietButton(TYPE_IT, actions.type), quietButton(SHARE, actions.share)];
    details.append(el("div", { class: "analyse-ways analyse-shortcuts" }, ...shortcuts));
    WIDE.addEventListener("change", () => actions.goTo(actions.step()), { signal });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    document.title = "Analyse · All Fives";
  }

  /** @param {{game: string, prompt: string, go: string, canUndo: boolean, isBlank: boolean, isAsking: boolean}} state */
  show({ game, prompt, go, canUndo, isBlank, isAsking }) {
    this.element.dataset.step = this.#actions.step();
    this.#steps.sync();
    this.#game.textContent = game;
    this.#undo.setAttribute("aria-disabled", String(!canUndo));
    this.#clear.setAttribute("aria-disabled", String(isBlank));
    this.#go.setAttribute("aria-disabled", String(isAsking));
    setText(this.#go, go);
    setText(this.prompt, prompt);
  }

  /**
   * It follows the controls, so that they stay still under a finger.
   * @param {string} text
   * @param {Element | false} place The element among the details that it comes after. By default it is above the tiles.
   * @param {boolean} canRetry
   */
  showProblem(text, place, canRetry) {
    const before = place || this.retry;
    if (before.nextElementSibling !== this.problem) before.after(this.problem);
    setText(this.problem, text);
    this.retry.hidden = !canRetry;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey;
    if (!isUndo || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    this.#actions.undo();
  }

  #openMore() {
    const content = el(
      "div",
      { class: "analyse-sheet" },
      sheetButton("button", this.#actions.type, icon("list"), TYPE_IT),
      sheetButton("button", this.#actions.share, icon("share"), SHARE),
      el("a", { class: "button", href: "/review" }, icon("sheet"), RECORD),
    );
    openSheet({ title: "More", content });
  }
}

/** @type {(element: HTMLElement, text: string) => void} Only if it differs, as each change is read out. */
function setText(element, text) {
  if (element.textContent !== text) element.replaceChildren(...(text ? keepTilesWhole(text) : []));
}
