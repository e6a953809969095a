// Lets a player put their hand in any order: by dragging a tile sideways, or with Shift and an arrow key.
// The order is kept for each seat while the tab is open. Only a game that imports this has it.

import { recall, remember } from "../../lib/storage/tab-memory.js";
import { useStyles } from "../../lib/styles.js";
import { sideButton } from "../buttons.js";
import { slide } from "../pacing/motion.js";

useStyles("table/hand/arranger.css");

/** @import {DragListener} from "./drag.js" */

/** A tile that is dragged this far above the hand is being played, and not arranged. */
const ABOVE_PX = 16;
const DROP_MS = 140;

export class Arranger {
  #table;
  #sort = sideButton("sort", "Sort", () => this.#keep([], "Your tiles are sorted."));
  /** Where the order is kept, and the deal and sorting that it is for. */
  #name = "";
  #deal = "";
  /** @type {string[]} The tiles as they are shown. */
  #tiles = [];
  /** @type {string[]} The player's order, which may hold tiles that have since been played. */
  #own = [];

  /** @param {import("../table.js").Table<any>} table */
  constructor(table) {
    this.#table = table;
    this.#sort.hidden = true;
    table.stateRow.firstElementChild?.after(this.#sort);
    table.hand.element.classList.add("arranged");
    table.hand.element.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
  }

  /**
   * The tiles in the order to show them.
   * @param {import("./hand.js").HandState} hand
   * @param {import("#api").AnyView} view
   */
  order({ tiles, sortedBy = "" }, { id, seat, hand_number }) {
    this.#name = `hand:${id}:${seat}`;
    this.#deal = `${hand_number} ${sortedBy}`;
    const [deal, ...kept] = recall(this.#name).split("|");
    // A study table has no id, so its positions can be told apart only by their tiles.
    this.#own = deal === this.#deal && tiles.every((tile) => kept.includes(tile)) ? kept : [];
    this.#tiles = [...tiles].sort((a, b) => this.#own.indexOf(a) - this.#own.indexOf(b));
    this.#sort.hidden = this.#tiles.join() === tiles.join();
    return this.#tiles;
  }

  /**
   * @param {string} tile
   * @param {DragListener} [play] Takes over above the hand, if the tile can be played.
   * @returns {DragListener}
   */
  drag(tile, play) {
    const { element } = this.#table.hand;
    const isAbove = (/** @type {number} */ y) => y < element.getBoundingClientRect().top - ABOVE_PX;
    let playing = false;
    return {
      onLift() {},
      onMove: (x, y) => {
        if (play && isAbove(y) !== playing) {
          playing = !playing;
          if (playing) play.onLift();
          else play.onDrop(null);
        }
        if (playing) play?.onMove(x, y);
        this.#makeWay(tile, isAbove(y) ? null : this.#placeAt(x, y));
      },
      onDrop: (point) => {
        this.#makeWay(tile, null);
        if (playing) play?.onDrop(point);
        else if (point && !isAbove(point.y)) this.#drop(tile, point);
      },
    };
  }

  /** @type {(tile: string, point: {x: number, y: number, rect: DOMRect}) => void} */
  #drop(tile, { x, y, rect }) {
    this.#move(tile, this.#placeAt(x, y));
    // The others have already made way, so only this one slides.
    const faces = this.#buttons.map((button) => button.children[0]);
    for (const animation of faces.flatMap((face) => face.getAnimations())) animation.cancel();
    const element = faces[this.#tiles.indexOf(tile)];
    if (element) slide([{ element, from: rect, ms: DROP_MS }]);
  }

  get #buttons() {
    return /** @type {HTMLElement[]} */ ([...this.#table.hand.element.children]);
  }

  /** @type {(x: number, y: number) => number} The nearest place in the hand, which may have more than one row. */
  #placeAt(x, y) {
    const distances = this.#buttons.map((button) => {
      const { left, top, width, height } = button.getBoundingClientRect();
      return Math.hypot(left + width / 2 - x, top + height / 2 - y);
    });
    return distances.indexOf(Math.min(...distances));
  }

  /** @type {(tile: string, place: number | null) => void} Shifts the other tiles, to show where this one would go. */
  #makeWay(tile, place) {
    const [buttons, order] = [this.#buttons, place === null ? this.#tiles : moved(this.#tiles, tile, place)];
    this.#tiles.forEach((other, at) => {
      if (other === tile) return;
      const [from, to] = [buttons[at], buttons[order.indexOf(other)]];
      const shift = from === to ? "" : `${to.offsetLeft - from.offsetLeft}px ${to.offsetTop - from.offsetTop}px`;
      /** @type {HTMLElement} */ (from.firstElementChild).style.translate = shift;
    });
  }

  /** @type {(tile: string, place: number) => void} */
  #move(tile, place) {
    const tiles = this.#tiles;
    // The hand may have changed under a drag.
    if (!tiles.includes(tile) || !tiles[place] || tiles[place] === tile) return;
    // Played tiles stay in the order, so that one which is taken back has a place.
    const played = [...this.#own, ...this.#played].filter((each) => !tiles.includes(each));
    this.#keep([...moved(tiles, tile, place), ...new Set(played)], `${tile} is now ${place + 1} of ${tiles.length}.`);
  }

  get #played() {
    /** @type {import("#api").AnyView | undefined} */
    const view = this.#table.shown?.frame.view;
    return view?.history.flatMap((step) => (step.action === "play" && step.seat === view.seat ? step.play : [])) ?? [];
  }

  /** @type {(order: string[], said: string) => void} */
  #keep(order, said) {
    remember(this.#name, [this.#deal, ...order].join("|"));
    this.#table.confide(said);
    this.#table.render();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const at = this.#buttons.findIndex((button) => button === event.target);
    /** @type {Record<string, number>} */
    const places = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: this.#tiles.length - 1 };
    if (!event.shiftKey || at < 0 || !(event.key in places)) return;
    event.preventDefault();
    this.#move(this.#tiles[at], places[event.key]);
  }
}

/** @type {(tiles: string[], tile: string, place: number) => string[]} */
function moved(tiles, tile, place) {
  const others = tiles.filter((other) => other !== tile);
  return [...others.slice(0, place), tile, ...others.slice(place)];
}
