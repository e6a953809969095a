// Draws a player's face: a person's initials, or a robot with an expression for each level.

import { el, svg } from "../../lib/dom.js";
import { nameForOwner } from "../../net/start-game.js";
import { firstDifference, lettersOf } from "./name-tag.js";

const HEAD = "M8 7.5h8a4 4 0 0 1 4 4V16a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4v-4.5a4 4 0 0 1 4-4Zm4 0V4";
/** @type {Record<string, string>} */
const EXPRESSIONS = {
  easy: "M9 12v.6m6-.6v.6M9 15.8q3 2.4 6 0",
  medium: "M9 12v.8m6-.8v.8M9.5 16.5h5",
  hard: "m7.8 11.6 2.6 1.2m5.8-1.2-2.6 1.2M9.5 16.5h5",
  expert: "M4.5 11.5h15M7.5 12v1.2h3V12m3 0v1.2h3V12M10.5 17q2.5.6 4.5-1",
};
const PERSON = "M8.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0ZM5.5 19.5q.5-5 6.5-5t6.5 5";

/** @type {(words: import("../words.js").SeatWords, seat: number) => HTMLElement} */
export function faceOf(words, seat) {
  const { level, side } = words.view.seats[seat];
  const name = words.name(seat);
  const people = words.view.seats.flatMap((other, at) => (other.level || at === seat ? [] : words.name(at)));
  const face = el("span", { class: "player-face", "data-side": side, "aria-hidden": "true" });
  if (level) face.append(drawing(HEAD + (EXPRESSIONS[level] ?? EXPRESSIONS.medium)));
  else if (nameForOwner(name) === "You") face.append(figure());
  // In an attribute, so that the initials are no part of the text around them.
  else face.dataset.initials = initials(name, people);
  return withFace(face, words.view.seats[seat].face);
}

export const figure = () => drawing(PERSON);

/** @type {typeof import("../../lib/faces.js") | undefined} */
let faces;

/**
 * Draws a chosen face in place of what the disc shows. The drawings are fetched when one is first needed.
 * @type {(disc: HTMLElement, name?: string | null) => HTMLElement}
 */
export function withFace(disc, name) {
  function draw() {
    const picture = faces?.drawFace(name);
    if (picture) disc.replaceChildren(picture);
  }
  if (faces) draw();
  else if (name) import("../../lib/faces.js").then((module) => (faces = module)).then(draw, () => {});
  return disc;
}

/** @param {string} d */
const drawing = (d) => svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d }));

/** @type {(name: string, others: string[]) => string} One letter, or two where another name begins with the same. */
export function initials(name, others) {
  const isLetter = (/** @type {string} */ letter) => /[\p{L}\p{N}\p{Extended_Pictographic}\p{RI}]/u.test(letter);
  const letters = lettersOf(name);
  const at = firstDifference(name.toLowerCase(), others.map((other) => other.toLowerCase()));
  const first = letters.find(isLetter) ?? letters[0];
  return first.toLocaleUpperCase() + ((at > letters.indexOf(first) && letters.slice(at).find(isLetter)) || "");
}
