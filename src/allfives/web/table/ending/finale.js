// The card that lies on the felt when a game is over: who won, how the last hand ended, and the score hand by hand.

import { el, svg } from "../../lib/dom.js";
import { scoreByHand } from "../score-sheet/by-hand.js";
import { faceOf } from "../seats/face.js";

/** @import {Words} from "../game.js" */

const CONFETTI = 36;
const CROWN = "M2 17 0 4l7 5 5-9 5 9 7-5-2 13z";
/** A heading with more letters than this is set smaller. */
const LONG_HEADING = 22;

/**
 * @param {import("../game.js").Game} game
 * @param {Words} words
 * @param {import("../game.js").Result} result
 * @param {number} winner A side.
 * @param {HTMLElement | false} [rating] The player's new rating.
 * @returns The card, and a function that adds the scores after each hand once they are known.
 */
export function finale(game, words, result, winner, rating = false) {
  const { scores, seats, practice } = words.view;
  const winners = words.seatsOf(winner);
  const crown = svg("svg", { class: "crown", viewBox: "0 0 24 17", "aria-hidden": "true" }, svg("path", { d: CROWN }));
  // Some rules give the game to a side with the lower score.
  const sides = [...scores.keys()].sort((a, b) => Number(b === winner) - Number(a === winner) || scores[b] - scores[a]);
  const [left, right] = sides.map((side) => {
    const drawn = game.finalScore?.(words, side);
    return drawn && el("span", { "aria-hidden": "true" }, drawn);
  });
  const final = el("span", { class: "final" }, left, sides.map((side) => scores[side]).join(" – "), right);
  const victory = words.victory(winner);
  const notes = [...words.standIns(), practice && "This game was practice.", words.tally()];
  const hasEnding = result.winner !== null || result.end === "resigned";
  const byHand = el("div", { class: "hands", role: "group", "aria-label": "Hands", tabindex: 0 });
  const card = el(
    "section",
    { class: "finale-card", "aria-labelledby": "finale-heading", tabindex: 0 },
    el("div", { class: "winners" }, crown, el("div", {}, ...winners.map((seat) => faceOf(words, seat)))),
    el("h2", { id: "finale-heading", class: victory.length > LONG_HEADING && "long" }, victory, " ", final),
    el("p", { class: "last-hand" }, hasEnding && `${words.ending(result)}. `, words.payout(result)),
    rating,
    ...notes.map((note) => note && el("p", { class: "series" }, note)),
    byHand,
  );
  const people = winners.filter((seat) => !seats[seat].level && !seats[seat].resigned);
  const cheers = words.me === null ? people.length > 0 : people.includes(words.me);
  return {
    element: el("div", { class: "finale" }, card, cheers && confetti()),
    showHands: (/** @type {import("#api").AnyHand[]} */ hands) =>
      byHand.replaceChildren(scoreByHand(words, hands, { sides })),
  };
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = el("i", { "data-side": at % 4 });
    for (const name of ["--x", "--late", "--spin"]) piece.style.setProperty(name, Math.random().toFixed(2));
    return piece;
  });
  return el("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}
