// The editor's controls for all but the tiles: the rules, the scores, and what the other seats hold and lack.

import { inPoints } from "../scoring.js";
import { rulesPicker } from "../rules-form/picker.js";
import { el } from "../../../lib/dom.js";
import { Details } from "../../../table/analyse/details.js";
import { replaced, toggled } from "../../../table/analyse/edits.js";
import { iconButton } from "../../../table/buttons.js";
import { tilesInWords } from "../../../table/words.js";
import { inForce, withRules } from "./entry.js";

/** @import {Entry} from "./entry.js" */

const SUITS = [0, 1, 2, 3, 4, 5, 6];
const MOST_HELD = 26;
/** The other seats' names by the number of players, as the coach gives them. */
const OTHERS = [[], [], ["North"], ["West", "East"], ["West", "North", "East"]];

/** @param {Entry} entry Such as "Five-Up to 61 holes · 3 players". */
export function gameInWords(entry) {
  const { title, options } = inForce(entry);
  const who = options.teams === "yes" ? "2 against 2" : `${entry.players} players`;
  return `${title} to ${inPoints(options, Number(options.target))} · ${who}`;
}

/** @extends {Details<Entry>} */
export class FivesDetails extends Details {
  /** @type {number[]} What the other seats hold, as entered or as the host worked it out. Empty until that is known. */
  #held = [];

  /**
   * @param {() => Entry} current
   * @param {import("../../../table/analyse/details.js").OnEdit<Entry>} onEdit
   */
  constructor(current, onEdit) {
    super(onEdit, (edit) => rulesPicker({ ...current(), onChange: (game) => edit((entry) => withRules(entry, game)) }));
  }

  /** @type {(entry: Entry, supposed: number[]) => void} `supposed` is shown if the numbers held were not entered. */
  show(entry, supposed) {
    const { teams, pegging } = inForce(entry).options;
    this.#held = entry.held ?? (supposed.length === entry.players - 1 ? supposed : []);
    const build = () => this.#build(entry.players, teams === "yes", pegging === "yes");
    this.draw(entry, gameInWords(entry), [entry.players, teams, pegging], build);
  }

  /** @type {(players: number, teams: boolean, pegging: boolean) => HTMLElement} */
  #build(players, teams, pegging) {
    const others = OTHERS[players];
    const sides = teams ? ["You and North", "West and East"] : ["You", ...others];
    const scores = this.scores(pegging ? "Scores, in holes" : "Scores", sides);
    const seats = others.map((name, other) => {
      const note = players === 2 ? "Your opponent" : ["Plays next", teams && "Your partner"][other];
      const title = el("p", {}, el("b", {}, name), note && el("small", {}, ` ${note}`));
      return el("div", { class: "analyse-other" }, title, this.#stepper(name, other), this.#suits(name, other));
    });
    return el("div", {}, scores, el("div", { "data-part": "others" }, ...seats));
  }

  /** @type {(name: string, other: number) => HTMLElement} */
  #stepper(name, other) {
    const count = el("output", { "aria-label": `Tiles that ${name} holds` });
    /** @type {(by: number, label: string, picture: "minus" | "plus") => HTMLElement} */
    const button = (by, label, picture) => {
      const allowed = () => this.#held[other] + by >= 1 && this.#held[other] + by <= MOST_HELD;
      /** @param {Entry} entry */
      const step = (entry) => ({ ...entry, held: replaced(this.#held, other, this.#held[other] + by) });
      const element = iconButton(picture, label, () => allowed() && this.onEdit(step));
      this.syncs.push(() => element.setAttribute("aria-disabled", String(!allowed())));
      return element;
    };
    this.syncs.push(() => {
      const text = this.#held.length ? tilesInWords(this.#held[other]) : "…";
      if (count.textContent !== text) count.textContent = text;
    });
    const [fewer, more] = [button(-1, `${name}: one tile fewer`, "minus"), button(1, `${name}: one tile more`, "plus")];
    return el("div", { class: "analyse-stepper", "data-repeats": true }, fewer, count, more);
  }

  /** @type {(name: string, other: number) => HTMLElement} */
  #suits(name, other) {
    const buttons = SUITS.map((suit) => {
      const toggle = (/** @type {Entry} */ entry) => ({
        ...entry,
        lacks: replaced(entry.lacks, other, toggled(entry.lacks[other], suit)),
      });
      const button = el("button", { type: "button", onclick: () => this.onEdit(toggle) }, suit);
      this.syncs.push(({ lacks }) => button.setAttribute("aria-pressed", String(lacks[other].includes(suit))));
      return button;
    });
    const legend = el("legend", {}, `Suits that ${name} is known to lack`);
    return el("fieldset", { class: "analyse-suits" }, legend, el("div", {}, ...buttons));
  }
}
