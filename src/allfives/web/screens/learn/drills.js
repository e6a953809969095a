// The screen at /drills: one quick question after another, without end.

import { gameOf } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { getSettings } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { reasonFor } from "../../net/api.js";
import { LEARN, primaryButton } from "../../table/buttons.js";
import { bump } from "../../table/pacing/motion.js";
import { playSound } from "../../table/pacing/sound.js";
import { verdict } from "../../table/study/answers.js";
import { StudyTable } from "../../table/study/study-table.js";
import { gameHere, hubOf, loadCourse, withTable } from "./courses.js";
import { FULL, afterAnswer, isQuick, nextDrill, readRecord, saveRecord } from "./drill-choice.js";
import { DrillQueue } from "./drill-queue.js";
import { loadFailure } from "./load-failure.js";

useStyles("table/study/answers.css", "screens/learn/learn.css");

/** @import {Course, DrillHost, Quiz} from "../../table/study/course.js" */

/** @type {import("../../lib/router.js").Show} */
export async function show(root, _, signal) {
  const place = root.appendChild(el("div", { class: "baize" }));
  const loaded = await loadCourse(gameHere())
    .then(async (course) => ({ course, code: await withTable(course, course.drills.load()) }))
    .catch((error) => place.replaceWith(loadFailure(error)));
  if (!loaded || signal.aborted) return;
  const drills = new Drills(loaded.course, loaded.code.quiz, signal);
  place.replaceWith(drills.element);
  drills.next();
}

class Drills {
  #course;
  #queue;
  #table;
  #quiz;
  #gauge = el("progress", { max: FULL, "aria-label": "Towards the next level" });
  #run = el("strong");
  #asking = new AbortController();
  /** @type {{drill: import("./drill-choice.js").Drill, since: number} | null} The question that awaits an answer. */
  #current = null;

  /**
   * @param {Course} course
   * @param {(host: DrillHost) => Quiz} quiz
   * @param {AbortSignal} signal
   */
  constructor(course, quiz, signal) {
    signal.addEventListener("abort", () => this.#asking.abort());
    this.#course = course;
    this.#queue = new DrillQueue(course);
    this.#table = new StudyTable({
      gameOf,
      signal,
      back: { ...LEARN, href: hubOf(course) },
      onPlay: (action) => this.#quiz.onPlay?.(action),
      onMisfit: (tile) => this.#quiz.onMisfit?.(tile),
    });
    this.element = this.#table.element;
    this.element.classList.add("learning", "drilling");
    this.#table.tools.append(this.#gauge, el("span", { class: "run" }, this.#run, " ", el("small", {}, "in a row")));
    this.#quiz = quiz({ table: this.#table, score: (right) => this.#score(right), next: () => this.next() });
  }

  async next() {
    const record = readRecord(this.#course);
    const drill = nextDrill(this.#course.drills, record);
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    this.#showRecord(record);
    const taken = this.#queue.take(drill);
    this.#queue.fill(record.level);
    const question = await taken.catch((error) => (signal.aborted ? undefined : this.#explainFailure(error)));
    if (!question || signal.aborted) return;
    guardLastTap();
    this.#current = { drill, since: performance.now() };
    this.#quiz.ask(question, signal, drill.level);
  }

  /** @type {DrillHost["score"]} */
  #score(right) {
    if (!this.#current) return null;
    const [{ drill, since }, plan] = [this.#current, this.#course.drills];
    const seconds = (performance.now() - since) / 1000;
    const before = readRecord(this.#course);
    const record = afterAnswer(plan, before, drill, { right, seconds });
    this.#current = null;
    saveRecord(this.#course, record);
    if (getSettings().sound) playSound(record.level > before.level ? "win" : right ? "score" : "pass");
    this.#showRecord(record);
    if (record.level > before.level) this.#table.say(`New level: ${plan.levels[record.level].title}!`);
    if (right) bump(this.#run);
    return { quick: isQuick(plan, drill, seconds) };
  }

  /** @param {import("./drill-choice.js").DrillRecord} record */
  #showRecord({ level, gauge, run }) {
    const { levels } = this.#course.drills;
    this.#table.setTitle(levels[level].title, `Drills · level ${level + 1} of ${levels.length}`);
    this.#gauge.value = gauge;
    this.#run.textContent = String(run);
  }

  /** @param {unknown} error */
  #explainFailure(error) {
    if (!this.#table.shown) return this.element.replaceWith(loadFailure(error));
    const says = reasonFor(error);
    this.element.classList.add("no-hand");
    this.#table.panel.replaceChildren(verdict({ right: false, says }), primaryButton("Try again", () => this.next()));
    this.#table.tell(says);
    this.#table.refocus();
  }
}
