// The panel on the felt that offers a choice of bid or of trump. A choice that needs explaining has a page of its own.

import { el } from "../../lib/dom.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { Slot } from "../../lib/slot.js";
import { trumpKind, trumpOf } from "./terms.js";

/** @import {Child} from "../../lib/dom.js" */
/**
 * What a page is built with.
 * @typedef {object} Offer
 * @property {import("./words.js").Texas42Words} words
 * @property {import("./moment.js").Moment} moment
 * @property {string[]} legal
 * @property {string} page "" for the first, or what was given to `opener`.
 * @property {(move: string, name: string, look: string, ...content: Child[]) => HTMLElement} button Makes the move.
 * @property {(page: string, name: string, ...content: Child[]) => HTMLElement} opener
 */
/** @typedef {(offer: Offer) => {question: string, parts: Child[]}} Page */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {(from: Element, buttons: HTMLElement[], step: number) => HTMLElement | undefined} Below it, or with -1 above. */
function inNextRow(from, buttons, step) {
  const here = from.getBoundingClientRect();
  const found = buttons.flatMap((button) => {
    const { top, left, width } = button.getBoundingClientRect();
    const [down, across] = [Math.round(top - here.top) * step, left + width / 2 - here.left - here.width / 2];
    return down > here.height / 2 ? { button, down, across: Math.abs(across) } : [];
  });
  return found.sort((a, b) => a.down - b.down || a.across - b.across)[0]?.button;
}

/** @param {string} move Gives the page that it would be on, if it is not on the first. */
const pageOf = (move) => (move.startsWith("trump ") ? trumpKind(trumpOf(move)) : move.replace("bid ", ""));

/** @param {string} text A second line on a button. It is in an attribute, to keep it out of the button's name. */
export const caption = (text) => el("small", { "data-text": text });

export class Choices {
  #slot = new Slot("choices-slot");
  element = this.#slot.element;
  #table;
  #send;
  /** The turn for which the panel is open, and its page. */
  #turn = "";
  #page = "";

  /**
   * @param {import("../../table/table.js").Table<import("#api").Texas42View>} table
   * @param {(move: string) => void} send
   */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @type {(build: Page | null, words: Offer["words"], moment: Offer["moment"]) => void} Null closes the panel. */
  show(build, words, moment) {
    const { view, state } = words;
    const turn = build ? JSON.stringify([view.hand_number, view.history.length, view.legal, view.hand]) : "";
    if (turn !== this.#turn) this.#page = "";
    this.#turn = turn;
    if (!build) return this.#slot.show([], () => "");
    this.#slot.show([turn, this.#page, state.mark, state.markNote, state.live?.hint, !state.live && state.interactive], () => {
      // The panel may appear under a finger that is about to tap again.
      guardLastTap();
      return this.#panel(build, words, moment);
    });
  }

  /** Returns to the first page. */
  back() {
    if (this.#page) this.#open("");
  }

  /** @type {(build: Page, words: Offer["words"], moment: Offer["moment"]) => HTMLElement} */
  #panel(build, words, moment) {
    const { interactive, live } = words.state;
    const { mark, markNote } = live?.hint ? { mark: live.hint, markNote: "Hint" } : words.state;
    /** @type {(name: string, look: string, onclick: () => void, content: Child[]) => HTMLElement} */
    const control = (name, look, onclick, content) => {
      const attributes = { type: "button", class: `choice ${look}`, "aria-label": name, onclick };
      const element = el("button", { ...attributes, "aria-disabled": !interactive && !live && "true" }, ...content);
      element.title = element.querySelector("small")?.dataset.text ?? "";
      return element;
    };
    /** @type {(element: HTMLElement, isMarked: boolean) => HTMLElement} */
    const marked = (element, isMarked) => {
      if (isMarked) element.setAttribute("aria-current", "true");
      if (isMarked && markNote) element.dataset.note = markNote;
      return element;
    };
    /** @type {Offer["button"]} */
    const button = (move, name, look, ...content) =>
      marked(control(name, look, () => this.#send(move), content), move === mark);
    /** @type {Offer["opener"]} */
    const opener = (page, name, ...content) =>
      marked(control(name, "opener", () => this.#open(page), content), page === pageOf(mark ?? ""));
    const page = this.#page;
    const { question, parts } = build({ words, moment, legal: words.view.legal, page, button, opener });
    const back = page && control("Back", "pass", () => this.back(), ["Back"]);
    // The focus goes to the panel and not to a button, so that one Enter too many chooses nothing.
    const group = { role: "group", "aria-labelledby": "choices-question", tabindex: -1 };
    const attributes = { class: "choices", ...group, "data-lead": Boolean(interactive || live) };
    return el("div", attributes, el("p", { id: "choices-question" }, question), ...parts, back);
  }

  /** @param {string} page */
  #open(page) {
    this.#page = page;
    this.#table.render();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...this.element.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === event.target);
    const isUpright = at >= 0 && (event.key === "ArrowUp" || event.key === "ArrowDown");
    if (isUpright) (inNextRow(buttons[at], buttons, step) ?? buttons.at(Math.min(step, 0)))?.focus();
    else buttons.at((at < 0 ? Math.min(step, 0) : at + step) % buttons.length)?.focus();
  }
}
