// The sheets that a tap on a chair opens: to fill or open another's seat, or to change or leave one's own.

import { el } from "../../lib/dom.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { loadLevels } from "../../net/levels.js";

/** @typedef {{label: string, about: string, run: () => void}} Choice */

/** @type {(title: string, choices: (Choice | false | null)[], words?: string) => void} */
export function openChoices(title, choices, words) {
  if (document.querySelector("dialog[open]")) return;
  /** @param {Choice} choice */
  const button = ({ label, about, run }) =>
    sheetButton("button", run, el("span", {}, label), " ", el("small", {}, about));
  const buttons = choices.map((choice) => choice && button(choice));
  openSheet({ title, content: el("div", { class: "seat-choices" }, words && el("p", {}, words), ...buttons) });
}

/**
 * @param {import("#api").AnyView} view
 * @param {number} seat
 * @param {{onSit: (() => void) | null, onFill: (kind: string) => void}} actions `kind` is "open" or "cpu:LEVEL".
 */
export async function openSeatSheet({ game, seats }, seat, { onSit, onFill }) {
  const who = seats[seat];
  const levels = who.kind === "person" ? [] : (await loadLevels(game)).filter(({ name }) => name !== who.level);
  const leaving = who.kind === "cpu" ? "For a friend with the link." : `${who.name} gives it up.`;
  openChoices(`Seat ${seat + 1}`, [
    onSit && { label: "Sit here", about: "Take this seat yourself.", run: onSit },
    who.kind !== "open" && { label: "Open the seat", about: leaving, run: () => onFill("open") },
    ...levels.map(({ name, summary: about }) => ({ label: `CPU · ${name}`, about, run: () => onFill(`cpu:${name}`) })),
  ]);
}
