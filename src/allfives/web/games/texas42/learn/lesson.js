// Puts the steps of a Texas 42 lesson on the table.

import { el } from "../../../lib/dom.js";
import { unbroken } from "../../../table/study/answers.js";
import { momentOf } from "../moment.js";
import { Asking } from "./asking.js";

/** @import {Texas42Answer as Answer, Texas42LessonStep as Step} from "#api" */

/** @type {import("../../../table/study/course.js").Teach} */
export const teach = (lesson) => new Teacher(lesson);

class Teacher {
  #lesson;
  /** @type {Asking | null} */
  #asking = null;

  /** @param {import("../../../table/study/lesson.js").Lesson} lesson */
  constructor(lesson) {
    this.#lesson = lesson;
  }

  /** @type {(step: Step, again: boolean, signal: AbortSignal) => Promise<void>} */
  async ask(step, again, signal) {
    const { table } = this.#lesson;
    const asking = (again && this.#asking) || new Asking(step, (answer) => this.#answer(step, asking, answer));
    const hide = [...step.untaught, ...step.withholds];
    this.#asking = asking;
    table.element.classList.toggle("no-hand", step.ask === "taker");
    table.panel.replaceChildren(promptOf(step), asking.open(signal));
    table.tell(step.prompt);
    if (again) this.#lesson.jumpTo(asking.position, asking.options(hide));
    else await this.#lesson.goTo(asking.position, asking.options(hide), asking.options(hide, false), startOf(step));
    asking.focus(table);
  }

  /** @param {{play: string}} action */
  onPlay({ play }) {
    this.#asking?.play(play);
  }

  /** @type {(step: Step, asking: Asking, answer: Answer) => Promise<void>} The reason waits for the trick's end. */
  async #answer(step, asking, answer) {
    const lesson = this.#lesson;
    const hide = answer.right ? step.untaught : [...step.untaught, ...step.withholds];
    const options = { hide, dock: asking.picks?.dock };
    if (answer.after) await lesson.goTo(answer.after, options, options);
    else if (answer.right) lesson.jumpTo(step.position, options);
    else lesson.jumpTo(asking.position, { ...asking.options(hide, false), mark: tileOf(step, answer) });
    lesson.conclude(answer);
    lesson.table.refocus();
  }
}

/** @param {Step} step What the learner must do is bold: all from its question on, or else its last sentence. */
function promptOf({ prompt }) {
  const question = prompt.indexOf("?");
  const end = prompt.lastIndexOf(". ", question < 0 ? prompt.length : question);
  const [taught, task] = end < 0 ? ["", prompt] : [prompt.slice(0, end + 2), prompt.slice(end + 2)];
  return el("p", { class: "asked" }, ...unbroken(taught), el("strong", {}, ...unbroken(task)));
}

/** @param {Step} step Gives how much of its history is over before the trick on the felt, or the bidding, begins. */
function startOf({ position }) {
  const { stage, trick } = momentOf(position, true);
  return stage === "bid" ? 0 : position.history.length - trick.length;
}

/** @type {(step: Step, answer: Answer) => string | undefined} The tile of the trick that was wrongly said to take it. */
const tileOf = ({ ask }, { given }) => (ask === "taker" ? given.split(" ")[1] : undefined);
