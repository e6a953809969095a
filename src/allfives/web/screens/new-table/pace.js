// The card that chooses the pace of a game with other people, and whether anyone may join it.

import { radios } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { PACE_RULES, timeInWords } from "../../table/people/pace.js";

/** @import {Pace} from "../../net/start-game.js" */

useStyles("screens/new-table/pace.css");

/** @type {[string, string][]} */
const PACES = [
  ["relaxed", "Relaxed"],
  ["timed", "Timed"],
  ["slow", "Slow"],
];
const TURN_SECONDS = [15, 30, 60, 120, 300];
const USUAL_SECONDS = 60;

export class PaceCard {
  #pace = "relaxed";
  #about = el("p", { id: "pace-about" });
  #seconds = el("select", { class: "field" }, ...TURN_SECONDS.map((value) => el("option", { value }, timeInWords(value))));
  #time = el("label", {}, "Time for each turn", this.#seconds);
  #listed = el("input", { type: "checkbox", role: "switch", class: "switch" });
  #choice = radios(
    { name: "pace", legend: "Pace", look: "segmented", answers: PACES, hint: this.#about },
    () => this.#pace,
    (pace) => (this.#pace = pace),
  );

  /** @param {string} look The card's class. */
  constructor(look) {
    const listing = el("span", {}, "List it for anyone ", el("small", {}, "People who tap Play someone can join."));
    this.element = el(
      "section",
      { class: `${look} pace-card`, oninput: () => this.#sync() },
      el("h2", {}, "Pace"),
      this.#choice.element,
      this.#about,
      this.#time,
      el("label", {}, listing, this.#listed),
    );
    this.value = {};
  }

  /** @returns {Pace} */
  get value() {
    const pace = /** @type {Pace["pace"]} */ (this.#pace);
    const time = pace === "timed" && { turn_seconds: Number(this.#seconds.value) };
    return { pace, ...time, listed: this.#listed.checked };
  }

  /** @param {Partial<Pace>} value Whatever the card does not offer is dropped. */
  set value({ pace = "relaxed", turn_seconds: seconds, listed }) {
    this.#pace = Object.hasOwn(PACE_RULES, pace) ? pace : "relaxed";
    this.#seconds.value = String(TURN_SECONDS.includes(Number(seconds)) ? seconds : USUAL_SECONDS);
    this.#listed.checked = Boolean(listed);
    this.#sync();
  }

  #sync() {
    this.#choice.sync();
    this.#about.textContent = PACE_RULES[this.#pace];
    this.#time.hidden = this.#pace !== "timed";
  }
}
