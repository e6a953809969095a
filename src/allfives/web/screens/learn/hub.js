// The screen at /learn: a game's list of lessons, and links to its drills and its other ways to practise.

import { getChosenGame } from "../../games/chosen.js";
import { gameSwitch } from "../../games/switch.js";
import { replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { tileSvg } from "../../lib/tile.js";
import { HOME, iconLink } from "../../table/buttons.js";
import { gameHere, loadCourse, pageOf } from "./courses.js";
import { readRecord } from "./drill-choice.js";
import { loadFailure } from "./load-failure.js";
import { firstGameButton } from "./parts.js";
import { isDone, loadLessons, nextLesson, stepsDone } from "./progress.js";

/** @import {Course, Way} from "../../table/study/course.js" */
/** @import {LessonTitle} from "./progress.js" */

/** @param {HTMLElement} root */
export function show(root) {
  document.title = "Learn · All Fives";
  let wanted = gameHere(getChosenGame());
  const games = gameSwitch(wanted, (game) => {
    replaceAddress("/learn");
    showGame((wanted = game));
  });
  const body = el("div", { class: "learn-course" });
  const header = el("header", {}, iconLink("home", HOME), el("h1", {}, "Learn"), games);
  root.append(el("div", { class: "learn baize" }, header, body));
  showGame(wanted);

  /** @param {string} game */
  async function showGame(game) {
    body.replaceChildren();
    const parts = await loadCourse(game)
      .then(async (course) => hub(course, await loadLessons(course)))
      .catch((error) => [loadFailure(error)]);
    if (game === wanted) body.replaceChildren(...parts);
  }
}

/** @type {(course: Course, lessons: LessonTitle[]) => HTMLElement[]} */
function hub(course, lessons) {
  const next = nextLesson(lessons);
  const begun = lessons.some(stepsDone);
  const { level, answered, best } = readRecord(course);
  const parts = course.parts.map((title, at) => {
    const listed = lessons.filter((lesson) => lesson.variant === at > 0);
    const rows = listed.map((lesson) => lessonRow(course, lesson, lesson === next));
    return el("section", {}, el("h2", {}, title), el("ol", { class: "learn-lessons" }, ...rows));
  });
  const label = begun ? `Continue: ${next?.title}` : "Start";
  const go = next && el("a", { class: "button primary", href: pageOf(course, `/learn/${next.id}`) }, icon("play"), label);
  const done = `${lessons.filter(isDone).length} of ${lessons.length} lessons done.`;
  const note = answered ? `${course.drills.levels[level].title}, best run ${best}` : course.drills.note;
  /** @type {Way} */
  const drills = { href: pageOf(course, "/drills"), icon: course.drills.icon, title: "Drills", note };
  return [
    el("div", { class: "learn-start" }, el("p", {}, begun ? done : course.invitation), go ?? firstGameButton(course)),
    el("ul", { class: "learn-ways", "aria-label": "Practise" }, ...[drills, ...course.ways].map(practiceLink)),
    el("div", { class: "learn-parts" }, ...parts),
  ];
}

/** @type {(course: Course, lesson: LessonTitle, isNext: boolean) => HTMLElement} */
function lessonRow(course, lesson, isNext) {
  const [done, steps] = [isDone(lesson), stepsDone(lesson)];
  const state = done
    ? el("span", { class: "seal", role: "img", "aria-label": "Done" }, icon("check"))
    : steps > 0 && el("small", {}, `${steps} of ${lesson.length}`);
  const words = el("span", {}, el("strong", {}, lesson.title), " ", el("small", {}, lesson.summary));
  const link = { href: pageOf(course, `/learn/${lesson.id}`), "aria-current": isNext && "step" };
  return el("li", {}, el("a", link, tileSvg(lesson.tile), words, state));
}

/** @param {Way} way */
const practiceLink = ({ href, icon: name, title, note }) =>
  el("li", {}, el("a", { href }, icon(name), el("strong", {}, title), " ", el("small", {}, note)));
