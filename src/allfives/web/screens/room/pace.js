// The waiting room's card for the pace. A host who is still alone can change it; everyone else is told it.

import { el } from "../../lib/dom.js";
import { Slot } from "../../lib/slot.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";
import { paceLine, turnMessages } from "../../table/people/pace.js";
import { PaceCard } from "../new-table/pace.js";

/** @import {AnyView} from "#api" */
/** @import {Pace} from "../../net/start-game.js" */

export class RoomPace {
  #card = new PaceCard("room-card");
  #told = new Slot("room-pace-told");
  #telling = el("section", { class: "room-card room-pace" }, el("h2", {}, "Pace"), this.#told.element);
  #messages = new Slot("room-messages");
  elements = [this.#card.element, this.#telling];
  /** @type {AnyView | null} */
  #view = null;
  /** Changes are sent in order, and the card is left alone until the last is answered. */
  #sending = Promise.resolve();
  #unanswered = 0;

  /** @param {(pace: Pace) => Promise<unknown>} send */
  constructor(send) {
    this.#card.element.addEventListener("input", () => {
      const { value } = this.#card;
      this.#unanswered += 1;
      this.#sending = this.#sending.then(() => send(value)).then(
        () => void (this.#unanswered -= 1),
        (error) => {
          this.#unanswered -= 1;
          this.#showChoice();
          toast(reasonFor(error));
        },
      );
    });
  }

  /** @type {(view: AnyView, isHost: boolean, seatsHere: number) => void} */
  show(view, isHost, seatsHere) {
    const isNew = this.#view !== view;
    this.#view = view;
    const people = view.seats.filter(({ kind }) => kind === "person" || kind === "reserved").length;
    const canChoose = isHost && people <= Math.min(seatsHere, 1) && !view.is_rematch;
    this.#card.element.hidden = !canChoose;
    // The form for joining tells a guest.
    this.#telling.hidden = canChoose || (!seatsHere && !isHost);
    if (isNew) this.#showChoice();
    const listed = view.listed && el("p", {}, "It is listed, so anyone may join.");
    this.#told.show([view.pace, view.turn_seconds, view.listed], () => el("div", {}, paceLine(view), listed));
    const isSlow = view.pace === "slow" && seatsHere > 0;
    this.#messages.show([isSlow], () => (isSlow ? turnMessages() : ""));
    const home = canChoose ? this.#card.element : this.#telling;
    if (this.#messages.element.parentNode !== home) home.append(this.#messages.element);
  }

  #showChoice() {
    if (!this.#view || this.#unanswered) return;
    this.#card.value = this.#view;
  }
}
