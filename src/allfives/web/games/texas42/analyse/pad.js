// The buttons that add a bid, or the trump, to an entry.

import { el } from "../../../lib/dom.js";
import { SEATS } from "../moment.js";
import { capital, doublesRule, trumpKind, trumpName } from "../terms.js";
import { nextBids, nextTrumps, stageOf } from "./entry.js";

/** @import {Entry} from "./entry.js" */

export class Pad {
  element = el("div", { class: "analyse-pad", role: "group" });
  #drawn = "";
  #onEdit;

  /** @param {import("../../../table/analyse/details.js").OnEdit<Entry>} onEdit */
  constructor(onEdit) {
    this.#onEdit = onEdit;
  }

  /** @param {Entry} entry */
  show(entry) {
    const key = JSON.stringify([entry.rules, entry.bids]);
    if (key === this.#drawn) return;
    this.#drawn = key;
    const [stage, { element }] = [stageOf(entry), this];
    const focused = [...element.children].findIndex((button) => button === document.activeElement);
    const wasBidding = element.dataset.stage === "bid";
    element.dataset.stage = stage;
    element.setAttribute("aria-label", stage === "bid" ? "The next bid" : "Trump");
    element.replaceChildren(...(stage === "bid" ? this.#bids(entry) : this.#trumps(entry)));
    const next = element.children[wasBidding === (stage === "bid") ? focused : 0];
    if (focused >= 0 && next instanceof HTMLElement) next.focus();
  }

  /** @param {Entry} entry A number keeps its place when it has been outbid. */
  #bids(entry) {
    return nextBids(entry).map(({ bid, isLegal }) => {
      const onclick = () => isLegal && this.#onEdit((now) => ({ ...now, bids: [...now.bids, bid] }));
      const isNumber = /^\d/.test(bid);
      const names = { class: isNumber ? "number" : bid, "aria-label": isNumber && `Bid ${bid}` };
      // After the last bid, a trump takes this button's place.
      const repeats = bid === "pass" && entry.bids.length < SEATS - 1;
      const states = { "aria-disabled": String(!isLegal), "data-repeats": repeats };
      return el("button", { type: "button", ...names, ...states, onclick }, capital(bid));
    });
  }

  /** @param {Entry} entry */
  #trumps(entry) {
    return nextTrumps(entry).map((trump) => {
      const onclick = () => this.#onEdit((now) => ({ ...now, trump }));
      const doubles = trump.includes("-") && el("small", {}, doublesRule(trump).replace("their own", "a"));
      const attributes = { type: "button", "aria-label": `Trump: ${trumpName(trump)}`, onclick };
      return el("button", attributes, capital(trumpKind(trump)), doubles);
    });
  }
}
