// The screen at /learn/done. It comes after the basic lessons, and again after those on variants.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { gameHere, hubOf, loadCourse, pageOf } from "./courses.js";
import { loadFailure } from "./load-failure.js";
import { firstGameButton } from "./parts.js";
import { loadLessons, nextLesson } from "./progress.js";

const FAN = ["5-0", "4-1", "5-5", "3-2", "6-4"];

/** @param {HTMLElement} root */
export function show(root) {
  document.title = "Ready to play · All Fives";
  const page = root.appendChild(el("div", { class: "learn learn-finish baize" }));
  loadCourse(gameHere())
    .then(async (course) => fill(page, course, nextLesson(await loadLessons(course))))
    .catch((error) => page.replaceWith(loadFailure(error)));
}

/**
 * @param {HTMLElement} page
 * @param {import("../../table/study/course.js").Course} course
 * @param {import("./progress.js").LessonTitle} [next]
 */
function fill(page, course, next) {
  const play = firstGameButton(course);
  const [path, onward] = next ? [`/learn/${next.id}`, `Next: ${next.title}`] : ["/drills", "Drills"];
  const rest = next?.variant ? course.basicsDone : "Some lessons are left.";
  page.append(
    el("div", { class: "learn-fan" }, ...FAN.map((tile) => tileSvg(tile))),
    el(
      "div",
      { class: "learn-last" },
      el("h1", {}, "Ready to play"),
      el("p", {}, next ? rest : "You have finished every lesson."),
      play,
      el("a", { class: "button quiet", href: pageOf(course, path) }, onward),
      el("a", { class: "button quiet", href: hubOf(course) }, "All lessons"),
    ),
  );
  play.focus();
}
