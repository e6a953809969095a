// The tricks so far as a table, with a column for each seat, to be read while a puzzle is solved.

import { el } from "../../../lib/dom.js";
import { tileSvg } from "../../../lib/tile.js";
import { SEATS, outcomeOf } from "../moment.js";
import { marksOn, tileLabel } from "../tiles.js";

/** @import {Texas42Step as Step} from "#api" */

/** @type {(words: import("../words.js").Texas42Words, moment: import("../moment.js").Moment) => HTMLElement} */
export function earlierTricks(words, moment) {
  const clockwise = Array.from({ length: SEATS }, (_, at) => (Number(words.me) + 1 + at) % SEATS);
  const seats = clockwise.filter((seat) => seat !== moment.sittingOut);

  /** @type {(steps: Step[], seat: number) => HTMLElement} */
  function cell(steps, seat) {
    const [{ play }] = steps.filter((step) => step.seat === seat);
    const { leader, winner } = outcomeOf(steps);
    const told = [tileLabel(play, marksOn(play, moment, words.state)), seat === leader && "led", seat === winner && "took it"];
    const attributes = { class: seat === winner && "took", role: "img", "aria-label": told.filter(Boolean).join(", ") };
    return el("td", {}, el("span", attributes, tileSvg(play, { upright: false }), seat === leader && el("small", {}, "led")));
  }

  return el(
    "table",
    { class: "earlier-tricks" },
    el("caption", {}, "Tricks so far. A ringed tile took its trick."),
    el("thead", {}, el("tr", {}, ...seats.map((seat) => el("th", { scope: "col" }, words.who(seat))))),
    el("tbody", {}, ...moment.gathered.map((steps) => el("tr", {}, ...seats.map((seat) => cell(steps, seat))))),
  );
}
