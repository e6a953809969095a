// What the puzzle screen says and shows of an All Fives position. table/study/course.js describes each member.

import { playList } from "../../../table/score-sheet/plays.js";
import { ranking } from "../analyse/ranking.js";
import { wordsForPosition } from "../words.js";
import { questionOf } from "./question.js";

/** @type {(puzzle: import("#api").Posed) => import("../../../table/study/course.js").Poser} */
export function pose(puzzle) {
  const { position } = puzzle;
  const words = wordsForPosition(position, position.seat ?? null);
  return {
    task: position.layout.length ? "Find the best play" : "Find the best lead",
    question: questionOf(puzzle, words),
    story: { title: "Plays so far", draw: () => playList(words, position.history) },
    name: (play) => play,
    figures: ({ options }, onShow) => [ranking(options, position.options, null, onShow, false)],
  };
}
