// The top of a review's summary: the scores, who won, what is not graded, and any warnings about the record.

import { el } from "../../lib/dom.js";
import { both, keepTilesWhole } from "../../table/words.js";
import { isAnyKnown, isKnown, unknownHands } from "./review.js";

/** @import {Viewer} from "./viewer.js" */

const MOST_WARNINGS = 5;
const MOST_HANDS_LISTED = 4;

/** @param {Viewer} viewer */
export function heading(viewer) {
  const { outline, game } = viewer;
  const { scores, winner, stand_in_plays: stoodIn } = outline;
  const words = viewer.words();
  const withTheirLevels = viewer.words(outline.seats);
  const sides = scores.map((score, side) =>
    el(
      "li",
      { "data-side": side, class: side === winner && "won" },
      el("b", {}, score),
      " ",
      el("bdi", {}, withTheirLevels.group(words.seatsOf(side))),
    ),
  );
  const winners = winner === null ? [] : words.seatsOf(winner);
  const helped = winners.some((seat) => stoodIn[seat]) ? " with a stand-in" : "";
  const outcome = winner === null ? "Unfinished" : `${words.group(winners)} won${helped}`;
  const leftOut = game.caveat(outline, words);
  const caveat = leftOut !== "" && el("p", {}, leftOut);
  const standIns = stoodIn.map((plays, seat) => {
    const made = `${plays} ${game.move}${plays === 1 ? "" : "s"} for ${words.who(seat, "you")}`;
    return plays > 0 && el("p", {}, `A stand-in made ${made}. ${plays === 1 ? "It is" : "They are"} not graded.`);
  });
  const unknown = isAnyKnown(outline) ? stoodIn.map((_, seat) => unknownNote(viewer, seat)) : [howToGetGrades(viewer)];
  const practice = viewer.isPractice ? [el("span", { class: "review-practice" }, "Practice"), " "] : [];
  const line = el("p", {}, ...practice, [game.title(outline), viewer.resignation, outcome].filter(Boolean).join(" · "));
  return el("div", { class: "review-result" }, el("ul", {}, ...sides), line, ...unknown, ...standIns, caveat);
}

/** @param {Viewer} viewer */
function howToGetGrades({ outline }) {
  const line = el("code", {}, `${outline.seats[0].name} holds: …`);
  return el("p", {}, "Nobody’s tiles are known. Add a line such as ", line, " to the record to get grades.");
}

/** @type {(viewer: Viewer, seat: number) => HTMLElement | false} */
function unknownNote(viewer, seat) {
  const hands = unknownHands(viewer.outline, seat).map(String);
  const listed = `${hands.length > 1 ? "hands" : "hand"} ${both.format(hands)}`;
  const where = isKnown(viewer.outline, seat) ? ` in ${hands.length > MOST_HANDS_LISTED ? "some hands" : listed}` : "";
  const [name, { move }] = [viewer.words().name(seat), viewer.game];
  const words = `${name}’s tiles are not known${where}, so those ${move}s are not graded.`;
  return hands.length > 0 && el("p", {}, words);
}

/** @param {string[]} lines */
export function warnings(lines) {
  if (!lines.length) return null;
  return el(
    "div",
    { class: "review-card review-narrow review-warnings" },
    el("h2", {}, "Check the record"),
    el("ul", {}, ...lines.slice(0, MOST_WARNINGS).map((line) => el("li", {}, ...keepTilesWhole(line)))),
    lines.length > MOST_WARNINGS && el("p", {}, `And ${lines.length - MOST_WARNINGS} more.`),
    el("p", { class: "review-aside" }, "The review scores by the rules."),
  );
}
