// The players, seated round the felt. Each seat has a face, a name, a score, face-down tiles, and a mark on its turn.

import { el } from "../../lib/dom.js";
import { Slot } from "../../lib/slot.js";
import { bump, slide } from "../pacing/motion.js";
import { drawMark, tilesInWords } from "../words.js";
import { faceOf } from "./face.js";
import { nameOnOwnSeat, nameTag } from "./name-tag.js";

/** @import {Mark} from "../game.js" */

export const STATUS_LABELS = {
  here: "Connected",
  away: "Away",
  "stand-in": "CPU standing in",
  resigned: "Resigned",
  abandoned: "Abandoned the game",
};
const STATUS_WORDS = { here: "here", away: "away", "stand-in": "stand-in", resigned: "resigned", abandoned: "left" };
/** By the number of players, where each sits, clockwise from the near side of the table. */
const PLACES = [[], [], ["near", "far"], ["near", "left", "right"], ["near", "left", "far", "right"]];
const PHRASE_MS = 3500;
const TURN_MS = 380;

/** @param {string} text */
const spoken = (text) => el("span", { class: "visually-hidden" }, text);

class Seat {
  score = el("span", { class: "score" });
  presence = el("span", { class: "presence", role: "img", hidden: true });
  clock = el("span", { class: "clock", role: "timer", hidden: true });
  backs = el("span", { class: "backs" });
  #held = el("span", { class: "held-count" });
  #won = el("span", { class: "games-won", role: "img", hidden: true });
  #state = spoken("");
  #marks = new Slot("seat-marks");

  /**
   * @param {import("../words.js").SeatWords} words
   * @param {number} seat
   */
  constructor(words, seat) {
    const { seats } = words.view;
    const { side, bot } = seats[seat];
    const name = seat === words.me ? nameOnOwnSeat(words.name(seat)) : words.name(seat);
    const isPartner = words.me !== null && seat !== words.me && side === seats[words.me].side;
    const role = (seat !== words.me || name !== "You") && words.role(seat);
    const label = bot && el("span", { class: "bot" }, "Bot");
    this.face = faceOf(words, seat);
    this.element = el(
      "div",
      { class: "seat", "data-seat": seat, "data-side": side, "data-mine": seat === words.me },
      this.face,
      nameTag(name, words.others(seat)),
      el("span", { class: "about" }, label, this.clock, role && el("span", { class: "role" }, role), this.presence),
      isPartner && role !== "partner" && spoken(", your partner"),
      this.#state,
      el("span", { class: "total" }, spoken("Score "), this.score),
      this.#won,
      this.#marks.element,
      el("span", { class: "rack", "aria-hidden": "true" }, this.backs, this.#held),
    );
  }

  /** @type {(held: number, score: number, task: string, marks: Mark[]) => void} `task` is "" unless it is on turn. */
  show(held, score, task, marks) {
    this.element.classList.toggle("on-turn", Boolean(task));
    const state = [tilesInWords(held), ...marks.map((mark) => mark.spoken), task && `to ${task}`];
    this.#state.textContent = `, ${state.filter(Boolean).join(", ")}.`;
    this.#marks.show(marks, () => (marks.length ? el("span", { "aria-hidden": "true" }, ...marks.map(drawMark)) : ""));
    this.#held.textContent = held ? String(held) : "";
    while (this.backs.childElementCount > held) this.backs.lastElementChild?.remove();
    while (this.backs.childElementCount < held) this.backs.append(el("i"));
    if (this.score.textContent && this.score.textContent !== String(score)) bump(this.score);
    this.score.textContent = String(score);
  }

  /** @param {number} games */
  showGamesWon(games) {
    this.#won.hidden = games < 1;
    this.#won.textContent = `★ ${games}`;
    this.#won.setAttribute("aria-label", `Games won: ${games}`);
  }
}

export class Seats {
  #seats;
  #near = -1;

  /** @param {import("../words.js").SeatWords} words */
  constructor(words) {
    this.#seats = words.view.seats.map((_, seat) => new Seat(words, seat));
    const elements = this.#seats.map(({ element }) => element);
    this.element = el("section", { class: "seats", "aria-label": "Players and scores" }, ...elements);
  }

  /**
   * @param {import("../pacing/frames.js").Frame} frame
   * @param {number} near The seat at the near side of the table.
   * @param {string} task What the seat on turn is to do.
   * @param {Mark[][]} marks By seat.
   */
  show({ view, held, scores, turn, settled }, near, task, marks) {
    if (near !== this.#near) this.#turnTo(near);
    this.#seats.forEach((seat, number) => {
      const { side, games_won = 0 } = view.seats[number];
      seat.show(held[number], scores[side], number === turn ? task : "", marks[number]);
      // The star must not tell the result before the last points are shown.
      if (settled || view.winner === null) seat.showGamesWon(games_won);
    });
  }

  /** @param {import("../people/presence.js").Status[]} states By seat. */
  showPresence(states) {
    this.#seats.forEach(({ presence }, seat) => {
      const state = states[seat];
      presence.hidden = !state;
      if (!state || presence.dataset.state === state) return;
      presence.dataset.state = state;
      presence.setAttribute("aria-label", STATUS_LABELS[state]);
      presence.textContent = STATUS_WORDS[state];
    });
  }

  /** @param {number} seat Its element, and the place in it for the time that is left. */
  clockOf(seat) {
    const { element, clock } = this.#seats[seat];
    return { element, clock };
  }

  /** @type {(seat: number, text: string) => void} Shows what someone says, beside their seat. */
  quote(seat, text) {
    const { element } = this.#seats[seat];
    const bubble = el("p", { class: "quote", "aria-hidden": "true" }, text);
    element.querySelector(".quote")?.remove();
    element.append(bubble);
    setTimeout(() => bubble.remove(), PHRASE_MS);
  }

  /** @param {number} seat Where its last face-down tile is, or its face if none is shown. */
  tilesRect(seat) {
    const { backs, face } = this.#seats[seat];
    const last = backs.lastElementChild?.getBoundingClientRect();
    return last?.height ? last : face.getBoundingClientRect();
  }

  /** @param {number} seat */
  scoreRect(seat) {
    return this.#seats[seat].score.getBoundingClientRect();
  }

  /** @param {number} near On a shared device, the table turns to each player. */
  #turnTo(near) {
    const elements = this.#seats.map(({ element }) => element);
    const { length } = elements;
    const before = this.#near < 0 ? [] : elements.map((element) => element.getBoundingClientRect());
    elements.forEach((element, seat) => (element.dataset.place = PLACES[length][(seat - near + length) % length]));
    slide(before.map((from, seat) => ({ element: elements[seat], from, ms: TURN_MS })));
    this.#near = near;
  }
}
