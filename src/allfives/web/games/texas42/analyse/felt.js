// The editor's felt: the player's seven tiles, each seat's bid, and then the trump and the tricks.

import { el } from "../../../lib/dom.js";
import { Slot } from "../../../lib/slot.js";
import { welcome } from "../../../table/analyse/frame.js";
import { quietButton } from "../../../table/buttons.js";
import { trumpHeadline } from "../contract-words.js";
import { SEATS } from "../moment.js";
import { capital, doublesRule, isNello } from "../terms.js";
import { markedTile, marksUnder } from "../tiles.js";
import { HAND_SIZE, ownPlace } from "./entry.js";

/** @import {Entry} from "./entry.js" */

const NAMES = ["You", "West", "Partner", "East"];

export class EditorFelt {
  #moves = new Slot("analyse-moves");
  #hand = new Slot("analyse-seven");
  #welcome = welcome("What should I bid?", "Enter your seven tiles, or:");
  #takeBack;

  /** @param {() => void} onTakeBack */
  constructor(onTakeBack) {
    this.#takeBack = quietButton("Take back", onTakeBack);
    this.#takeBack.classList.add("analyse-take-back");
    this.#takeBack.toggleAttribute("data-repeats");
    this.#moves.element.setAttribute("aria-live", "polite");
    this.parts = [el("div", { class: "analyse-middle" }, this.#moves.element, this.#takeBack), this.#welcome];
    this.hand = this.#hand.element;
  }

  /** @type {(entry: Entry, step: string) => void} */
  show(entry, step) {
    const { hand, bids, trump, played } = entry;
    const isWelcome = !bids.length && step === "hand";
    this.#welcome.hidden = !isWelcome;
    this.#moves.element.hidden = isWelcome;
    // It stays while it has the focus, which would otherwise be lost.
    this.#takeBack.hidden = step !== "moves" || (!bids.length && document.activeElement !== this.#takeBack);
    this.#takeBack.setAttribute("aria-disabled", String(!bids.length));
    this.#hand.show([hand, trump, played], () => seven(entry));
    this.#moves.show([bids, trump, played, trump && hand], () => (trump ? tricks(entry) : seats(entry)));
    this.#moves.element.querySelector("ol")?.scrollTo(0, 10_000);
  }
}

/** @type {(tile: string, trump: string) => HTMLElement} */
const picture = (tile, trump) => markedTile(tile, marksUnder(tile, trump));

/** @param {Entry} entry */
function seven({ hand, trump, played }) {
  const tiles = [...hand].sort().reverse();
  const pictures = tiles.map((tile) => picture(tile, trump));
  pictures.forEach((each, at) => each.classList.toggle("gone", played.includes(tiles[at])));
  const gaps = Array.from({ length: HAND_SIZE - hand.length }, () => el("i"));
  return el("div", { role: "img", "aria-label": `Your hand: ${tiles.join(", ") || "no tiles yet"}` }, ...pictures, ...gaps);
}

/** @param {Entry} entry In the order of bidding. */
function seats(entry) {
  const own = ownPlace(entry);
  const plates = NAMES.map((_, place) => {
    const [seat, bid] = [(place - own + SEATS) % SEATS, entry.bids[place]];
    const said = bid ? el("b", {}, capital(bid)) : seat ? el("small", {}, "after you") : el("b", {}, "?");
    return el("li", { "data-seat": seat, "data-side": seat % 2 }, el("span", {}, NAMES[seat]), " ", said);
  });
  return el("ul", { class: "analyse-bids", "aria-label": "The bids" }, ...plates);
}

/** @param {Entry} entry */
function tricks({ bids, trump, played }) {
  const size = isNello(trump) ? SEATS - 1 : SEATS;
  const rows = Array.from({ length: Math.ceil(played.length / size) }, (_, at) => {
    const tiles = played.slice(at * size, (at + 1) * size);
    const name = `Trick ${at + 1}: ${tiles.join(", ")}`;
    return el("li", {}, el("span", { role: "img", "aria-label": name }, ...tiles.map((tile) => picture(tile, trump))));
  });
  const doubles = trump.includes("-") ? `, ${doublesRule(trump)}` : "";
  const contract = el("p", {}, `${capital(bids.join(", "))}. `, el("b", {}, trumpHeadline(trump) + doubles));
  const list = rows.length > 0 && el("ol", { tabindex: 0, "aria-label": "The tricks" }, ...rows);
  return el("div", { class: "analyse-tricks" }, contract, list);
}
