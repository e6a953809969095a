// The player's own tiles. Each is a button that can be tapped, dragged or reached by keyboard.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { slide } from "../pacing/motion.js";
import { drawMark } from "../words.js";
import { followDrag } from "./drag.js";

/**
 * @typedef {object} HandListener
 * @property {(tile: string, byKeyboard: boolean) => void} onTap
 * @property {(tile: string, playable: boolean) => import("./drag.js").DragListener | undefined} onDrag
 * @property {(tile: string) => void} onMisfit A tile that cannot be played was tapped.
 */
/**
 * @typedef {object} HandState
 * @property {string[]} tiles
 * @property {string[]} [playable] The tiles on which a tap works now.
 * @property {string | null} [chosen]
 * @property {string | null} [hinted]
 * @property {Map<string, import("../game.js").Mark[]>} [marks]
 * @property {Record<string, string>} [misfits] Why a tile may not be played. A tap on it says so.
 * @property {string} [sortedBy] What the order of `tiles` goes by. A change ends the player's own arrangement.
 */
/** @typedef {{from: DOMRect, ms: number}} Arrival Where a new tile comes from, and how long it may take. */

/** The most tiles that each size of hand holds; the style sheet gives each size its rows. */
const SIZES = Object.entries({ last: 4, few: 7, some: 14, crowd: Infinity });

export class Hand {
  element = el("div", { class: "hand", role: "group", "aria-label": "Your tiles" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #listener;

  /** @param {HandListener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.element.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @type {(state: HandState, arrival: Arrival | null) => void} */
  show({ tiles, playable = [], chosen, hinted, marks }, arrival) {
    if (tiles.join() !== [...this.#buttons.keys()].join()) this.#arrange(tiles, arrival);
    this.element.classList.toggle("choosing", playable.length > 0);
    for (const [tile, button] of this.#buttons) {
      button.setAttribute("aria-disabled", String(!playable.includes(tile)));
      const [own, face] = [marks?.get(tile) ?? [], button.children[0]];
      const label = [tile, ...own.map(({ spoken }) => spoken), tile === hinted && "hint", tile === chosen && "chosen"];
      button.setAttribute("aria-label", label.filter(Boolean).join(", "));
      button.dataset.marks = own.map(({ kind }) => kind).join(" ");
      // The marks are part of the tile's picture, because the button's name already says them.
      while (face.children[1]) face.children[1].remove();
      face.append(...own.map(drawMark));
      button.classList.toggle("hinted", tile === hinted);
      button.classList.toggle("chosen", tile === chosen);
      button.tabIndex = playable.includes(tile) || (!playable.length && tile === tiles[0]) ? 0 : -1;
    }
  }

  /** @param {string} tile */
  rectOf(tile) {
    return this.#buttons.get(tile)?.firstElementChild?.getBoundingClientRect() ?? null;
  }

  /** @param {string} tile If it is not in the hand, the first that can be played gets the focus. */
  focus(tile) {
    (this.#buttons.get(tile) ?? [...this.#buttons.values()].find((button) => button.tabIndex === 0))?.focus();
  }

  /** @type {(tiles: string[], arrival: Arrival | null) => void} Reorders the buttons, and slides each to its place. */
  #arrange(tiles, arrival) {
    const focused = document.activeElement;
    const before = new Map(tiles.map((tile) => [tile, this.rectOf(tile)]));
    this.#buttons = new Map(tiles.map((tile) => [tile, this.#buttons.get(tile) ?? this.#makeButton(tile)]));
    this.element.replaceChildren(...this.#buttons.values());
    this.element.dataset.size = SIZES.find(([, most]) => tiles.length <= most)?.[0];
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
    const dealt = ![...before.values()].some(Boolean);
    const slides = [...this.#buttons].flatMap(([tile, button], index) => {
      const [element, from] = [button.children[0], before.get(tile)];
      const delay = dealt ? (0.3 * index) / tiles.length : 0;
      if (from) return { element, from, ms: 220 };
      return arrival ? { element, from: arrival.from, ms: arrival.ms * 0.7, delay: arrival.ms * delay } : [];
    });
    slide(slides);
  }

  /** @param {string} tile */
  #makeButton(tile) {
    const face = el("span", { class: "face", "aria-hidden": "true" }, tileSvg(tile));
    const button = el("button", { type: "button", class: "held", "data-tile": tile }, face);
    const playable = () => button.getAttribute("aria-disabled") === "false";
    const { onTap, onDrag, onMisfit } = this.#listener;
    button.addEventListener("click", (event) => (playable() ? onTap(tile, event.detail === 0) : onMisfit(tile)));
    button.addEventListener("pointerdown", (event) => {
      const listener = event.isPrimary && event.button === 0 && onDrag(tile, playable());
      if (listener) followDrag(event, button, face, listener);
    });
    return button;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const buttons = [...this.#buttons.values()];
    const at = buttons.findIndex((button) => button === event.target);
    /** @type {Record<string, number>} */
    const moves = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
    if (!(event.key in moves) || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    buttons.at(moves[event.key] % buttons.length)?.focus();
  }
}
