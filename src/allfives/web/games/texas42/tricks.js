// Lists a hand's tricks after they have been taken: on the sheet for the last trick, and on the score sheet.

import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { nameTag } from "../../table/seats/name-tag.js";
import { keepTilesWhole } from "../../table/words.js";
import { momentOf, outcomeOf } from "./moment.js";
import { markedTile, marksOn, tileLabel } from "./tiles.js";

/** @import {Texas42Step as Step} from "#api" */
/** @import {Moment} from "./moment.js" */
/** @import {Texas42Words as Words} from "./words.js" */

const STACKED = "On a bid of 42 or more the tricks are stacked, so only the last can be seen.";

/** @type {(words: Words, moment: Moment, isOver: boolean) => void} After it come any others that may still be seen. */
export function openLastTrick(words, moment, isOver) {
  const isStacked = Boolean(moment.contract?.allTricks) && !isOver;
  const [last, ...earlier] = trickItems(words, moment, isStacked).reverse();
  const content = el(
    "div",
    { class: "trick-sheet" },
    el("ol", { class: "trick-list last-trick" }, last),
    earlier.length > 0 && el("h3", {}, "Earlier tricks"),
    earlier.length > 0 && el("ol", { class: "trick-list" }, ...earlier),
    isStacked && el("p", { class: "stacked-note" }, STACKED),
  );
  openSheet({ title: "Last trick", content });
}

/** @type {(words: Words, history: Step[]) => HTMLElement} A hand's bids and tricks, for the score sheet. */
export function handStory(words, history) {
  const moment = momentOf({ history });
  const isStacked = Boolean(moment.contract?.allTricks && words.state.live) && !words.view.result;
  const spoken = history.filter(({ action }) => action !== "play").map((step) => `${words.step(step)}.`);
  const items = trickItems(words, moment, isStacked);
  return el(
    "div",
    { class: "trick-sheet" },
    el("p", {}, [words.lead(), ...spoken].join(" ")),
    items.length > 0 && el("ol", { class: "trick-list" }, ...items),
    isStacked && items.length > 0 && el("p", { class: "stacked-note" }, STACKED),
  );
}

/** @type {(words: Words, moment: Moment, onlyLast: boolean) => HTMLElement[]} */
function trickItems(words, moment, onlyLast) {
  return [...moment.gathered.entries()].slice(onlyLast ? -1 : 0).map(([at, steps]) => {
    const trick = outcomeOf(steps);
    const tiles = steps.map((step) => {
      const marks = marksOn(step.play, moment, words.state);
      const label = `${words.actor(step)}: ${tileLabel(step.play, marks)}`;
      const attributes = { class: step.seat === trick.winner && "took", role: "img", "aria-label": label };
      return el("span", attributes, markedTile(step.play, marks), nameTag(words.actor(step), words.others(step.seat)));
    });
    const told = el("p", {}, el("b", {}, `${at + 1}. ${words.taken(steps)}. `), ...keepTilesWhole(trick.why));
    return el("li", {}, el("div", { class: "trick-tiles" }, ...tiles), told);
  });
}
