// The learner's tiles as a set to pick from: a tap picks a tile, and another puts it back.

import { Hand } from "../../../table/hand/hand.js";

/** @import {Texas42Answer as Answer} from "#api" */

export class TilePicks {
  #answers;
  #hand = new Hand({ onTap: (tile) => this.#toggle(tile), onDrag: () => undefined, onMisfit() {} });
  /** @type {Set<string>} */
  #picked = new Set();
  /** Takes the hand's place at the table. */
  dock = { key: [Math.random()], build: () => this.#hand.element };

  /** @param {Answer[]} answers One for each tile. It is `right` if the tile is one to pick. */
  constructor(answers) {
    this.#answers = answers;
    this.#hand.element.classList.add("picks");
    this.open();
  }

  /** Lets the learner pick, or change what they picked. */
  open() {
    this.#show(true);
  }

  /** Ends the picking. Returns the answers for the tiles that are wrong, with those picked before those missed. */
  close() {
    const wrong = this.#answers.filter(({ given, right }) => right !== this.#picked.has(given));
    const mistakes = wrong.sort((a, b) => Number(a.right) - Number(b.right));
    this.#show(false, mistakes[0]?.given);
    return mistakes;
  }

  /** @param {string} mistaken Shows the right tiles as picked, and points to this one. */
  showSolution(mistaken) {
    this.#picked = new Set(this.#answers.flatMap(({ given, right }) => (right ? given : [])));
    this.#show(false, mistaken);
  }

  /** @param {string} tile */
  #toggle(tile) {
    if (!this.#picked.delete(tile)) this.#picked.add(tile);
    this.open();
  }

  /** @type {(isOpen: boolean, mistaken?: string) => void} */
  #show(isOpen, mistaken) {
    const tiles = this.#answers.map(({ given }) => given);
    this.#hand.show({ tiles, playable: isOpen ? tiles : [] }, null);
    for (const button of this.#hand.element.querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(this.#picked.has(button.dataset.tile ?? "")));
      button.classList.toggle("mistaken", button.dataset.tile === mistaken);
    }
  }
}
