// A form for typed points, and the sheet that corrects an entry of points.

import { el } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { numberField, removeOrSave, sideName } from "./parts.js";
import { wholeNumber } from "./words.js";

/** @import {Scorecard as Card} from "#api" */

const MOST_POINTS = 500;

/** @type {(least: number, text: string) => string} What is wrong with points as typed; empty if nothing is. */
function problemWithPoints(least, text) {
  const points = wholeNumber(text);
  if (/^\s*[-−]\s*\d/.test(text)) return "Points can’t be negative. Correct the wrong entry instead.";
  if (Number.isNaN(points)) return `Type the points as a whole number, such as ${5 * least}.`;
  if (points > MOST_POINTS) return `One entry holds at most ${MOST_POINTS} points.`;
  return points % least ? `Points come in fives, and ${points} is not a multiple of five.` : "";
}

/**
 * @param {number} least Points are a multiple of it.
 * @param {HTMLInputElement} field
 * @param {(points: number) => string | void} accept Called with valid points. It returns a problem to show, or else
 *   the sheet is closed.
 * @param {Node[]} rows
 */
export function pointsForm(least, field, accept, rows) {
  const problem = el("p", { class: "score-fault", role: "alert" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    problem.textContent = problemWithPoints(least, field.value);
    if (problem.textContent) return field.focus();
    problem.textContent = accept(wholeNumber(field.value)) ?? "";
    if (!problem.textContent) closeSheet(event);
  }
  const form = el("form", { class: "score-form", onsubmit, oninput: () => problem.replaceChildren() }, ...rows);
  form.lastElementChild?.before(problem);
  return form;
}

/**
 * @param {import("./game.js").Editor} editor
 * @param {Card} card
 * @param {import("#api").ScorecardEntry} entry
 * @param {object} sheet
 * @param {number} sheet.least Points are a multiple of it.
 * @param {string} sheet.unit That many in words, as in "Five more".
 * @param {() => void} sheet.onClose
 * @param {boolean} [sheet.hasSide] False if the entry has a side only because every entry must.
 * @param {Node[]} [sheet.first] They go above the form.
 */
export function openPointsCorrection(editor, card, entry, { least, unit, onClose, hasSide = true, first = [] }) {
  const { sides } = card;
  const owner = hasSide ? entry.side : -1;
  const owners = sides.map((_, side) => el("input", { type: "radio", name: "side", checked: side === owner }));
  const field = numberField("Points", entry.points);
  const ends = el("input", { type: "checkbox", class: "switch", checked: entry.ends_hand });

  /** @type {(step: number, label: string, picture: "plus" | "minus") => HTMLElement} */
  function stepButton(step, label, picture) {
    const onclick = () => {
      field.value = String(Math.max(0, (Math.round(wholeNumber(field.value) / least) || 0) * least + step));
      field.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return el("button", { type: "button", class: "button", "aria-label": label, onclick }, icon(picture));
  }

  /** @param {number} points */
  function save(points) {
    const side = owners.findIndex((each) => each.checked);
    if (side < 0 && points) return "Choose whose points they are.";
    // The note and the pips explain the old points, so they are dropped if the points or the side change.
    const kept = side === owner && points === entry.points;
    if (kept && ends.checked === entry.ends_hand) return;
    // How the hand ended still says who leads.
    const ending = (side === owner && ends.checked && entry.ending) || null;
    editor.correct(entry, {
      side: side < 0 ? entry.side : side,
      points,
      pips: kept && (ending || !entry.ending) ? entry.pips : null,
      ends_hand: ends.checked,
      note: kept ? entry.note : "",
      ending,
    });
  }

  const [fewer, more] = [stepButton(-least, `${unit} fewer`, "minus"), stepButton(least, `${unit} more`, "plus")];
  const content = pointsForm(least, field, save, [
    ...first,
    el(
      "fieldset",
      { class: "segmented score-choice" },
      el("legend", { class: "visually-hidden" }, "Whose points"),
      ...sides.map((name, side) => el("label", {}, owners[side], sideName(side, name))),
    ),
    el("div", { class: "score-stepper", "data-repeats": true }, fewer, field, more),
    el("label", { class: "score-switch" }, "It ended the hand", ends),
    removeOrSave(() => editor.correct(entry, null)),
  ]);
  openSheet({ title: "Correct an entry", content, onClose });
}
