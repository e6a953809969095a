// Draws the waiting room's seats around a table in the order of play, so that partners face each other.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { tileSvg } from "../../lib/tile.js";
import { initials, withFace } from "../../table/seats/face.js";
import { nameOnOwnSeat } from "../../table/seats/name-tag.js";
import { SeatWords } from "../../table/words.js";

/** @import {AnyView} from "#api" */

/** Clockwise, by the number of players. @type {Record<number, string[]>} */
const PLACES = { 2: ["south", "north"], 3: ["south", "west", "east"], 4: ["south", "west", "north", "east"] };

export class RoomSeats {
  #middle = el("p", { role: "status" });
  #tiles = el("div", { "aria-hidden": "true" }, ...["6-4", "5-5", "3-2"].map((tile) => tileSvg(tile)));
  #cloth = el("div", { class: "room-cloth" }, this.#tiles, this.#middle);
  element = el("section", { class: "room-table", "aria-label": "Seats" }, this.#cloth);
  /** Built once, so that a change never moves the focus. @type {HTMLButtonElement[]} */
  #chairs = [];
  #onTap;

  /** @param {(seat: number) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
  }

  /**
   * @param {AnyView} view
   * @param {number[]} mine The seats played on this device.
   * @param {(seat: number) => string | null} tapLabel What a tap on a seat does, in a word or two; null if nothing.
   * @param {boolean} marksPartner Whether to say which seat is the partner of a lone player on this device.
   */
  show(view, mine, tapLabel, marksPartner) {
    const [{ seats }, words] = [view, new SeatWords(view, null)];
    const hasPartners = seats.length === 4 && seats[0].side === seats[2].side;
    const away = view.pace === "slow" ? "Seated" : "Away";
    this.element.dataset.seats = String(seats.length);
    seats.forEach((who, seat) => {
      const chair = (this.#chairs[seat] ??= this.#newChair(seat));
      const own = mine.includes(seat);
      const name = who.kind === "cpu" ? words.name(seat) : own ? nameOnOwnSeat(who.name ?? "") : (who.name ?? "Open");
      const states = {
        open: tapLabel(seat) ?? "Waiting",
        reserved: "Invited",
        cpu: who.level,
        person: own ? (mine.length > 1 ? "This device" : "Your seat") : who.connected ? "Connected" : away,
      };
      const isPartner = marksPartner && mine.length === 1 && !own && who.side === seats[mine[0]].side;
      const facts = [who.bot && "Bot", isPartner && "Your partner", states[who.kind], who.host && !own && "Host"];
      const state = facts.filter(Boolean).join(" · ");
      const partner = hasPartners && !isPartner && seats[(seat + 2) % 4].name;
      const spoken = [
        `Seat ${seat + 1}: ${name}`,
        state,
        who.kind !== "open" && !own && tapLabel(seat),
        partner && `partner of ${partner}`,
      ];
      const face = who.kind === "open" ? icon("plus") : who.kind === "cpu" ? icon("chip") : null;
      chair.className = `chair ${PLACES[seats.length][seat]} ${who.kind}${own ? " own" : ""}`;
      chair.classList.toggle("absent", who.kind !== "open" && !own && !who.connected && view.pace !== "slow");
      chair.dataset.side = String(who.side);
      chair.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
      chair.setAttribute("aria-disabled", String(!tapLabel(seat)));
      const others = seats.flatMap((other, at) => (at === seat || other.level ? [] : (other.name ?? [])));
      const letters = face ? undefined : initials(name, others);
      const drawn = chair.querySelector(".face")?.getAttribute("data-initial") ?? undefined;
      if (chair.textContent === `${name} ${state}` && drawn === letters && chair.dataset.face === `${who.face}`) return;
      chair.dataset.face = `${who.face}`;
      chair.replaceChildren(
        // The initial is drawn by CSS, since a button's own text must all be in its label.
        withFace(el("span", { class: "face", "data-initial": letters }, face), who.face),
        el("bdi", {}, name),
        " ",
        el("small", {}, state),
      );
    });
    const missing = seats.filter(({ kind }) => kind === "open" || kind === "reserved").length;
    const spectators = view.spectators - Number(mine.length === 0);
    const lines = [
      view.is_rematch && "Rematch",
      `Waiting for ${missing} more`,
      hasPartners && "Partners sit opposite",
      spectators > 0 && `${spectators} looking on`,
    ].flatMap((line) => (line ? el("span", {}, line, " ") : []));
    if (lines.map((line) => line.textContent).join("") !== this.#middle.textContent)
      this.#middle.replaceChildren(...lines);
  }

  focusOwn() {
    this.#chairs.find((chair) => chair.classList.contains("own"))?.focus();
  }

  /** @param {number} seat */
  #newChair(seat) {
    const chair = el("button", { type: "button" });
    chair.addEventListener("click", () => chair.getAttribute("aria-disabled") === "false" && this.#onTap(seat));
    return this.element.appendChild(chair);
  }
}
