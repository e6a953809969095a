// Texas 42 as the review's screen sees it. table/study/reviewer.js describes each member.

import { el } from "../../../lib/dom.js";
import { percent } from "../../../lib/percent.js";
import { openSheet } from "../../../lib/sheet.js";
import { useStyles } from "../../../lib/styles.js";
import { sideButton } from "../../../table/buttons.js";
import { fewThatMatter } from "../few-moves.js";
import { SEATS, momentOf } from "../moment.js";
import { moveMade, moveName } from "../moves.js";
import { HAND_POINTS, capital, isNello } from "../terms.js";
import { trumpTable } from "../trump-table.js";
import { wordsFor } from "../words.js";
import { handList } from "./hand-list.js";
import { afterHand, handTool } from "./hand-sheet.js";
import { losses } from "./losses.js";
import { movePicture } from "./move-picture.js";

/** @import {Texas42Decision as Decision, Texas42Outline as Outline, Texas42Position as Position} from "#api" */
/** @typedef {import("../../../table/study/reviewer.js").Reviewer<Position, Outline, Decision>} Reviewer */

useStyles("games/texas42/study.css", "games/texas42/review/review.css");

const QUESTIONS = { bid: "Find the best bid", trump: "Find the best trump", play: "Find the best play" };

/** @type {Reviewer} */
export const reviewer = {
  move: "move",
  decimals: losses.decimals,
  luck: "the deals, and how the hidden tiles lay",
  records: {
    example: "rules: texas-42\nplayers: Ann, Bob, Cy, Di\n\nhand 1\nAnn holds: 6-6 6-5 6-3 …\nAnn: bid 31\nBob: pass …",
    realTable:
      "A record from a real table may leave out the other hands. " +
      "Write down every bid, pass and tile, and the seats whose tiles are known are graded.",
  },
  title: ({ title, options }) => `${title}, in ${options.scoring === "points" ? "points" : "marks"}`,
  caveat: () => "",
  name: (play, { options }) => moveName(play, options),
  picture: (play, { options }) => movePicture(play, options),
  wording: ({ stage, play, options }, outline) => ({
    noun: stage === "play" ? "play" : "choice",
    chosen: stage === "play" ? "Played" : "Chosen",
    did: moveMade(play, outline.options),
    question: options.some((option) => option.play === "pass") ? "Find the best bid, or pass" : QUESTIONS[stage],
  }),
  stage: stageOf,
  progress: (place, outline) => capital(stageOf(place, outline)),
  story,
  hasChoice: ({ legal }) => legal.length > 1,
  whyUngraded,
  optionFor: ({ options }, play) => options.find((option) => option.play === play || option.same?.includes(play)),
  optionNote,
  canMark: ({ stage }) => stage === "play",
  fewOptions: ({ options, play, best }) => fewThatMatter(options, [play, best]),
  detail: ({ trumps }) => (trumps?.trumps.length || trumps?.note ? trumpDetail(trumps) : null),
  offersSkip: true,
  overview: handList,
  afterHand,
  tool: handTool,
};

/** @type {Reviewer["stage"]} */
function stageOf({ hand, ply }, { hands }) {
  if (ply <= SEATS + 1) return ply <= SEATS ? "bidding" : "naming trump";
  const playing = isNello(hands[hand - 1].trump) ? SEATS - 1 : SEATS;
  return `trick ${Math.ceil((ply - SEATS - 1) / playing)}`;
}

/** @type {Reviewer["story"]} */
function story(position, me) {
  const words = wordsFor(/** @type {any} */ (position), { me });
  const [{ history, result }, { stage, contract, gathered }] = [position, momentOf(position)];
  const last = history.at(-1);
  if (!last) return `The tiles are dealt. ${words.lead()}`;
  const winner = stage === "trump" && contract?.step;
  const lines = [
    `${words.step(last)}${winner === last ? ", and won the bidding" : ""}.`,
    winner && winner !== last && `${words.actor(winner)} won the bidding.`,
    last.trick && !result && `${words.taken(gathered[gathered.length - 1])}.`,
    result && `${words.ending(result)}. ${words.payout(result)}`,
  ];
  return lines.filter(Boolean).join(" ");
}

/** @param {import("#api").TrumpTable} table The style sheet shows it where there is room, and otherwise its button. */
function trumpDetail(table) {
  const open = () => openSheet({ title: "Trumps", content: trumpTable(table, { shown: Infinity }) });
  return el("div", { class: "trump-detail" }, sideButton("list", "Trumps", open), trumpTable(table));
}

/** @type {Reviewer["whyUngraded"]} */
function whyUngraded({ history, opening }) {
  if (history.at(-1)?.stand_in) return "A stand-in made this move, so it is not graded.";
  if (opening && history.length <= opening.steps) return "The game was taken up after this move, so it is not graded.";
  return "The hand was laid down, so this move is not graded.";
}

/** @type {Reviewer["optionNote"]} What the move does for this hand, which a player can feel better than the game. */
function optionNote({ wins_hand: wins, points }, { stage, hand, seat, options }, { hands, seats, options: rules }) {
  if (wins === undefined) return "";
  if (stage === "bid") return `wins hand ${percent(wins)}`;
  const { bidder, bid } = hands[hand - 1];
  const isSettled = options.every((option) => option.wins_hand === wins) && (wins === 0 || wins === 1);
  if (isSettled && rules.scoring === "points" && Number(bid) < HAND_POINTS) return `takes about ${points}`;
  return `${seats[Number(bidder)].side === seats[seat].side ? "makes" : "sets"} it ${percent(wins)}`;
}
