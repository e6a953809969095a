// Draws a side's marks as players write them: each is one stroke of the word ALL. It needs no style sheet.

import { svg } from "../../lib/dom.js";
import { reducesMotion } from "../../table/pacing/motion.js";
import { marksInWords } from "./terms.js";

/** The seven strokes, in the order written. They lean a little, as a pencil's do. */
const STROKES = [
  "M11.5 2.5Q7 12 2.5 21.5",
  "M11.5 2.5Q14.5 12 19 21.5",
  "M5 15q6-.9 12.5-.6",
  "M26.5 2.5Q25.5 12 25 21.3",
  "M25 21.3q6-.6 11.5 0",
  "M44 2.5Q43 12 42.5 21.3",
  "M42.5 21.3q6-.6 11.5 0",
];
export const MARKS_IN_A_WORD = STROKES.length;
const [WORD_WIDTH, WORD_GAP, HEIGHT] = [57, 12, 24];
const STROKE_MS = 380;

/**
 * The picture is 1em high, in the colour of the text around it. Strokes still to be won are faint and thin.
 * @param {number} marks
 * @param {number} target
 * @param {object} [options]
 * @param {string} [options.owner] Starts the accessible name, as in "Ann and Cy: 3 marks of 7".
 * @param {number} [options.before] The strokes after this many are seen being written.
 * @param {number} [options.word] The only word to draw, from 0, where there is no room for more.
 */
export function marksPicture(marks, target, { owner = "", before = marks, word } = {}) {
  const first = (word ?? 0) * MARKS_IN_A_WORD;
  const length = word === undefined ? target : Math.min(MARKS_IN_A_WORD, target - first);
  const strokes = Array.from({ length }, (_, at) => {
    const number = first + at;
    const look = number < marks ? { "stroke-width": 3.4, "data-won": true } : { "stroke-width": 1.3, opacity: 0.3 };
    const transform = `translate(${Math.floor(at / MARKS_IN_A_WORD) * (WORD_WIDTH + WORD_GAP)})`;
    const stroke = svg("path", { d: STROKES[at % MARKS_IN_A_WORD], transform, pathLength: 1, ...look });
    if (number >= before && number < marks) write(stroke, number - before);
    return stroke;
  });
  const width = Math.ceil(strokes.length / MARKS_IN_A_WORD) * (WORD_WIDTH + WORD_GAP) - WORD_GAP;
  const name = `${owner && `${owner}: `}${marksInWords(marks)}${marks > target ? "" : ` of ${target}`}`;
  const size = { viewBox: `0 0 ${width} ${HEIGHT}`, width: `${width / HEIGHT}em`, height: "1em" };
  const pencil = { fill: "none", stroke: "currentColor", "stroke-linecap": "round" };
  return svg("svg", { class: "all-marks", role: "img", "aria-label": name, ...size, ...pencil }, ...strokes);
}

/** @type {(stroke: SVGElement, place: number) => void} Animates the stroke from its start, after those before it. */
function write(stroke, place) {
  if (reducesMotion()) return;
  const frames = { strokeDasharray: ["1 2", "1 2"], strokeDashoffset: [1.05, 0] };
  stroke.animate(frames, { duration: STROKE_MS, delay: place * STROKE_MS, fill: "backwards" });
}
