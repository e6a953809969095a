// A card for each side: who sits there, how many tiles they hold, whose turn it is, and the score.

import { cribbageBoard } from "../board/cribbage.js";
import { el } from "../dom.js";
import { ownName } from "../start.js";
import { bump } from "./motion.js";
import { tilesInWords } from "./words.js";

/**
 * A name that may be cut short, but never at the number that tells two of a name apart.
 * @param {string} name
 */
export function nameTag(name) {
  const [, stem = name, number] = name.match(/^(.+?)( \(?\d\)?)$/u) ?? [];
  return el("span", { class: "name", title: name }, el("bdi", {}, stem), number && el("span", {}, number));
}

/** @param {string} text */
const spoken = (text) => el("span", { class: "visually-hidden" }, text);

export class Seats {
  element = el("section", { class: "scoreboard", "aria-label": "Players and scores" });
  #players;
  #sides;
  #cribbage;

  /** @param {import("./words.js").Words} words */
  constructor(words) {
    const { view } = words;
    this.#players = view.seats.map(({ level }, seat) => {
      const [held, state] = [el("span", { class: "holds", "aria-hidden": "true" }), spoken("")];
      const name = nameTag(seat === words.me ? ownName(words.name(seat)) : words.name(seat));
      if (level) name.append(el("small", {}, ` ${level}`));
      return { held, state, row: el("div", { class: "player" }, name, held, state) };
    });
    this.#sides = view.scores.map((_, side) => {
      const score = el("span", { class: "score" });
      const rows = words.seatsOf(side).map((seat) => this.#players[seat].row);
      const total = el("div", { class: "total" }, spoken("Score "), score);
      return { score, card: el("li", { class: "side", "data-side": side }, ...rows, total) };
    });
    this.#cribbage = cribbageBoard({ target: Number(view.options.target), sides: view.scores.length });
    const cards = this.#sides.map(({ card }) => card);
    this.element.append(
      el("ul", { class: "sides", "data-sides": cards.length, "data-seats": view.seats.length }, ...cards),
      el("div", { class: "pegs" }, this.#cribbage.element),
    );
  }

  /** @param {{held: number[], scores: number[], turn: number | null}} frame */
  show({ held, scores, turn }) {
    this.#players.forEach((player, seat) => {
      player.held.textContent = String(held[seat]);
      player.state.textContent = `, ${tilesInWords(held[seat])}${seat === turn ? ", to play" : ""}.`;
      player.row.classList.toggle("on-turn", seat === turn);
    });
    const changed = this.#sides.filter(({ score }, side) => score.textContent !== String(scores[side]));
    for (const { score } of changed) if (score.textContent) bump(score);
    this.#sides.forEach(({ score }, side) => (score.textContent = String(scores[side])));
    if (changed.length) this.#cribbage.show(scores);
  }

  /** @param {number} seat */
  tilesRect(seat) {
    return this.#players[seat].held.getBoundingClientRect();
  }

  /** @param {number} side */
  scoreRect(side) {
    return this.#sides[side].score.getBoundingClientRect();
  }
}
