// The waiting room's short cuts for a game that needs several players: who is coming, and starting without the rest.

import { radios } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";

/** @import {AnyView} from "#api" */
/** @import {LineUp} from "../../games/parts.js" */
/** @typedef {[seat: number, kind: string][]} Changes In order. A kind is "open" or "cpu:LEVEL". */

export class LineUpPicker {
  element = el("div", { class: "room-line-up", hidden: true });
  #about = el("p", { id: "line-up-about" });
  /** @type {AnyView | null} */
  #view = null;
  #lineUps;
  #choice;

  /**
   * @param {LineUp[]} lineUps
   * @param {(changes: Changes) => void} onPick
   */
  constructor(lineUps, onPick) {
    this.#lineUps = lineUps;
    const legend = "Who is joining you?";
    /** @type {[string, string][]} */
    const answers = lineUps.map(({ label }, place) => [`${place}`, label]);
    this.#choice = radios(
      { name: "line-up", legend, look: "segmented", answers, hint: this.#about },
      () => `${this.#current}`,
      (place) => this.#view && onPick(changesFor(lineUps[Number(place)], this.#view)),
    );
    this.element.append(el("b", { "aria-hidden": "true" }, legend), this.#choice.element, this.#about);
  }

  /** @type {(view: AnyView, isHost: boolean) => void} It is offered only to a host who sits alone. */
  show(view, isHost) {
    this.#view = view;
    const people = view.seats.filter(({ kind }) => kind === "person" || kind === "reserved");
    this.element.hidden = this.#lineUps.length < 2 || !isHost || people.length !== 1 || view.seat === undefined;
    if (this.element.hidden) return;
    this.#choice.sync();
    this.#about.textContent = this.#lineUps[this.#current]?.about ?? "";
  }

  /** The place of the line-up that has the same seats open as the table, or -1. */
  get #current() {
    const view = /** @type {AnyView} */ (this.#view);
    return this.#lineUps.findIndex(({ seats }) =>
      seats.every(({ kind }, at) => (kind === "friend") === (view.seats[seatAfter(view, at)].kind === "open")),
    );
  }
}

/** @type {(view: AnyView, place: number) => number} The seat at that place in a line-up. */
const seatAfter = ({ seat = 0, seats }, place) => (seat + place + 1) % seats.length;

/** @type {(lineUp: LineUp, view: AnyView) => Changes} Seats are opened first, since a full table starts to play. */
function changesFor({ seats }, view) {
  /** @type {Changes} */
  const wanted = seats.map((who, at) => [seatAfter(view, at), who.kind === "cpu" ? `cpu:${who.level}` : "open"]);
  const now = view.seats.map(({ kind, level }) => (kind === "cpu" ? `cpu:${level}` : kind));
  const changes = wanted.filter(([seat, kind]) => now[seat] !== kind);
  return changes.sort(([, a], [, b]) => Number(b === "open") - Number(a === "open"));
}
