// The Count sheet: the scorer taps the open ends, and it adds them up by the card's rules.

import { button, sideName } from "../../../card/parts.js";
import { halfTile } from "../../../card/tile-grid.js";
import { el } from "../../../lib/dom.js";
import { openSheet, sheetButton } from "../../../lib/sheet.js";
import { tileSvg } from "../../../lib/tile.js";
import { countOf, holes, sum } from "../scoring.js";
import { LONGEST_NOTE } from "./words.js";

/** @import {End} from "../scoring.js" */

const SUITS = [0, 1, 2, 3, 4, 5, 6];
/** By the `spinners` option. A line has two ends, and each spinner adds two. */
const MOST_ENDS = /** @type {Record<string, number>} */ ({ none: 2, first: 4, all: 16 });
const NAMES = { half: "End", double: "Double", spinner: "Spinner" };

/** @param {Pick<End, "kind" | "suit">} end */
const picture = ({ kind, suit }) => (kind === "half" ? halfTile(suit) : tileSvg(`${suit}-${suit}`));

/** @type {(options: import("#api").Options, ends: End[]) => string} Why no layout has these ends; empty if one can. */
function problemWith(options, ends) {
  const most = MOST_ENDS[options.spinners];
  const spinners = ends.filter((end) => end.kind === "spinner");
  const twice = spinners.find(({ suit }) => ends.some((end) => end.kind === "double" && end.suit === suit));
  if (twice) return `There is only one ${twice.suit}-${twice.suit}. Tap one to take it away.`;
  if (options.spinners === "first" && spinners.length > 1) return "There is only one spinner. Tap one to take it away.";
  if (sum(ends.map((end) => end.room)) <= most) return "";
  const fix = spinners.some((end) => end.room > 1)
    ? "Tap the spinner below again if only one end is bare"
    : "Tap one to take it away";
  return `At most ${most} ends can be open. ${fix}.`;
}

/** @type {(editor: import("../../../card/game.js").Editor, card: import("#api").Scorecard) => void} */
export function openCount(editor, card) {
  const { options, sides } = card;
  /** @type {End[]} */
  let ends = [];
  const chosen = el("div", { class: "score-ends", role: "group", "aria-label": "Open ends", tabindex: -1 });
  const outcome = el("div", { class: "score-outcome", role: "status" });
  const awardButtons = el("div", { class: "score-choice" });

  /**
   * No tap is refused or replaces another, so their order never matters. There is one of each double, so a second tap
   * removes it. A spinner first drops to one bare end.
   * @type {(kind: End["kind"], suit: number) => void}
   */
  function tap(kind, suit) {
    const same = kind === "half" ? undefined : ends.find((end) => end.kind === kind && end.suit === suit);
    const room = (same?.room ?? (kind === "spinner" ? 3 : 2)) - 1;
    ends = [...ends.filter((end) => end !== same), ...(room ? [{ kind, suit, room }] : [])];
    sync();
  }

  /** @param {End} end */
  function chosenEnd(end) {
    const bare = end.kind === "spinner" && `${end.room} bare`;
    const element = button(`score-tile is-${end.kind}`, remove, picture(end), bare && el("small", {}, bare));
    const name = `${NAMES[end.kind].toLowerCase()} ${end.suit}`;
    element.setAttribute("aria-label", `Take away ${name}${bare ? `, ${bare}` : ""}`);
    function remove() {
      ends = ends.filter((other) => other !== end);
      sync();
      chosen.focus();
    }
    return element;
  }

  function sync() {
    const problem = problemWith(options, ends);
    const { count, points, working } = countOf(options, ends);
    const scores = options.pegging === "yes" ? `Pegs ${holes(points)}.` : `Scores ${points}.`;
    const verdict = points ? scores : count ? "No score: not a multiple of five." : "No score.";
    const bare = sum(ends.map((end) => (end.kind === "spinner" ? end.room : 0)));
    const [bareEnds, adds, counts] = bare > 1 ? [`${bare} bare ends`, "add", "count"] : ["bare end", "adds", "counts"];
    const effect = options.spinner_ends === "count" ? counts : `${adds} nothing`;
    const rule = bare ? ` The ${bareEnds} ${effect} at this table.` : "";
    chosen.replaceChildren(...(ends.length ? ends.map(chosenEnd) : [el("p", {}, "Tap each open end below.")]));
    const words = el("p", { class: problem && "score-fault" }, problem || verdict + rule);
    outcome.replaceChildren(...(ends.length ? [problem ? "" : el("b", {}, working), " ", words] : []));

    const note = working.includes("=") ? `Count: ${working}.` : "";
    const give = (/** @type {number} */ side) => editor.add({ side, points, note: note.slice(0, LONGEST_NOTE) }, card);
    awardButtons.hidden = Boolean(problem) || !points || !editor.token || editor.card?.winner !== null;
    awardButtons.replaceChildren(
      ...sides.map((name, side) => sheetButton("button", () => give(side), `+${points} `, sideName(side, name))),
    );
  }

  /** @type {(kind: End["kind"], title: string, hint?: string) => HTMLElement} */
  function row(kind, title, hint) {
    const tiles = SUITS.map((suit) => {
      const attributes = { type: "button", class: `score-tile is-${kind}`, "aria-label": `${NAMES[kind]} ${suit}` };
      return el("button", { ...attributes, onclick: () => tap(kind, suit) }, picture({ kind, suit }));
    });
    const heading = el("h3", {}, title, hint && el("small", {}, ` ${hint}`));
    return el("div", {}, heading, el("div", { class: "score-tiles", "data-repeats": kind !== "double" }, ...tiles));
  }

  sync();
  const content = el(
    "div",
    { class: "score-form score-count" },
    el("div", { class: "score-cloth" }, chosen, outcome),
    el(
      "div",
      { class: "score-form" },
      row("half", "Plain ends"),
      row("double", "Doubles", "with a long side open"),
      options.spinners !== "none" &&
        row("spinner", "Spinner", "with both sides covered. Tap twice if only one short end is bare."),
    ),
    awardButtons,
  );
  openSheet({ title: "What’s the count?", content });
}
