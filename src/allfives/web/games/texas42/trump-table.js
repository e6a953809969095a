// The coach's table of trumps: each one's chance to make a bid, with its offs and the count at risk.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { keepTilesWhole } from "../../table/words.js";
import { capital, trumpOf } from "./terms.js";
import { suitPicture } from "./tiles.js";

/** @import {TrumpChance, TrumpTable} from "#api" */

useStyles("games/texas42/tiles.css", "games/texas42/trump-table.css");

/**
 * It takes the colour and the size of the text round it.
 * @param {TrumpTable} table
 * @param {{shown?: number}} [options] How many trumps are in view before "Other trumps" is opened.
 */
export function trumpTable({ bid, trumps, note }, { shown = 3 } = {}) {
  const rows = trumps.map((trump) => row(trump, bid));
  const title = `Chance to make ${bid}`;
  const others = rows.slice(shown);
  return el(
    "div",
    { class: "trump-table", role: "group", "aria-label": title },
    rows.length > 0 && el("p", { class: "trump-table-title", "aria-hidden": "true" }, title),
    rows.length > 0 && el("ul", {}, ...rows.slice(0, shown)),
    others.length > 0 && el("details", {}, el("summary", {}, "Other trumps"), el("ul", {}, ...others)),
    note && el("p", { class: "trump-table-note" }, ...keepTilesWhole(note)),
  );
}

/** @type {(trump: TrumpChance, tableBid: number) => HTMLElement} */
function row({ play, name, bid, chance, note }, tableBid) {
  const bar = el("i");
  bar.style.setProperty("--chance", String(chance));
  return el(
    "li",
    {},
    suitPicture(trumpOf(play)) ?? el("span"),
    el("strong", {}, capital(name), bid !== tableBid && el("small", {}, ` at ${bid}`), " "),
    el("b", {}, chanceInWords(chance), " ", bar),
    el("span", { class: "trump-table-note" }, ...keepTilesWhole(note)),
  );
}

/** @param {number} chance An estimate, which cannot show that anything is certain. */
function chanceInWords(chance) {
  const rounded = Math.round(100 * chance);
  return rounded < 1 ? "<1%" : rounded > 99 ? ">99%" : `${rounded}%`;
}
