// All Fives as the table sees it. table/game.js describes each member.

import { getSettings } from "../../lib/storage/store.js";
import { lacksLine, unseenTiles } from "../../table/coach/aids.js";
import { Board } from "./board/board.js";
import { Felt } from "./felt.js";
import { cribbageBoard } from "./peg-board.js";
import { awardsOf, isMuggins } from "./plays.js";
import { tilesLeft } from "./tiles-left.js";
import { wordsFor } from "./words.js";

/** @typedef {import("../../table/game.js").Game<import("#api").View>} Game */

/** @type {import("../../lib/setting-switch.js").Switch[]} */
const AIDS = [
  ["showCounts", "The count that each tile makes"],
  ["showUnseen", "The tiles still unseen"],
  ["showLacks", "The suits that others lack"],
];

/** @param {import("#api").View} view */
const isTimed = (view) => typeof view.call_seconds === "number";

/** @type {Game} */
export const fives = {
  felt: (table) => new Felt(table),
  words: wordsFor,
  result: tilesLeft,
  picture: layoutPicture,
  awards: awardsOf,
  pace,
  rewind: takeBackDraw,
  isTimed,
  scoreTrack: ({ options, scores }) =>
    cribbageBoard({ target: Number(options.target), sides: scores.length, inHoles: options.pegging === "yes" }),
  settings: (view) => ({
    switches: [
      ["scoreTrack", "Show the peg board"],
      ["countMyself", "Count it myself"],
      ["tapToDraw", "Tap the boneyard to draw"],
      ["sortHand", "Sort my tiles"],
    ],
    aids: AIDS.slice(isMuggins(view) ? 1 : 0),
    keys: "E tells the open ends",
  }),
  help: {
    aids: ({ unseen, lacks }, { showUnseen, showLacks }, _, words) => [
      showUnseen && unseenTiles(unseen),
      showLacks && lacksLine(lacks, words),
    ],
  },
  loadDeals: () => import("./deals.js"),
};

/** @type {Game["pace"]} Each draw in a run is quicker than the last. */
function pace({ action }, { view, history }) {
  if (action === "pass") return { before: 350, after: 800 };
  if (action !== "draw") return {};
  const run = [...history].reverse().findIndex((step) => step.action !== "draw");
  const tempo = Math.max(0.25, 0.78 ** Math.max(run, 0));
  return { before: 220, after: 380, tempo, tap: getSettings().tapToDraw && !isTimed(view) };
}

/** @type {NonNullable<Game["rewind"]>} */
function takeBackDraw(step, frame) {
  if (step.action !== "draw") return;
  frame.held[step.seat] -= 1;
  frame.hand = frame.hand.filter((tile) => tile !== step.tile);
}

/** @type {NonNullable<Game["picture"]>} */
function layoutPicture({ layout }) {
  const board = new Board();
  board.show(layout);
  board.showWhole();
  board.element.inert = true;
  return board.element;
}
