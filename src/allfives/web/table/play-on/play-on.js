// "Play on from here": a button, and its sheet, that start a practice game against the CPU from a position.

import { radios } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { navigate } from "../../lib/router.js";
import { openSheet } from "../../lib/sheet.js";
import { getLevel, getName } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { reasonFor } from "../../net/api.js";
import { loadLevels } from "../../net/levels.js";
import { startGame } from "../../net/start-game.js";

/** @import {Position} from "../../net/start-game.js" */
/** @import {GameOf} from "../game.js" */

useStyles("table/play-on/play-on.css");

export const PLAY_ON = "Play on from here";

/** @param {Position} position It needs a seat that plays and whose tiles are known, and a hand that is not over. */
export function canPlayOn(position) {
  const { seat, hand, result } = position;
  const sitsOut = "sitting_out" in position && position.sitting_out === seat;
  return seat !== undefined && !sitsOut && hand.length > 0 && result === null;
}

/** @type {(position: Position, gameOf: GameOf) => HTMLElement} It is hidden if no game can start there. */
export function playOnButton(position, gameOf) {
  const attributes = { type: "button", class: "button quiet", hidden: !canPlayOn(position) };
  return el("button", { ...attributes, onclick: () => openPlayOn(position, gameOf) }, icon("play"), PLAY_ON);
}

/** @type {(position: Position, gameOf: GameOf) => void} Asks for the CPU's level, then makes the game and opens it. */
export function openPlayOn(position, gameOf) {
  const { game } = /** @type {{game?: string}} */ (position);
  let level = getLevel(game);
  const picker = el("div", { class: "play-on-levels" });
  const summary = el("p", { class: "play-on-aside", id: "play-on-level" });
  const problem = el("p", { class: "play-on-problem", role: "alert" });
  const start = el("button", { type: "button", class: "button primary", onclick: play }, "Start");
  const about =
    "A practice game against the CPU, with these tiles and scores. " +
    "The tiles that you cannot see are dealt afresh, to fit what you know.";
  const content = el("div", { class: "play-on" }, el("p", {}, about), picker, summary, problem, start);
  const sheet = openSheet({ title: PLAY_ON, content });
  const loaded = loadLevels(game).then(showLevels);
  start.focus();

  /** @param {import("../../net/levels.js").Levels} levels */
  function showLevels(levels) {
    if (!levels.length) return;
    /** @param {string} name The host may not offer the stored level. */
    const choose = (name) => {
      const chosen = levels.find((each) => each.name === name) ?? levels[0];
      [level, summary.textContent] = [chosen.name, chosen.summary];
    };
    /** @type {import("../../lib/controls.js").Answer[]} */
    const answers = levels.map(({ name }) => [name, name]);
    const group = { name: "level", legend: "CPU level", look: "segmented", answers, hint: summary };
    const control = radios(group, () => level, choose);
    choose(level);
    control.sync();
    picker.append(control.element);
  }

  async function play() {
    if (start.hasAttribute("aria-disabled")) return;
    start.setAttribute("aria-disabled", "true");
    [problem.textContent, start.textContent] = ["", "Starting…"];
    try {
      await loaded;
      const ownSide = position.seats[Number(position.seat)].side;
      const partnerLevel = gameOf(position.rules).partnerLevelAgainst?.(level) ?? level;
      /** @type {import("../../lib/storage/store.js").SeatSetup[]} */
      const seats = position.seats.map(({ side }, seat) => {
        if (seat === position.seat) return { kind: "person", name: getName() };
        return { kind: "cpu", level: side === ownSide ? partnerLevel : level };
      });
      const id = await startGame({ rules: position.rules, seats }, position);
      if (sheet.isConnected) navigate(`/t/${id}`);
    } catch (error) {
      start.removeAttribute("aria-disabled");
      [problem.textContent, start.textContent] = [reasonFor(error), "Start"];
    }
  }
}
