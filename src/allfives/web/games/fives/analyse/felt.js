// The editor's felt: the hand, the table as far as it has been laid, and the question "Which end?".

import { Board } from "../board/board.js";
import { resolvePlay } from "../plays.js";
import { termsOf } from "../words.js";
import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { tileSvg } from "../../../lib/tile.js";
import { welcome } from "../../../table/analyse/frame.js";

/** @import {Choice, Position} from "#api" */
/** @import {Entry} from "./entry.js" */

useStyles("games/fives/board/board.css");

const SLIDE_MS = 260;
const NO_TILES = { layout: [], ends: [], count: 0 };

export class EditorFelt {
  #board = new Board();
  #drawn = "";
  board = el("div", { class: "analyse-board" }, this.#board.element);
  count = el("p", { class: "analyse-count", "aria-live": "polite", "aria-atomic": "true" });
  hand = el("div", { class: "analyse-hand", role: "img" });
  welcome = welcome("What should I have played?", "Enter your hand and the table, or:");

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.#board.destroy());
  }

  /**
   * @param {Entry} entry
   * @param {Position | undefined} position The latest that the host has laid out.
   * @param {(tile: string) => DOMRect} from Where a new tile slides from.
   */
  show({ hand, table }, position, from) {
    const name = `Your hand: ${hand.join(", ") || "no tiles yet"}`;
    if (this.hand.getAttribute("aria-label") !== name) this.hand.replaceChildren(...hand.map((tile) => tileSvg(tile)));
    this.hand.setAttribute("aria-label", name);
    this.welcome.hidden = table.length > 0;
    if (position) this.#showLayout(table.length ? position : NO_TILES, from);
  }

  /** @type {(laid: Pick<Position, "layout" | "ends" | "count">, from: (tile: string) => DOMRect) => void} */
  #showLayout({ layout, ends, count }, from) {
    const drawn = JSON.stringify([layout, ends]);
    if (drawn === this.#drawn) return;
    const last = this.#drawn ? layout.at(-1) : undefined;
    const isNew = last && !this.#drawn.includes(`"${last.tile}"`);
    this.#drawn = drawn;
    this.#board.show(layout, { ends, from: isNew ? from(last.tile) : null, duration: SLIDE_MS });
    const terms = termsOf(ends);
    const sum = [terms.length > 1 ? `${terms.join(" + ")} = ` : "Count ", el("b", {}, count)];
    this.count.replaceChildren(...(layout.length ? sum : []));
  }

  /** @type {(choices: Choice[], onPick: (play: string) => void, byKeyboard: boolean) => void} */
  askWhichEnd(choices, onPick, byKeyboard) {
    const places = choices
      .flatMap(({ plays }) => plays)
      .flatMap((play) => {
        const placed = resolvePlay({ choices }, play)?.placed;
        return placed ? { play, placed, label: `Play on ${placed.on}` } : [];
      });
    this.#board.offer(places, ({ play }) => onPick(play));
    if (byKeyboard) this.#board.focusOffer();
  }

  withdraw() {
    this.#board.withdraw();
  }
}
