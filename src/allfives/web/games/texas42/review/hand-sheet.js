// The sheet on one hand of a review: all four hands, whether the bid could have been made, and the tricks.

import { el } from "../../../lib/dom.js";
import { screenSignal } from "../../../lib/router.js";
import { openSheet } from "../../../lib/sheet.js";
import { toast } from "../../../lib/toast.js";
import { reasonFor } from "../../../net/api.js";
import { quietButton, sideButton } from "../../../table/buttons.js";
import { keepTilesWhole } from "../../../table/words.js";
import { momentOf } from "../moment.js";
import { handStory } from "../tricks.js";
import { wordsFor } from "../words.js";
import { fourHands } from "./four-hands.js";
import { openHandOf, openPointsInWords, turnInWords, verdictInWords } from "./open-hand.js";

/** @import {Texas42Position as Position} from "#api" */
/** @import {Texas42Words as Words} from "../words.js" */
/** @import {Reviewed} from "./open-hand.js" */
/** @typedef {Required<import("./reviewer.js").Reviewer>} Members */

const HINDSIGHT = "Nobody could see this then, so it is not graded.";

/** @type {(game: Reviewed, position: Position) => Words} */
const wordsAt = ({ seats, me }, position) => wordsFor(/** @type {any} */ ({ ...position, seats }), { me });

/** @type {Members["tool"]} */
export function handTool(game, shown, isRetry) {
  const open = () => {
    const now = shown();
    if (!now) return;
    if (!isRetry) return void openHandSheet(game(), now.hand, now.position);
    openSheet({ title: "Bids and tricks", content: handStory(wordsAt(game(), now.position), now.position.history) });
  };
  return isRetry ? sideButton("list", "Tricks", open) : sideButton("eye", "Hands", open);
}

/** @type {Members["afterHand"]} */
export function afterHand(game, { hand, position }) {
  const open = openHandOf(game, hand);
  const button = quietButton("All four hands", () => openHandSheet(game, hand));
  const verdict = open && el("p", {}, verdictInWords(open, game.outline, position));
  return el("div", { class: "after-hand" }, verdict, button);
}

/** @type {(game: Reviewed, hand: number, now?: Position) => Promise<void>} The tiles played by `now` are faded. */
export async function openHandSheet(game, hand, now) {
  const signal = screenSignal();
  const positions = await game.positions(hand).catch((error) => void toast(reasonFor(error)));
  if (!positions || signal.aborted || document.querySelector("dialog[open]")) return;
  const /** @type {Position} */ end = positions.at(-1);
  const [words, gone] = [wordsAt(game, end), now && !now.result ? now.history.map(({ play }) => play) : []];
  const dealt = end.held.map((_, seat) => (seat === end.seat ? end.sorted : (end.result?.dealt[seat] ?? [])));
  const summary = end.result?.end === "resigned" ? game.resignation : words.summary(end);
  /** @param {Reviewed} sofar */
  const parts = (sofar) => [
    end.result ? el("p", { class: "hand-ending" }, `${summary}.`) : "",
    fourHands(words, openHandOf(sofar, hand)?.dealt ?? dealt, gone),
    hindsight(sofar, hand, words) ?? "",
    el("h3", {}, now && !now.result ? "Bids and tricks so far" : "Bids and tricks"),
    handStory(words, (now ?? end).history),
  ];
  const content = el("div", { class: "hand-sheet" }, ...parts(game));
  openSheet({ title: `Hand ${hand}`, content });
  if (openHandOf(game, hand)) return;
  const later = await game.until((finding) => finding.kind === "open" && finding.hand === hand);
  if (openHandOf(later, hand)) content.replaceChildren(...parts(later));
}

/** @type {(game: Reviewed, hand: number, words: Words) => HTMLElement | null} */
function hindsight(game, hand, words) {
  const [open, { end }] = [openHandOf(game, hand), game.outline.hands[hand - 1]];
  if (end === "passed" || end === "resigned") return null;
  if (!open) {
    const isKnown = end !== null && !game.outline.unknown_seats[hand - 1].length;
    const lacking = end ? "The record does not give every tile." : "The other hands are shown once a hand is over.";
    return el("p", { class: "hindsight-note" }, isKnown ? "The coach has not reached this hand yet." : lacking);
  }
  const turns = open.turns.map((turn) => {
    const trick = momentOf({ history: words.view.history.slice(0, turn.ply - 1) }).gathered.length + 1;
    const parts = [el("b", {}, `Trick ${trick} `), el("span", {}, ...keepTilesWhole(turnInWords(turn, words)))];
    return el("li", {}, el("a", { href: game.addressOf({ hand, ply: turn.ply }) }, ...parts));
  });
  return el(
    "div",
    { class: "hindsight" },
    el("p", {}, verdictInWords(open, game.outline, words.view), " ", openPointsInWords(open, game.outline)),
    turns.length > 0 && el("ol", { "aria-label": "Where the hand turned" }, ...turns),
    el("p", { class: "hindsight-note" }, HINDSIGHT),
  );
}
