// The Entries sheet: a card's entries by hand, latest first. Tapping one opens its correction.

import { button } from "../../card/parts.js";
import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { writtenIn } from "./conflicts.js";
import { gameOf } from "./games.js";

/** @param {import("./card-editor.js").CardEditor} editor */
export function openEntries(editor) {
  const list = el("div", { class: "score-entries" });
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  let drawn = "";
  let open = true;

  /** @param {string} key */
  const focus = (key) => (rows.get(key) ?? list.closest("dialog")?.querySelector("button"))?.focus();

  /** @type {(card: import("#api").Scorecard, entry: import("#api").ScorecardEntry, totals: number[]) => HTMLElement} */
  function row(card, entry, totals) {
    const { entryCells, openCorrection } = gameOf(card);
    const cells = entryCells(card, entry, totals);
    if (!editor.token) return el("div", { class: "score-entry" }, ...cells);
    return button("score-entry", () => openCorrection(editor, card, entry, () => focus(entry.key)), ...cells);
  }

  function refresh() {
    const { card } = editor;
    if (!open || !card) return;
    const shown = card.entries.map((entry) => [entry.key, writtenIn(entry)]);
    const state = JSON.stringify([editor.token, card.sides, shown]);
    if (state === drawn) return;
    drawn = state;
    const focused = [...rows].find(([, element]) => element === document.activeElement)?.[0];
    rows.clear();
    let totals = card.sides.map(() => 0);
    /** @type {HTMLElement[][]} */
    const hands = [[]];
    for (const entry of card.entries) {
      totals = totals.map((total, side) => total + (side === entry.side ? entry.awarded : (entry.awards?.[side] ?? 0)));
      const element = row(card, entry, totals);
      rows.set(entry.key, element);
      hands.at(-1)?.unshift(element);
      if (entry.ends_hand) hands.push([]);
    }
    const groups = hands.flatMap((hand, index) => {
      const name = `Hand ${index + 1}`;
      return hand.length ? el("div", { role: "group", "aria-label": name }, el("h3", {}, name), ...hand) : [];
    });
    const hint = !groups.length ? "Nothing is written yet." : editor.token && "Tap an entry to correct or remove it.";
    list.replaceChildren(...(hint ? [el("p", { class: "score-hint" }, hint)] : []), ...groups.reverse());
    if (focused) focus(focused);
  }

  refresh();
  openSheet({ title: "Entries", content: list, onClose: () => (open = false) });
  return { refresh };
}
