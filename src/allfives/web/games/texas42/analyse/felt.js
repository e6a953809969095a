// The editor's felt: the player's seven tiles, each seat's bid, and then the trump and the tricks.

import { el } from "../../../lib/dom.js";
import { Slot } from "../../../lib/slot.js";
import { welcome } from "../../../table/analyse/frame.js";
import { quietButton } from "../../../table/buttons.js";
import { tilesInATrick } from "../card/tricks.js";
import { trumpHeadline } from "../contract-words.js";
import { SEATS, TRICKS } from "../moment.js";
import { capital, doublesRule } from "../terms.js";
import { markedTile, marksUnder } from "../tiles.js";
import { HAND_SIZE, ownPlace, turnsOf } from "./entry.js";

/** @import {Entry} from "./entry.js" */

const NAMES = ["You", "West", "Partner", "East"];
/** The seats in the order of bidding, for while it is not known which is the player's. */
const PLACES = ["1st", "2nd", "3rd", "4th"];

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
function tricks(entry) {
  const [{ bids, trump, played }, { players, next, own }] = [entry, turnsOf(entry)];
  const size = tilesInATrick(trump);
  /** @param {number} place */
  const nameOf = (place) => (own === undefined ? PLACES[place] : NAMES[(place - own + SEATS) % SEATS]);
  /** @type {(tag: "span" | "small", place: number) => HTMLElement} */
  const label = (tag, place) => el(tag, { "data-side": own !== undefined && (place + own) % 2 }, nameOf(place));
  const rows = Array.from({ length: Math.ceil(played.length / size) }, (_, at) => {
    const [tiles, by] = [played.slice(at * size, (at + 1) * size), players.slice(at * size)];
    const name = `Trick ${at + 1}: ${tiles.map((tile, turn) => `${nameOf(by[turn])} ${tile}`).join(", ")}`;
    const pictures = tiles.map((tile, turn) => el("span", {}, picture(tile, trump), label("small", by[turn])));
    return el("li", {}, el("span", { role: "img", "aria-label": name }, ...pictures));
  });
  const said = bids.flatMap((bid, place) => [
    el("span", { class: "analyse-said" }, label("span", place), `: ${bid}${place < bids.length - 1 ? "," : "."}`),
    " ",
  ]);
  const doubles = trump.includes("-") ? `, ${doublesRule(trump)}` : "";
  const whose = own === undefined ? `the ${nameOf(next)} player. Ask if that’s you` : nameOf(next).replace("You", "you");
  const turn = played.length < size * TRICKS && ` Next: ${whose}.`;
  const contract = el("p", {}, el("b", {}, `${trumpHeadline(trump)}${doubles}.`), turn);
  const list = rows.length > 0 && el("ol", { tabindex: 0, "aria-label": "The tricks" }, ...rows);
  return el("div", { class: "analyse-tricks" }, el("p", {}, ...said), contract, list);
}
