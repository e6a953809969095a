// The place in front of each player, where their bid is shown and then their tile of the trick.

import { el } from "../../lib/dom.js";
import { Slot } from "../../lib/slot.js";
import { slide } from "../../table/pacing/motion.js";
import { nameTag } from "../../table/seats/name-tag.js";
import { bidSize } from "./contract-words.js";
import { SEATS } from "./moment.js";
import { shows } from "./study.js";
import { capital } from "./terms.js";
import { markedTile, marksOn, tileLabel } from "./tiles.js";

/** @import {Texas42Step as Step} from "#api" */
/** @import {Frame, Moment} from "./moment.js" */
/** @import {Texas42Words as Words} from "./words.js" */

const SIDES = ["near", "left", "far", "right"];

/** @type {(words: Words, step: Step) => string} "Pass", "31", "2 marks" or "Plunge". */
const bidLabel = (words, { play, points = 0 }) =>
  play.startsWith("bid") ? bidSize(words, points) : capital(play);

export class Places {
  #seats = Array.from({ length: SEATS }, () => {
    const [content, name] = [new Slot("put"), new Slot("whose")];
    name.element.setAttribute("aria-hidden", "true");
    return { content, name, element: el("div", { class: "place" }, content.element, name.element) };
  });
  elements = this.#seats.map(({ element }) => element);
  /** @type {{tile: HTMLElement, rect: DOMRect}[]} The last complete trick as it lay, for its way to the taker. */
  taken = [];
  /** @type {import("./study.js").State["onPick"]} The newest, since a tile's button outlives the state that made it. */
  #onPick;

  /**
   * @param {Words} words
   * @param {Frame} frame
   * @param {Moment} moment
   * @param {import("../../table/hand/hand.js").Arrival | null} arrival
   */
  show(words, frame, moment, arrival) {
    const { state } = words;
    const { stage, trick, bids, contract, sittingOut } = moment;
    const [near, last] = [state.near ?? state.me ?? 0, trick.at(-1)];
    const first = (trick[0] ?? bids[0])?.seat ?? frame.turn ?? near;
    this.#onPick = state.onPick;
    if (!last) this.#keepTaken();
    this.#seats.forEach(({ element, content, name }, seat) => {
      const played = trick.find((step) => step.seat === seat);
      const bid = stage !== "play" && shows(state, "bid") && bids.find((step) => step.seat === seat);
      const isTaking = Boolean(played) && last?.taking === seat && shows(state, "taker");
      element.dataset.at = SIDES[(seat - near + SEATS) % SEATS];
      element.style.order = String((seat - first + SEATS) % SEATS);
      element.classList.toggle("taking", isTaking);
      element.classList.toggle("took", isTaking && Boolean(last?.trick));
      element.classList.toggle("awaited", frame.turn === seat);
      element.classList.toggle("high", contract?.seat === seat && stage !== "play");
      element.classList.toggle("pointed", Boolean(played) && played?.play === state.mark);
      element.dataset.note = (played?.play === state.mark && state.markNote) || "";
      name.show([words.who(seat), words.others(seat)], () => nameTag(words.who(seat), words.others(seat)));
      if (played) {
        const key = [words.step(played), marksOn(played.play, moment, state), Boolean(state.onPick)];
        const isNew = !content.element.querySelector(`[data-tile="${played.play}"]`);
        content.show(key, () => this.#tile(words, moment, played));
        const tile = content.element.firstElementChild;
        tile?.setAttribute("aria-label", this.#label(words, moment, played, isTaking));
        if (isNew && arrival && tile && played === last) slide([{ element: tile, ...arrival }]);
      } else if (bid) {
        const attributes = { class: "said", role: "img", "aria-label": words.step(bid), "data-move": bid.play };
        content.show([words.step(bid)], () => el("span", attributes, bidLabel(words, bid)));
      } else if (seat === sittingOut) {
        const text = seat === words.me ? "You sit out" : "Sits out";
        content.show([text], () => el("span", { class: "sitting-out", "aria-hidden": "true" }, text));
      } else content.show([stage], () => el("span", { class: stage === "play" ? "no-tile" : "no-bid" }));
    });
  }

  #keepTaken() {
    const tiles = this.elements.flatMap((element) => [...element.querySelectorAll(".marked-tile")]);
    this.taken = tiles.map((tile) => ({ tile: /** @type {HTMLElement} */ (tile), rect: tile.getBoundingClientRect() }));
  }

  /** @type {(words: Words, moment: Moment, step: Step, isTaking: boolean) => string} */
  #label(words, moment, step, isTaking) {
    const tile = tileLabel(step.play, marksOn(step.play, moment, words.state));
    const who = step.seat === words.me ? words.actor(step).toLowerCase() : words.actor(step);
    const by = `${step === moment.trick[0] ? "led" : "played"} by ${who}`;
    return `${tile}, ${by}${isTaking ? ", winning" : ""}`;
  }

  /** @type {(words: Words, moment: Moment, step: Step) => HTMLElement} */
  #tile({ state }, moment, step) {
    const picture = markedTile(step.play, marksOn(step.play, moment, state));
    const attributes = { class: "laid", "data-led": step === moment.trick[0] };
    if (!state.onPick) return el("span", { ...attributes, role: "img" }, picture);
    const onclick = () => this.#onPick?.(step.play, step.seat);
    return el("button", { ...attributes, type: "button", onclick }, picture);
  }
}
