// The choices in a position, best first, each with its chance to win. Tapping one shows it.

import { el } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";
import { useStyles } from "../../lib/styles.js";

/** @import {Option} from "#api" */

useStyles("table/analyse/ranking.css");

/**
 * @param {object} ranking
 * @param {Option[]} ranking.options
 * @param {(option: Option) => {picture: Node, name: string, note: string | false}} ranking.describe
 * @param {Option | null} ranking.picked The player's own choice, which is marked.
 * @param {((option: Option) => void) | null} ranking.onShow Null if there is nothing to show, so no row is a button.
 * @param {boolean} ranking.showsFirst Whether the best is shown at once.
 */
export function rankedOptions({ options, describe, picked, onShow, showsFirst }) {
  const rows = options.map((option) => {
    const { picture, name, note } = describe(option);
    const notes = [note, option === picked && "your pick"].filter(Boolean).join(" · ");
    const bar = el("i");
    bar.style.setProperty("--chance", String(option.chance));
    const figure = el("b", {}, percent(option.chance, 1), bar);
    const parts = [picture, el("span", {}, name, " ", el("small", {}, notes)), " ", figure];
    if (!onShow) return el("p", { class: "ranked" }, ...parts);
    const attributes = { type: "button", "aria-pressed": "false", "data-lead": showsFirst && option === options[0] };
    return el("button", { ...attributes, class: "ranked", onclick: () => show(option) }, ...parts);
  });

  /** @param {Option} shown */
  function show(shown) {
    rows.forEach((row, at) => row.setAttribute("aria-pressed", String(options[at] === shown)));
    onShow?.(shown);
  }

  if (showsFirst && onShow) show(options[0]);
  const heading = el("h3", { id: "chances" }, "Your chance to win the game");
  return { element: el("div", { class: "ranking", role: "group", "aria-labelledby": "chances" }, heading, ...rows), rows };
}
