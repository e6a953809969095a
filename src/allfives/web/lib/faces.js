// The faces that a player can choose, each drawn from a few shapes on a 48 by 48 grid.

import { svg } from "./dom.js";

const INK = "#2a2118";
const WHITE = "#fffaf0";
const PINK = "#f29a9a";

/** @typedef {[colour: string, path: string, strokeWidth?: number]} Shape With a width it is a line, and not filled. */

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
/** @type {typeof oval} Two ovals, each `x` from the middle. */
const pair = (x, y, rx, ry) => oval(24 - x, y, rx, ry) + oval(24 + x, y, rx, ry);
/** @type {(x: number, y: number) => Shape} */
const eyes = (x, y) => [INK, pair(x, y, 1.9, 2.2)];
/** @type {(y: number, colour?: string) => Shape[]} A nose, with a mouth under it. */
const snout = (y, colour = INK) => [
  [INK, `M24 ${y}v3m-3.4.6q2 1.8 3.4-.6q1.4 2.4 3.4.6`, 1.1],
  [colour, oval(24, y, 2.5, 1.8)],
];

/** @type {Record<string, [background: string, ...Shape[]]>} */
const DRAWINGS = {
  fox: [
    "#bfe3d0",
    ["#e8762c", "M8 7l11 8h10l11-8 2 20L24 42 6 27Z"],
    ["#7c3512", "M10.5 12l5.5 4-6 4Zm27 0L32 16l6 4Z"],
    [WHITE, "M6 27q13-2 18 10q5-12 18-10L24 42Z"],
    eyes(7, 25),
    [INK, oval(24, 38.5, 2.8, 2.2)],
  ],
  cat: [
    "#ffd9a8",
    ["#77808f", `M8 25 9 7l12 8h6l12-8 1 18Z`],
    ["#77808f", oval(24, 27, 16.5, 13.5)],
    [PINK, "M11.5 12l5 3.5-5.5 4Zm25 0-5 3.5 5.5 4Z"],
    ["#e3f08a", pair(7, 25, 3.3)],
    [INK, pair(7, 25, 1.2, 2.7)],
    [WHITE, "M14 31l-8-1m8 3.5L7 35m27-4 8-1m-8 3.5 7 1.5", 0.9],
    ...snout(30.5, PINK),
  ],
  dog: [
    "#b9d9f5",
    ["#dba463", oval(24, 25, 14, 15)],
    ["#774521", "M15 11Q4 11 4.5 27q3.5 7 7.5 0ZM33 11q11 0 10.5 16-3.5 7-7.5 0Z"],
    [WHITE, oval(24, 32, 8, 7)],
    ["#e8636b", oval(24, 36, 2.2, 3)],
    eyes(6, 22),
    ...snout(29.5),
  ],
  bear: [
    "#f7dc8b",
    ["#8a5833", pair(12, 13.5, 6)],
    ["#d9a877", pair(12, 13.5, 3)],
    ["#8a5833", oval(24, 27, 16, 15)],
    ["#ebc9a0", oval(24, 32.5, 7.5, 6.3)],
    eyes(6.5, 24),
    ...snout(30.5),
  ],
  panda: [
    "#a9d98e",
    [INK, pair(12, 13.5, 5.6)],
    [WHITE, oval(24, 27, 16.5, 14.5)],
    [INK, pair(7, 25.5, 4.2, 5)],
    [WHITE, pair(6.4, 24.8, 1.4)],
    ...snout(32),
  ],
  rabbit: [
    "#cdbcf2",
    [WHITE, pair(6.5, 14, 4.4, 11)],
    [PINK, pair(6.5, 13.5, 2, 7.5)],
    [WHITE, oval(24, 32, 14, 12)],
    ["#fbd0cb", pair(9, 35, 2.6, 1.9)],
    eyes(5.5, 30),
    ...snout(34, PINK),
  ],
  owl: [
    "#33507f",
    ["#a9754a", "M8 8l9 5h14l9-5v20q0 15-16 15T8 28Z"],
    ["#f3ddb8", pair(7, 23.5, 7.5)],
    ["#f5b52e", pair(7, 23.5, 4.5)],
    [INK, pair(7, 23.5, 2.7)],
    ["#e8762c", "M21 29l3-2.5 3 2.5-3 5.5Z"],
    ["#f3ddb8", "M15 35.5l2 2 2-2m10 0 2 2 2-2", 1.1],
  ],
  frog: [
    "#fbe9b0",
    ["#58ab4e", pair(9.5, 16, 6.8) + oval(24, 29, 18, 12.5)],
    [WHITE, pair(9.5, 16, 4.3)],
    [INK, pair(9, 16.3, 2.3) + pair(2, 25, 0.7)],
    ["#f4b0a0", pair(13.5, 28, 2.4, 1.7)],
    [INK, "M15 30.5q9 8 18 0", 1.5],
  ],
  lion: [
    "#a8dfe0",
    ["#b4561f", pair(7, 12, 7.5) + pair(14, 20, 7.5) + pair(13, 30, 7.5) + pair(6, 37, 7.5)],
    ["#f4bd55", pair(10, 15.5, 3.6) + oval(24, 26, 12.5, 13)],
    [WHITE, oval(24, 32, 6.2, 5)],
    eyes(5.3, 23.5),
    ...snout(29.5, "#7c3512"),
  ],
  penguin: [
    "#9fd4f2",
    ["#28313f", "M7 48V26a17 18 0 0 1 34 0v22Z"],
    [WHITE, "M11.5 48V25c0-11 10-11 12.5-3 2.5-8 12.5-8 12.5 3v23Z"],
    ["#fbd0cb", pair(8.5, 31.5, 2.5, 1.8)],
    eyes(6, 26),
    ["#f59a23", "M19.5 30.5q4.5-3 9 0L24 35.5Z"],
  ],
  pig: [
    "#b8e0b0",
    ["#e57f8c", "M7 9q10 0 13 6L9 23Zm34 0q-10 0-13 6l11 8Z"],
    ["#f8b4b8", oval(24, 27, 16, 14.5)],
    ["#e57f8c", oval(24, 31, 6.8, 5)],
    ["#7d2f3c", pair(2.4, 31, 1.1, 1.7)],
    eyes(7.5, 23.5),
  ],
  koala: [
    "#f7c8b8",
    ["#8e98a5", pair(14, 17, 7.5)],
    ["#f1e6e4", pair(14.5, 17.5, 4.3)],
    ["#a6afba", oval(24, 27, 14.5, 13.5)],
    eyes(7.5, 25),
    [INK, oval(24, 28.5, 3.6, 5.2)],
    [INK, "M21.5 36q2.5 1.5 5 0", 1.1],
  ],
  monkey: [
    "#f6e27f",
    ["#6f4426", pair(16, 25, 5.5) + oval(24, 24.5, 15, 16)],
    ["#f0cba0", pair(17, 25, 2.6) + pair(5, 22, 6.3) + oval(24, 31, 10, 7.5)],
    eyes(5, 22.5),
    [INK, pair(1.5, 28, 0.7)],
    [INK, "M18.5 31.5q5.5 5 11 0", 1.3],
  ],
  chick: [
    "#7cc4c9",
    ["#ffd447", `${oval(24, 28, 15.5, 14.5)}M22 15q-6-5-2-7 3 0 4 4 2-7 5-4 1 3-3 7Z`],
    ["#ffab70", pair(10, 31, 2.7, 2)],
    eyes(6.5, 25.5),
    ["#e8662c", "M19.5 30 24 27l4.5 3-4.5 4Z"],
  ],
  armadillo: [
    "#f3b987",
    ["#75665e", "M4 48V33a20 18 0 0 1 40 0v15Z"],
    ["#a3938a", "M9 48V33q1-9 8-12m22 27V33q-1-9-8-12", 1.3],
    ["#c9b3a4", `${pair(8.5, 13, 3.8, 7.5)}`],
    [PINK, pair(8.5, 12.5, 1.7, 4.8)],
    ["#c9b3a4", "M13 24q0-8 11-8t11 8q0 6-7 17-4 3-8 0-7-11-7-17Z"],
    ["#a3938a", "M18 18q6-2.5 12 0l-3.5 11h-5Z"],
    eyes(6, 27),
    ["#b9626c", oval(24, 40, 3.2, 2.3)],
  ],
  domino: [
    "#1f6b4a",
    ["#cfc4a4", "M10 16h28q4 0 4 4v11q0 4-4 4H10q-4 0-4-4V20q0-4 4-4Z"],
    [WHITE, "M10 14h28q4 0 4 4v11q0 4-4 4H10q-4 0-4-4V18q0-4 4-4Z"],
    ["#cfc4a4", "M24 16.5v14", 1.2],
    [INK, [18.7, 28.3].map((y) => pair(4.7, y, 1.7) + pair(13.3, y, 1.7)).join("") + pair(9, 23.5, 1.7)],
  ],
};

export const FACES = Object.keys(DRAWINGS);

/**
 * A square picture that fills its parent, which gives it its shape. Screen readers skip it.
 * @param {string | null | undefined} name
 * @returns {SVGElement | null} Null for a face that this release does not have.
 */
export function drawFace(name) {
  if (!name || !FACES.includes(name)) return null;
  const [background, ...shapes] = DRAWINGS[name];
  const picture = svg(
    "svg",
    { viewBox: "0 0 48 48", "aria-hidden": "true", "data-face": name, "stroke-linecap": "round" },
    svg("path", { fill: background, d: "M0 0h48v48H0Z" }),
    ...shapes.map(([colour, d, width]) =>
      svg("path", width ? { d, fill: "none", stroke: colour, "stroke-width": width } : { d, fill: colour }),
    ),
  );
  // Set here, so that a face needs no style sheet.
  picture.style.cssText =
    "display:block;grid-area:1/1;width:100%;height:100%;min-height:0;border-radius:inherit;z-index:0";
  return picture;
}
