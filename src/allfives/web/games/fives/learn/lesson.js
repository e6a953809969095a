// Puts the steps of an All Fives lesson on the table.

import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { answerPad } from "../../../table/study/answers.js";
import { faceUp } from "../tiles-left.js";
import { EndFinder } from "./end-finder.js";

useStyles("games/fives/learn/learn.css");

/** @import {Answer, LessonStep as Step} from "#api" */

const DRAW = "Nothing of yours fits, so draw: tap the boneyard, the pile at the left.";
const DRAW_AGAIN = "That one does not fit either. Draw until one does.";

/** @param {Step} step Whether it is answered with a tile, and not with a number. */
const isPlayed = ({ ask }) => ask === "play" || ask === "claim";

/** @type {import("../../../table/study/course.js").Teach} */
export const teach = (lesson, content) => new Teacher(lesson, content);

class Teacher {
  #lesson;
  #counts;
  #step;
  #drawn = 0;
  /** Ends at the first answer, which marks the ends. */
  #finding = new AbortController();

  /**
   * @param {import("../../../table/study/lesson.js").Lesson} lesson
   * @param {import("#api").Lesson} content
   */
  constructor(lesson, { counts, steps }) {
    this.#lesson = lesson;
    this.#counts = counts;
    this.#step = steps[0];
    lesson.table.element.classList.toggle("no-seats", !counts);
    lesson.table.element.classList.toggle("no-count", !counts);
  }

  /** @type {(step: Step, again: boolean, signal: AbortSignal) => Promise<void>} Asked again, the ends are marked. */
  async ask(step, again, signal) {
    const { table } = this.#lesson;
    if (step !== this.#step) this.#drawn = 0;
    this.#step = step;
    const drawing = this.#drawn < step.before_draws.length;
    const position = step.before_draws[this.#drawn] ?? step.position;
    const prompt = drawing ? (this.#drawn ? DRAW_AGAIN : DRAW) : step.prompt;
    const options = {
      interactive: isPlayed(step),
      drawing,
      claims: step.ask === "claim",
      hideSum: !this.#counts || !(step.help === "shown" || step.ask === "payout"),
      keepMarks: again && this.#counts,
    };
    const finding = (this.#finding = new AbortController());
    signal.addEventListener("abort", () => finding.abort());
    table.element.classList.toggle("no-hand", !isPlayed(step));
    const pad = !isPlayed(step) && answerPad(step.answers, (answer) => this.#answer(answer), signal);
    table.panel.replaceChildren(el("p", { class: "asked" }, prompt), handsOf(step), pad || "");
    table.tell(prompt);
    if (again) this.#lesson.jumpTo(position, options);
    else await this.#lesson.goTo(position, options, { hideSum: options.hideSum });
    if (pad && step.tiles.length && !finding.signal.aborted) new EndFinder(table, step, pad, finding.signal);
  }

  /** @param {{play: string, claim?: number}} action */
  onPlay({ play, claim = 0 }) {
    const given = this.#step.ask === "claim" ? `${play} for ${claim}` : play;
    const answer = this.#step.answers.find((each) => each.given === given);
    if (answer) this.#answer(answer);
  }

  onDraw() {
    this.#drawn += 1;
    this.#lesson.ask();
  }

  /** @param {Answer} answer */
  #answer(answer) {
    const [lesson, step] = [this.#lesson, this.#step];
    this.#finding.abort();
    if (answer.right || isPlayed(step)) {
      const options = { hideSum: !this.#counts };
      lesson.conclude(answer, handsOf(step));
      lesson.goTo(answer.after ?? step.position, options, options);
      return;
    }
    lesson.correct(answer);
    if (step.ask === "count") lesson.table.showPosition(step.position, { hideSum: true, keepMarks: true });
  }
}

/** @param {Step} step To draw the hands that it shows face up, if any. */
function handsOf({ face_up }) {
  const held = face_up.map((hand) => ({ ...hand, name: el("span", { class: "name" }, hand.name) }));
  return held.length ? faceUp(held.map((hand) => ({ ...hand, use: "added" }))) : "";
}
