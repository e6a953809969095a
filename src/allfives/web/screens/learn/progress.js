// Loads a game's list of lessons, and remembers how many steps of each this browser has done.

import { idFor } from "../../lib/storage/store.js";
import { VersionedStore } from "../../lib/storage/versioned-store.js";
import { requestUnchecked } from "../../net/api.js";

/** @import {Course} from "../../table/study/course.js" */
/** @typedef {import("#api").LessonTitle & {key: string}} LessonTitle Stored under `key`. */

const steps = new VersionedStore("lesson");

/** @type {(course: Course) => Promise<LessonTitle[]>} */
export async function loadLessons({ api, game }) {
  /** @type {import("#api").LessonTitle[]} */
  const lessons = await requestUnchecked("GET", `${api}/lessons`);
  return lessons.map((lesson) => ({ ...lesson, key: `${idFor(game)}:${lesson.id}` }));
}

/** @param {LessonTitle} lesson */
export function stepsDone({ key, length }) {
  const stored = steps.read(key);
  return Number.isInteger(stored) && stored > 0 ? Math.min(stored, length) : 0;
}

/** @type {(lesson: LessonTitle, done: number) => void} Never lowers the count, so a lesson can be repeated. */
export function saveSteps(lesson, done) {
  if (done > stepsDone(lesson)) steps.write(done, lesson.key);
}

/** @param {LessonTitle} lesson */
export const isDone = (lesson) => stepsDone(lesson) === lesson.length;

/**
 * The first lesson that is not done. One that the learner has gone past, such as a new one, waits until the end.
 * @param {LessonTitle[]} lessons
 */
export function nextLesson(lessons) {
  const left = lessons.filter((lesson) => !isDone(lesson));
  const isPassed = (/** @type {LessonTitle} */ lesson) => {
    const following = lessons[lessons.indexOf(lesson) + 1];
    return following && stepsDone(following) > 0 && stepsDone(lesson) === 0;
  };
  return left.find((lesson) => !isPassed(lesson)) ?? left.at(0);
}
