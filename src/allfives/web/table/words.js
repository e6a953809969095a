// What the table says about seats, turns and scores in any game. Each game adds its own sentences in a subclass.

import { el } from "../lib/dom.js";

export const both = new Intl.ListFormat("en-GB");
export const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const SCORES_STAND = "The hand was not finished, and the scores stand.";

/** @param {number} count */
export const tilesInWords = (count) => `${count} ${count === 1 ? "tile" : "tiles"}`;

/** @param {string} text To split into nodes, so that no tile in it breaks across lines at its hyphen. */
export const keepTilesWhole = (text) =>
  text.split(/(\d-\d)/).map((part, at) => (at % 2 ? el("span", { class: "tile-name" }, part) : part));

/** @param {import("./game.js").Mark} mark Its text is in an attribute, so that it is no part of the text around it. */
export const drawMark = ({ kind, text }) => el("span", { class: kind, "data-text": text });

/** @template {import("#api").AnyView} [V=import("#api").AnyView] */
export class SeatWords {
  /**
   * @param {V} view
   * @param {number | null} me The seat to call "you": null for a spectator or a shared device.
   */
  constructor(view, me) {
    this.view = view;
    this.me = me;
  }

  /** @param {number} seat A CPU's name is given without its level, unless someone else has that name. */
  name(seat) {
    const { name, level } = this.view.seats[seat];
    if (name === null) return "Open seat";
    const short = level ? name.replace(` (${level})`, "") : name;
    return this.view.seats.some((other) => other.name === short) ? name : short;
  }

  /** @param {number} seat Lists the names of everyone else. */
  others(seat) {
    return this.view.seats.flatMap((_, other) => (other === seat ? [] : this.name(other)));
  }

  /** @param {number} seat */
  who(seat, you = "You") {
    return seat === this.me ? you : this.name(seat);
  }

  /** @param {{seat: number, stand_in?: boolean}} act Names who did it: the person, or their stand-in. */
  actor({ seat, stand_in }) {
    if (!stand_in) return this.who(seat);
    return seat === this.me ? "Your stand-in" : `${this.name(seat)}’s stand-in`;
  }

  /** @type {(seats: number[], verb: string) => string} The verb as it follows these seats' names: "hold" or "holds". */
  verb(seats, verb) {
    return seats.length > 1 || seats[0] === this.me ? verb : `${verb}s`;
  }

  /** @param {number} side */
  seatsOf(side) {
    return this.view.seats.flatMap((seat, index) => (seat.side === side ? [index] : []));
  }

  /** @param {number[]} seats To list by name, with "you" first. */
  group(seats, you = "You") {
    return both.format(this.#names(seats, you));
  }

  /** @param {number} seat The word under its name, if any. */
  role(seat) {
    return seat === this.me ? "you" : this.view.seats[seat].level;
  }

  /** @type {(moment: {history: any[]}) => string} What the seat on turn is to do, as a verb. */
  task() {
    return "play";
  }

  /** @type {(seat: number, moment?: {history: any[]}) => string} */
  turn(seat, moment = this.view) {
    if (this.view.seats[seat].stand_in) return `CPU to ${this.task(moment)} for ${this.who(seat, "you")}`;
    return seat === this.me ? "Your turn" : `${this.name(seat)} to ${this.task(moment)}`;
  }

  /** @type {(seats: number[]) => string} What these seats are asked while nobody is on turn, or "". */
  question() {
    return "";
  }

  goal() {
    return `to ${this.view.options.target}`;
  }

  /** @param {number[]} scores */
  scores(scores) {
    return `Score: ${scores.map((score, side) => `${this.group(this.seatsOf(side))} ${score}`).join(", ")}.`;
  }

  /** How the hand began, if it was taken up from a position; else "". */
  opening() {
    return "";
  }

  /** The games that each player has won in a run of rematches; "" in its first game. */
  tally() {
    const { seats, scores, winner } = this.view;
    const bySide = scores.map((_, side) => this.seatsOf(side).map((seat) => seats[seat].games_won));
    if (bySide.every((won, side) => Math.max(...won) <= Number(side === winner))) return "";
    if (bySide.some((won) => new Set(won).size > 1)) {
      // Partners have changed, so the wins are no side's.
      const each = seats.flatMap(({ games_won }, seat) => (games_won ? `${this.who(seat, "you")} ${games_won}` : []));
      return `Games: ${each.join(", ")}`;
    }
    const tally = bySide.map(([won]) => won);
    const ranked = [...tally].sort((a, b) => b - a);
    const leader = ranked[0] > ranked[1] && this.group(this.seatsOf(tally.indexOf(ranked[0])), "you");
    return `Games: ${ranked.join(" – ")}${leader ? ` to ${leader}` : ""}`;
  }

  /** @param {number} side */
  victory(side) {
    const seats = this.seatsOf(side);
    const hasResigned = seats.every((seat) => this.view.seats[seat].resigned);
    if (hasResigned) return `The CPU that played on for ${this.group(seats, "you")} wins`;
    const helped = seats.some((seat) => this.view.seats[seat].stand_in_plays);
    if (!helped) return `${this.group(seats)} ${this.verb(seats, "win")}`;
    return `${both.format([...this.#names(seats), "a stand-in"])} win`;
  }

  /** @param {number} count Of a stand-in's moves. */
  moves(count) {
    return `${count} ${count === 1 ? "move" : "moves"}`;
  }

  /** A sentence for each person for whom a CPU made plays in this game. */
  standIns() {
    const { seats, scores } = this.view;
    return seats.flatMap(({ stand_in_plays: plays, resigned }, seat) => {
      if (resigned && scores.length > 2) return `${this.gaveUp(seat)}, and a CPU played on.`;
      return plays ? `A CPU stood in for ${this.who(seat, "you")}, and made ${this.moves(plays)}.` : [];
    });
  }

  /** @param {number} seat One that has resigned, or that the server has resigned for. */
  gaveUp(seat) {
    return `${this.who(seat)} ${this.view.seats[seat].abandoned ? "abandoned the game" : "resigned"}`;
  }

  /** @param {{resigned?: number}} result Of the hand in which the game was given up. "Bob and Di resigned". */
  resignation({ resigned = 0 }) {
    const { seats } = this.view;
    if (seats[resigned].abandoned) return `${this.gaveUp(resigned)}, which had waited for 14 days`;
    const side = this.seatsOf(seats[resigned].side);
    return `${this.group(side.filter((seat) => seat === resigned || seats[seat].resigned))} resigned`;
  }

  /** @param {number[]} seats */
  #names(seats, you = "You") {
    return [...seats].sort((a, b) => Number(b === this.me) - Number(a === this.me)).map((seat) => this.who(seat, you));
  }
}
