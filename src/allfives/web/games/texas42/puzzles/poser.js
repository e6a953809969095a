// What the puzzle screen says and shows of a Texas 42 position. table/study/course.js describes each member.

import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { ranking } from "../analyse/ranking.js";
import { momentOf } from "../moment.js";
import { moveNoun } from "../moves.js";
import { handStory } from "../tricks.js";
import { trumpTable } from "../trump-table.js";
import { wordsFor } from "../words.js";
import { earlierTricks } from "./earlier-tricks.js";
import { questionOf } from "./question.js";

/** @import {Texas42Posed, Texas42Solution, Texas42View} from "#api" */

useStyles("games/texas42/study.css", "games/texas42/puzzles/puzzles.css");

/** @type {(puzzle: Texas42Posed) => import("../../../table/study/course.js").Poser} */
export function pose(puzzle) {
  const { position } = puzzle;
  const words = wordsFor(/** @type {Texas42View} */ (/** @type {unknown} */ (position)), { me: position.seat ?? null });
  const moment = momentOf(position);
  const { stage, trick, gathered } = moment;
  const tasks = { bid: "Bid, or pass?", trump: "Name trump", play: `Find the best ${trick.length ? "play" : "lead"}` };
  return {
    task: tasks[/** @type {keyof tasks} */ (stage)],
    question: questionOf(puzzle, words),
    story: { title: "Bids and tricks", draw: () => handStory(words, position.history) },
    aids(onclick) {
      if (!gathered.length) return {};
      const button = el("button", { type: "button", class: "button quiet see-tricks", onclick }, "Tricks");
      return { besideTask: button, underQuestion: earlierTricks(words, moment) };
    },
    name: (play) => moveNoun(play, position.options),
    figures(/** @type {Texas42Solution} */ { options, trumps }, onShow) {
      const chances = ranking(options, position.options, null, onShow, false);
      return trumps ? [trumpTable(trumps, { shown: stage === "bid" ? 1 : 2 }), chances] : [chances];
    },
  };
}
