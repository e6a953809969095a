// Draws a name so that, when it is cut short, the word that tells it from the other names stays visible.

import { el } from "../../lib/dom.js";
import { DEFAULT_NAME } from "../../net/start-game.js";

/** @param {string} name Someone who gave none is "You", even if the server numbered them, as "Player (2)". */
export const nameOnOwnSeat = (name) => (name.replace(/ \(\d\)$/, "") === DEFAULT_NAME ? "You" : name);

/** Words that differ within this many letters are told apart on any seat. */
const ALWAYS_SHOWN = 7;

/** @type {(name: string) => string[]} A letter keeps its accents, and an emoji its parts. */
export const lettersOf = (name) =>
  name.match(/\p{RI}{2}|\P{M}(?:[\p{M}\p{Emoji_Modifier}]|\u200d\P{M})*|\p{M}+/gu) ?? [];

/** @type {(name: string, others: string[]) => number} How many letters it takes before it differs from all others. */
export function firstDifference(name, others) {
  const letters = lettersOf(name);
  const shared = others.map(lettersOf).map((other) => letters.findIndex((letter, at) => letter !== other[at]));
  return Math.max(0, ...shared);
}

/** @param {string} name To split off any number at its end, as in "Ann (2)". */
function splitName(name) {
  const [, stem = name, number = ""] = name.match(/^(.+?)( \(?\d\)?)$/u) ?? [];
  return { stem, number };
}

/** @type {(name: string, others: string[]) => HTMLElement} */
export function nameTag(name, others) {
  const { stem, number } = splitName(name);
  const letters = lettersOf(stem);
  const stems = others.map((other) => splitName(other).stem);
  const differs = firstDifference(stem, stems);
  const wordStart = letters.lastIndexOf(" ", differs) + 1;
  const from = differs - wordStart < ALWAYS_SHOWN ? wordStart : differs;
  const to = [...letters, " "].indexOf(" ", Math.max(from, differs));
  /** @type {(kind: string, start: number, end?: number) => HTMLElement} */
  const part = (kind, start, end) => el("span", { class: kind }, letters.slice(start, end).join(""));
  // The label keeps a screen reader from saying the parts as separate words.
  const parts = { class: "parts", role: "img", "aria-label": stem };
  const text = from
    ? el("bdi", parts, el("span", {}, part("start", 0, from), part("distinct", from, to)), part("rest", to))
    : el("bdi", {}, stem);
  return el("span", { class: "name", title: name }, text, number && el("span", {}, number));
}
