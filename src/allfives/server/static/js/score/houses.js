// The pencil "houses" of bones players: a stroke is 5, a cross 10, and a big cross with four small ones 50.

import { svg } from "../dom.js";

const PITCH = 56;
/** Room is left for this many houses, so that they keep their size as a game goes on. */
const FEWEST = 2;
const MOST_IN_A_ROW = 7;
/** From and to, in a 50 by 50 square: the big cross, then a small one in each corner. */
const STROKES = [
  [25, 2, 25, 48],
  [2, 25, 48, 25],
  ...[[12, 12], [38, 12], [12, 38], [38, 38]].flatMap(([x, y]) => [
    [x + 7, y - 7, x - 7, y + 7],
    [x - 7, y - 7, x + 7, y + 7],
  ]),
];

/** @param {number} side */
export function houses(side) {
  const element = svg("svg", { class: "score-houses", "aria-hidden": "true" });
  let shown = false;

  /** @param {number} index */
  function stroke(index) {
    // No hand rules a straight line. The wobble is fixed, so a reload draws the same picture.
    const wobble = (/** @type {number} */ salt) => 1.5 * Math.sin((index * 7 + side * 31 + salt) * 12.9898);
    const [x1, y1, x2, y2] = STROKES[index % STROKES.length].map((at, place) => at + wobble(place));
    const house = Math.floor(index / STROKES.length);
    return svg("path", {
      class: shown && "is-new",
      d: `M${x1} ${y1}Q${(x1 + x2) / 2 + wobble(4)} ${(y1 + y2) / 2 + wobble(5)} ${x2} ${y2}`,
      transform: `translate(${(house % MOST_IN_A_ROW) * PITCH + 3} ${Math.floor(house / MOST_IN_A_ROW) * PITCH + 3})`,
      pathLength: 1,
    });
  }

  /** @param {number} score */
  function show(score) {
    const strokes = score / 5;
    while (element.childElementCount > strokes) element.lastElementChild?.remove();
    for (let fresh = 0; element.childElementCount < strokes; fresh++) {
      element.appendChild(stroke(element.childElementCount)).style.animationDelay = `${Math.min(fresh, 10) * 110}ms`;
    }
    const built = Math.max(FEWEST, Math.ceil(strokes / STROKES.length));
    const [across, down] = [Math.min(built, MOST_IN_A_ROW), Math.ceil(built / MOST_IN_A_ROW)];
    element.setAttribute("viewBox", `0 0 ${across * PITCH} ${down * PITCH}`);
    shown = true;
  }
  element.setAttribute("preserveAspectRatio", "xMinYMid");
  return { element, show };
}
