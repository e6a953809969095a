// Tells the players when someone asks for a seat that they have lost, and when a seat is handed back.

import { withSeatSheets } from "./notice.js";

/** @import {AnyView} from "#api" */

export class SeatRequests {
  #tokens;
  #say;
  #onChange;
  /** @type {AnyView | null} */
  #view = null;
  /** The ids of those that were refused on this device. @type {Set<string>} */
  #refused = new Set();
  /** @type {{id: string, sheet: HTMLDialogElement} | null} */
  #answering = null;

  /**
   * @param {() => {tokens: Record<number, string>, hostToken: string | null}} tokens This device's.
   * @param {(text: string) => void} say
   * @param {() => void} onChange
   */
  constructor(tokens, say, onChange) {
    this.#tokens = tokens;
    this.#say = say;
    this.#onChange = onChange;
  }

  /** @param {AnyView} view */
  receive(view) {
    const before = this.#view;
    this.#view = view;
    if (!this.open.some(({ id }) => id === this.#answering?.id)) this.#answering?.sheet.close();
    for (const { name, handed_back: times } of view.seats) {
      const earlier = before?.seats.find((seat) => seat.name === name)?.handed_back ?? times;
      if (times > earlier) this.#say(`${name}’s seat was handed back, to another device.`);
    }
  }

  /** Those that this device can grant. A seat that is connected answers for itself. */
  get open() {
    const view = this.#view;
    if (!view || view.rematch) return [];
    const isFree = (/** @type {number} */ seat) => seat in this.#tokens().tokens || !view.seats[seat].connected;
    return view.seat_requests.filter(({ seat }) => this.#tokenFor(seat) && isFree(seat));
  }

  /** @returns {import("./notice.js").Notice | null} */
  get notice() {
    const asked = this.open.find(({ id }) => !this.#refused.has(id));
    return asked ? { text: this.inWords(asked), action: { label: "Answer", run: () => this.answer(asked) } } : null;
  }

  /** @param {import("#api").SeatRequest} asked */
  inWords({ seat }) {
    return `Someone asks for ${this.#tokens().tokens[seat] ? "your" : `${this.#view?.seats[seat].name}’s`} seat.`;
  }

  /** @param {import("#api").SeatRequest} asked */
  answer(asked) {
    const [view, token] = [this.#view, this.#tokenFor(asked.seat)];
    if (!view || !token) return;
    const onRefuse = () => {
      this.#refused.add(asked.id);
      this.#onChange();
    };
    const isOwn = asked.seat in this.#tokens().tokens;
    withSeatSheets((sheets) => {
      this.#answering = { id: asked.id, sheet: sheets.openRequest(view, asked, { token, isOwn, onRefuse }) };
    });
  }

  /** @param {number} seat */
  #tokenFor(seat) {
    const { tokens, hostToken } = this.#tokens();
    return tokens[seat] ?? Object.values(tokens)[0] ?? hostToken;
  }
}
