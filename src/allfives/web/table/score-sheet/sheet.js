// The score sheet: the score hand by hand, any hand's plays and ending, and the record so far.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { openSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { reasonFor, request } from "../../net/api.js";
import { download, fileLink } from "../../net/download.js";
import { scoreByHand } from "./by-hand.js";
import { playList } from "./plays.js";

/** @import {AnyHand, AnyView} from "#api" */
/** @import {Game, Words} from "../game.js" */

/** @param {string} id */
export const fetchHands = async (id) => (await request("GET", `/api/tables/${id}/hands`)).hands;

/** @param {AnyView} view */
export function recordLink({ id }) {
  const path = `/api/tables/${id}/record`;
  const save = () => download(path, `allfives-${id}.txt`).catch((error) => toast(reasonFor(error)));
  return fileLink({ id, path, label: [icon("download"), "Download record"] }, save);
}

/** @param {import("../table.js").Table} table It shows the game as far as the table has, and gives nothing away. */
export function openScoreSheet({ shown, config }) {
  if (!shown) return;
  const { view, history, scores, result } = shown.frame;
  const game = config.gameOf(view.rules);
  const current = /** @type {AnyHand} */ ({ ...view, history, scores, result });
  const [scoresPart, handPart] = [el("div"), el("section", { class: "hand-story" })];
  const track = game.scoreTrack?.(view);
  track?.show(scores);

  /** @type {(hand: AnyHand, number: number) => void} */
  function showHand(hand, number) {
    const words = game.words({ ...view, ...hand, phase: view.phase }, shown?.state ?? { me: null });
    handPart.replaceChildren(el("h3", {}, `Hand ${number}`), ...story(game, words, hand));
    for (const [at, button] of scoresPart.querySelectorAll("button").entries()) {
      button.setAttribute("aria-pressed", String(at + 1 === number));
    }
  }

  /** @param {AnyHand[]} earlier */
  function showScores(earlier) {
    const hands = [...earlier.slice(0, view.hand_number - 1), current];
    /** @param {number} number */
    const label = (number) => {
      const onclick = () => showHand(hands[number - 1], number);
      return el("button", { type: "button", "aria-label": `Hand ${number}`, onclick }, number);
    };
    scoresPart.replaceChildren(scoreByHand(game.words(view, shown?.state ?? { me: null }), hands, { label }));
    if (hands.length > 1) scoresPart.append(el("p", { class: "aside" }, "Tap a hand to see how it went."));
    showHand(current, view.hand_number);
  }

  async function load() {
    try {
      showScores(view.hand_number === 1 ? [] : await fetchHands(view.id));
    } catch (error) {
      const again = el("button", { type: "button", class: "button", onclick: load }, "Try again");
      scoresPart.replaceChildren(el("p", { role: "alert" }, reasonFor(error)), again);
    }
    guardLastTap();
  }

  showHand(current, view.hand_number);
  load();
  const goal = el("p", { class: "aside" }, `${view.title}, ${shown.words.goal()}. ${shown.words.tally()}`);
  const record = (view.hand_number > 1 || result) && recordLink(view);
  const content = el("div", { class: "score-sheet" }, goal, track?.element, scoresPart, handPart, record);
  openSheet({ title: "Score sheet", content });
}

/** @type {(game: Game, words: Words, hand: AnyHand) => Node[]} */
function story(game, words, { history, result }) {
  const plays = (game.plays ?? playList)(words, history);
  if (!result) return [plays];
  const ending = el("p", {}, el("b", {}, `${words.ending(result)}. `), words.payout(result));
  const felt = el("div", { class: "on-felt" }, game.picture?.(words.view, words.me), game.result(words, result));
  return [ending, felt, plays];
}
