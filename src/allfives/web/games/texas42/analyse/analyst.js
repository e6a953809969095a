// Texas 42 on the Analyse screen. table/analyse/analyst.js describes each member.

import { useStyles } from "../../../lib/styles.js";
import { moveNoun } from "../moves.js";
import { trumpTable } from "../trump-table.js";
import { Editor } from "./editor.js";
import { blank, gameInWords, questionOf } from "./entry.js";
import { links } from "./link.js";
import { ranking } from "./ranking.js";

/** @import {Texas42Advice, Texas42Position} from "#api" */
/** @import {Analyst} from "../../../table/analyse/analyst.js" */

useStyles("games/texas42/study.css", "games/texas42/analyse/answer.css");

const QUESTIONS = {
  bid: ["What would you bid?", "Tap a bid, or Pass."],
  trump: ["What would you name?", "Tap a trump."],
  play: ["What would you play?", "Tap a tile to play it."],
};

/** @param {Texas42Position} position A choice of bid or trump is not pointed out, since its buttons need the felt. */
const marks = ({ stage }) => stage === "play";

/** @type {Analyst<import("./entry.js").Entry, Texas42Position, Texas42Advice>} */
export const analyst = {
  links,
  blank,
  questionOf,
  gameInWords,
  editor: (edits, onDone, signal) => new Editor(edits, onDone, signal),
  noun: ({ stage }) => stage ?? "play",
  question({ scores }, { stage }) {
    const [title, words] = QUESTIONS[stage ?? "play"];
    return [title, `Your side has ${scores[0]}, and theirs ${scores[1]}. ${words}`];
  },
  nameOf: ({ options }, play) => moveNoun(play, options),
  isSame: (_, option, play) => [option.play, ...(option.same ?? [])].includes(play),
  marks,
  feltOptions: (position) => (marks(position) ? {} : { hide: ["notice"] }),
  ranking: ({ options, position, trumps }, picked, onShow) => [
    ...(trumps ? [trumpTable(trumps, { isBrief: true })] : []),
    ranking(options, position.options, picked, marks(position) ? onShow : null),
  ],
};
