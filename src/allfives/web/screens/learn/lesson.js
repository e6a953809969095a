// The screen at /learn/{id}: one lesson, a step at a time, on the real table.

import { gameOf } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { useStyles } from "../../lib/styles.js";
import { requestUnchecked } from "../../net/api.js";
import { LEARN, primaryButton } from "../../table/buttons.js";
import { Lesson } from "../../table/study/lesson.js";
import { gameHere, hubOf, loadCourse, pageOf, withTable } from "./courses.js";
import { loadFailure } from "./load-failure.js";
import { isDone, loadLessons, saveSteps, stepsDone } from "./progress.js";

useStyles("table/study/answers.css", "screens/learn/learn.css");

/** @import {LessonTitle} from "./progress.js" */

/** @type {import("../../lib/router.js").Show} */
export async function show(root, { id }, signal) {
  const place = root.appendChild(el("div", { class: "baize" }));
  const loaded = await load(id, signal).catch((error) => place.replaceWith(loadFailure(error)));
  if (!loaded || signal.aborted) return;
  const { course, lessons, content, teach } = loaded;
  const at = lessons.findIndex((each) => each.id === id);
  const info = lessons[at];
  const lesson = new Lesson(teach, content, {
    gameOf,
    signal,
    back: { ...LEARN, href: hubOf(course) },
    start: isDone(info) ? 0 : stepsDone(info),
    onDone: (steps) => saveSteps(info, steps),
    onward() {
      const [label, path] = wayOn(info, lessons[at + 1]);
      return primaryButton(label, () => navigate(pageOf(course, path)));
    },
  });
  lesson.table.setTitle(info.title, info.summary);
  place.replaceWith(lesson.table.element);
  lesson.ask();
}

/**
 * If there is no such lesson, it goes to the list of them and gives null.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function load(id, signal) {
  const course = await loadCourse(gameHere());
  const asking = requestUnchecked("GET", `${course.api}/lessons/${id}`).catch((error) => {
    if (error.status !== 404) throw error;
    if (!signal.aborted) navigate(hubOf(course), { replace: true });
  });
  const [lessons, content, code] = await Promise.all([loadLessons(course), asking, withTable(course, course.loadLesson())]);
  return content ? { course, lessons, content, teach: code.teach } : null;
}

/** @type {(lesson: LessonTitle, next?: LessonTitle) => [label: string, path: string]} */
const wayOn = ({ variant }, next) =>
  next?.variant === variant ? [`Next: ${next.title}`, `/learn/${next.id}`] : ["Finish", "/learn/done"];
