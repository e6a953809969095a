// All Fives' part of an open card: the quick buttons, the cribbage board and pencil houses, Count and End hand.

import { getChoices, saveChoices } from "../../../card/choices.js";
import { sidePanel } from "../../../card/side.js";
import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { houses } from "../houses.js";
import { cribbageBoard } from "../peg-board.js";
import { inPoints, leastScore } from "../scoring.js";
import { openCount } from "./count.js";
import { openHandEnd } from "./hand-end.js";
import { nextLead } from "./leads.js";
import { openMore } from "./points.js";
import { getIn } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardGame, Editor} from "../../../card/game.js" */

/** How many fives each quick button scores. */
const ONE_TAP = [1, 2, 3, 4];
/** The length of the cribbage board's track in landscape. */
const WIDE_TRACK = 700;
const DISPLAYS = { digits: "Show large digits", board: "Show the cribbage board", houses: "Show pencil houses" };

/** @type {CardGame["parts"]} */
export function parts(editor, card, screen) {
  const { sides, options } = card;
  const inHoles = options.pegging === "yes";
  const lane = sides.length > 2 ? 13 : 22;
  const game = { target: Number(options.target), sides: sides.length, inHoles, lane, numbered: true };
  const boards = [cribbageBoard(game), cribbageBoard({ ...game, track: WIDE_TRACK })];
  boards[1].element.classList.add("is-wide");
  return {
    panels: sides.map((_, side) => panel(editor, card, side)),
    tools: [{ icon: "bulb", label: "Count", run: openCount }],
    main: { label: "End hand", run: openHandEnd },
    headButtons: [displayButton(screen)],
    boards: boards.map((board) => board.element),
    show(now) {
      const before = now.scores.map((score, side) => score - lastAward(now, side));
      for (const board of boards) board.show(now.scores, before);
    },
  };
}

/** @type {(editor: Editor, card: Card, side: number) => ReturnType<typeof sidePanel>} */
function panel(editor, card, side) {
  const { options } = card;
  const amounts = ONE_TAP.map((fives) => fives * leastScore(options));
  const quick = amounts.map((points) => () => editor.add({ side, points }));
  return sidePanel(side, {
    actions: [...quick, () => openMore(editor, editor.card ?? card, side)],
    labelKeys: ({ sides }, keys) =>
      keys.forEach((key, place) => {
        const points = amounts[place];
        key.replaceChildren(points ? `${points}` : icon("plus"));
        key.setAttribute("aria-label", `${points ? inPoints(options, points) : "More"} for ${sides[side]}`);
      }),
    badge: (now) => (nextLead(now)?.who?.side === side ? "Leads next" : ""),
    toGo: ({ scores }) =>
      !scores[side] && options.get_in ? getIn(card) : `${Number(options.target) - scores[side]} to go`,
    picture: houses(side, leastScore(options)),
  });
}

/** @param {HTMLElement} screen Returns the button that goes through the ways to show a score. */
function displayButton(screen) {
  const displays = /** @type {(keyof typeof DISPLAYS)[]} */ (Object.keys(DISPLAYS));
  const after = (/** @type {any} */ name) => displays[(displays.indexOf(name) + 1) % displays.length];
  const onclick = () => setDisplay(after(screen.dataset.display));
  const element = el("button", { type: "button", class: "icon-button", onclick }, icon("eye"));

  /** @param {string} name */
  function setDisplay(name) {
    screen.dataset.display = name;
    element.title = DISPLAYS[after(name)];
    element.setAttribute("aria-label", element.title);
    saveChoices({ display: name });
  }
  setDisplay(displays.find((name) => name === getChoices().display) ?? "digits");
  return element;
}

/** @type {(card: Card, side: number) => number} */
const lastAward = (card, side) => card.entries.findLast((entry) => entry.side === side && entry.awarded)?.awarded ?? 0;
