// The coach's table of trumps: each one's chance to make a bid, with its offs and the count at risk.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { keepTilesWhole } from "../../table/words.js";
import { HAND_POINTS, capital, isNello, trumpOf } from "./terms.js";
import { suitPicture } from "./tiles.js";

/** @import {TrumpChance, TrumpTable} from "#api" */

useStyles("games/texas42/tiles.css", "games/texas42/trump-table.css");

/**
 * It takes the colour and the size of the text round it.
 * @param {TrumpTable} table
 * @param {object} [options]
 * @param {number} [options.shown] How many trumps are in view before "Other trumps" is opened.
 * @param {boolean} [options.isBrief] Whether a small screen also leaves their notes until then.
 */
export function trumpTable({ bid, trumps, note }, { shown = 3, isBrief = false } = {}) {
  const task = taskOf(bid, trumps[0]?.play ?? "");
  const rows = trumps.map((trump) => row(trump, bid, task));
  const title = `Chance to ${task}`;
  const others = rows.slice(shown);
  const summary = el("summary", {}, "Other trumps", el("span", {}, ", and the offs"));
  return el(
    "div",
    { class: "trump-table", "data-brief": isBrief && others.length > 0, role: "group", "aria-label": title },
    rows.length > 0 && el("p", { class: "trump-table-title", "aria-hidden": "true" }, title),
    rows.length > 0 && el("ul", {}, ...rows.slice(0, shown)),
    others.length > 0 && el("details", {}, summary, el("ul", {}, ...others)),
    note && el("p", { class: "trump-table-note" }, ...keepTilesWhole(note)),
  );
}

/** @type {(bid: number, play: string) => string} What makes the bid with this trump. */
function taskOf(bid, play) {
  return bid < HAND_POINTS ? `make ${bid}` : `${isNello(trumpOf(play)) ? "lose" : "take"} every trick`;
}

/** @type {(trump: TrumpChance, tableBid: number, tableTask: string) => HTMLElement} */
function row({ play, name, bid, chance, note }, tableBid, tableTask) {
  const task = taskOf(bid, play);
  const unlike = bid === tableBid ? task !== tableTask && `to ${task}` : `at ${bid}`;
  const bar = el("i");
  bar.style.setProperty("--chance", String(chance));
  return el(
    "li",
    {},
    suitPicture(trumpOf(play)) ?? el("span"),
    el("strong", {}, capital(name), " ", unlike && el("small", {}, unlike, " ")),
    el("b", {}, chanceInWords(chance), " ", bar),
    el("span", { class: "trump-table-note" }, ...keepTilesWhole(note)),
  );
}

/** @param {number} chance An estimate, which cannot show that anything is certain. */
function chanceInWords(chance) {
  const rounded = Math.round(100 * chance);
  return rounded < 1 ? "<1%" : rounded > 99 ? ">99%" : `${rounded}%`;
}
