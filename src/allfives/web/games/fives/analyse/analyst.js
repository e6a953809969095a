// All Fives on the Analyse screen. table/analyse/analyst.js describes each member.

import { either } from "../../../table/words.js";
import { resolvePlay } from "../plays.js";
import { gameInWords } from "./details.js";
import { Editor } from "./editor.js";
import { blank, questionOf } from "./entry.js";
import { linkTo, readLink } from "./link.js";
import { ranking } from "./ranking.js";

/** @import {Advice, Position} from "#api" */

const SUITS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes"];

/** @type {import("../../../table/analyse/analyst.js").Analyst<import("./entry.js").Entry, Position, Advice>} */
export const analyst = {
  links: { memory: "analyse-edits", linkTo, readLink },
  blank,
  questionOf,
  gameInWords,
  editor: (edits, onDone, signal) => new Editor(edits, onDone, signal),
  noun: () => "play",
  question({ lacks }, { seats, options }) {
    const known = lacks.map((suits, other) =>
      suits.length ? `${seats[other + 1].name} has no ${either.format(suits.map((suit) => SUITS[suit]))}. ` : "",
    );
    const partner = options.teams === "yes" ? `${seats[2].name} is your partner. ` : "";
    return ["What would you play?", `${partner}${known.join("")}Tap a tile to play it.`];
  },
  nameOf: (_, play) => play,
  isSame: (position, option, play) => Boolean(resolvePlay(position, play)?.plays.includes(option.play)),
  marks: () => true,
  ranking: ({ options, position }, picked, onShow) => [ranking(options, position.options, picked, onShow)],
};
