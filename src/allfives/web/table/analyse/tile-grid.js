// All 28 tiles as buttons, from which the hand and the table are picked. Arrow keys move, and two digits pick a tile.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";

/** @typedef {"free" | "fits" | "misfit" | "picked" | "fixed" | "taken"} Look The last two cannot be tapped. */
/** @typedef {{look: Look, note?: string}} TileState `note` is read out after the tile's name. */

const COLUMNS = 7;
/** Each row starts with a suit from its blank upwards, so that a tile's lower number is its column. */
const TILES = [6, 5, 0, 4, 1, 3, 2].flatMap((high) => Array.from({ length: high + 1 }, (_, low) => `${high}-${low}`));
/** How long a first digit waits for its second. */
const DIGIT_MS = 2000;

export class TileGrid {
  #buttons;
  #digit = { key: "", at: 0 };

  /**
   * @param {(tile: string, byKeyboard: boolean) => void} onTap Also called for a tile that cannot be picked.
   * @param {AbortSignal} signal
   */
  constructor(onTap, signal) {
    this.#buttons = TILES.map((tile, at) => {
      const onclick = (/** @type {MouseEvent} */ event) => onTap(tile, event.detail === 0);
      const attributes = { type: "button", tabindex: at ? -1 : 0, onclick, onfocus: () => this.#makeTabStop(at) };
      return el("button", attributes, tileSvg(tile, { upright: false }), el("span", {}, tile));
    });
    this.element = el("div", { class: "analyse-tiles", role: "group" }, ...this.#buttons);
    this.element.addEventListener("keydown", (event) => this.#moveFocus(event));
    document.addEventListener("keydown", (event) => this.#onDigit(event), { signal });
  }

  /** @type {(name: string, stateOf: (tile: string) => TileState) => void} */
  show(name, stateOf) {
    this.element.setAttribute("aria-label", name);
    this.#buttons.forEach((button, at) => {
      const { look, note } = stateOf(TILES[at]);
      button.className = look;
      button.setAttribute("aria-label", note ? `${TILES[at]}, ${note}` : TILES[at]);
      button.setAttribute("aria-pressed", String(look === "picked" || look === "fixed"));
      button.setAttribute("aria-disabled", String(look === "fixed" || look === "taken"));
    });
  }

  /** @param {string} tile */
  focus(tile) {
    this.#buttons[TILES.indexOf(tile)].focus();
  }

  /** @param {string} tile */
  rectOf(tile) {
    return this.#buttons[TILES.indexOf(tile)].children[0].getBoundingClientRect();
  }

  /** @param {number} stop */
  #makeTabStop(stop) {
    this.#buttons.forEach((button, at) => (button.tabIndex = at === stop ? 0 : -1));
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const at = this.#buttons.findIndex((button) => button === event.target);
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#buttons.at((at + move) % TILES.length)?.focus();
  }

  /** @param {KeyboardEvent} event */
  #onDigit({ key, target, timeStamp, repeat, ctrlKey, metaKey, altKey }) {
    const isTyping = target instanceof Element && target.closest("input:not([type=radio]), dialog");
    const isHidden = !this.element.offsetParent;
    if (!/^[0-6]$/.test(key) || repeat || ctrlKey || metaKey || altKey || isTyping || isHidden) return;
    const first = timeStamp - this.#digit.at < DIGIT_MS ? this.#digit.key : "";
    this.#digit = { key: first ? "" : key, at: timeStamp };
    if (!first) return;
    const tile = [first, key].sort().reverse().join("-");
    this.focus(tile);
    this.#buttons[TILES.indexOf(tile)].click();
  }
}
