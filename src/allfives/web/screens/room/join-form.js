// The waiting room's form for someone with no seat: who invited them, their name, and which side they take.

import { el } from "../../lib/dom.js";
import { checkName } from "../../lib/name-check.js";
import { cleanName, nameKey } from "../../lib/names.js";
import { Slot } from "../../lib/slot.js";
import { getName } from "../../lib/storage/store.js";
import { paceLine } from "../../table/people/pace.js";
import { isDefaultName } from "./host-name.js";
import { openChoices } from "./seat-sheet.js";

/** @import {AnyView} from "#api" */

export class JoinForm {
  #title = el("h2");
  #name = el("input", { id: "guest-name", class: "field", autocomplete: "nickname", enterkeyhint: "go" });
  #problem = el("p", { class: "room-problem", role: "alert" });
  #onlySide = el("p", { hidden: true });
  #pace = new Slot("room-form-pace");
  #with = el("input", { type: "radio", name: "side", checked: true });
  #sideLabels = [el("span"), el("span")];
  #sides = el(
    "fieldset",
    { class: "segmented" },
    el("legend", { class: "visually-hidden" }, "Your side"),
    el("label", {}, this.#with, this.#sideLabels[0]),
    el("label", {}, el("input", { type: "radio", name: "side" }), this.#sideLabels[1]),
  );
  /** @type {AnyView | null} */
  #view = null;
  #actions;

  /**
   * @param {string} id
   * @param {{onSit: (name: string, seat?: number) => void, onAskFor: (seat: number) => void}} actions
   */
  constructor(id, actions) {
    this.#actions = actions;
    this.#name.value = getName();
    this.#name.addEventListener("input", () => this.refuse(""));
    const onsubmit = (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      this.sit();
    };
    this.element = el(
      "form",
      { class: "room-card room-form", onsubmit },
      this.#title,
      this.#onlySide,
      this.#pace.element,
      el("label", { for: this.#name.id }, "Your name"),
      this.#name,
      checkName(this.#name),
      this.#problem,
      this.#sides,
      el(
        "div",
        { class: "room-buttons" },
        el("button", { class: "button primary", type: "submit" }, "Sit down"),
        el("a", { class: "button quiet", href: `/t/${id}?watch` }, "Just watch"),
      ),
    );
  }

  /** @type {(view: AnyView, isHost: boolean, inPairs: boolean) => void} */
  show(view, isHost, inPairs) {
    this.#view = view;
    const host = view.seats.find((seat) => seat.host)?.name;
    const named = host && !isDefaultName(host) && host;
    const invitation = named ? `${named} invited you to play` : "You are invited to play";
    const inviter = view.listed ? `Join ${named ? `${named}’s` : "this"} table` : invitation;
    this.#pace.show([view.pace, view.turn_seconds], () => paceLine(view));
    this.#title.textContent = isHost ? "Take a seat" : inviter;
    const { partner, opponent } = openSides(view);
    this.#sides.hidden = partner === undefined || opponent === undefined;
    this.#sideLabels[0].textContent = `${host}’s partner`;
    this.#sideLabels[1].textContent = `Against ${host}`;
    const mate = view.seats[((partner ?? opponent ?? 0) + 2) % view.seats.length];
    this.#onlySide.hidden = !inPairs || !this.#sides.hidden || mate.kind === "open";
    this.#onlySide.textContent = `Your partner will be ${mate.kind === "cpu" ? "a CPU" : mate.name}.`;
  }

  /** @param {string} reason */
  refuse(reason) {
    this.#problem.textContent = reason;
  }

  /** @param {number} [chosen] By default, a seat on the side that the form says. */
  sit(chosen) {
    const [view, name] = [this.#view, cleanName(this.#name.value)];
    this.refuse(name ? "" : "Type your name first.");
    if (!view || !name || !this.#name.checkValidity()) return this.#name.focus();
    const { partner, opponent } = openSides(view);
    const onSide = this.#with.checked ? partner : opponent;
    const sit = () => this.#actions.onSit(name, chosen ?? (this.#sides.hidden ? undefined : onSide));
    const same = view.seats.findIndex((seat) => seat.kind !== "cpu" && nameKey(seat.name ?? "") === nameKey(name));
    if (same < 0) return sit();
    const taken = view.seats[same].name;
    const choices = [
      { label: "That is me", about: "Ask for the seat back.", run: () => this.#actions.onAskFor(same) },
      { label: `I am another ${taken}`, about: "Take a new seat.", run: sit },
    ];
    openChoices("Is that you?", choices, `${taken} already has a seat at this table.`);
  }
}

/** @param {AnyView} view At a table that was not made on a page, the first person stands for the host. */
function hostOf({ seats }) {
  const host = seats.findIndex((seat) => seat.host);
  return host >= 0 ? host : seats.findIndex(({ kind }) => kind === "person");
}

/** @param {AnyView} view An open seat on the host's side, and one on another. */
function openSides(view) {
  const side = view.seats[hostOf(view)]?.side;
  const open = [...view.seats.keys()].filter((seat) => view.seats[seat].kind === "open");
  return {
    partner: open.find((seat) => view.seats[seat].side === side),
    opponent: open.find((seat) => view.seats[seat].side !== side),
  };
}
