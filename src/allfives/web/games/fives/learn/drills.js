// Puts All Fives' drills on the table: "What is the count?" and "Which tile scores?"

import { el } from "../../../lib/dom.js";
import { getSettings } from "../../../lib/storage/store.js";
import { useStyles } from "../../../lib/styles.js";
import { primaryButton } from "../../../table/buttons.js";
import { answerPad, pauseTaps, verdict } from "../../../table/study/answers.js";

useStyles("games/fives/learn/learn.css");

/** @import {Answer, Question} from "#api" */
/** @import {DrillHost, Quiz} from "../../../table/study/course.js" */

/** How long a right answer stays, with its layout, before the next question. */
const PRAISE_MS = { slow: 1600, normal: 1100, fast: 750 };

/** @type {(host: DrillHost) => Quiz} */
export const quiz = (host) => new CountingQuiz(host);

class CountingQuiz {
  #host;
  /** @type {{question: Question, signal: AbortSignal} | null} */
  #asked = null;

  /** @param {DrillHost} host */
  constructor(host) {
    this.#host = host;
    host.table.element.classList.add("no-seats");
  }

  /** @type {(question: Question, signal: AbortSignal) => void} */
  ask(question, signal) {
    const { table } = this.#host;
    const counting = question.ask === "count";
    const prompt = counting ? "What is the count?" : "Which tile scores?";
    const pad = counting && answerPad(question.answers, (answer) => this.#answer(answer), signal);
    this.#asked = { question, signal };
    table.element.classList.toggle("no-hand", counting);
    table.panel.replaceChildren(el("p", { class: "told" }), el("p", { class: "asked" }, prompt), pad || "");
    table.showPosition(question.position, { interactive: !counting, hideSum: true });
    table.tell(`${prompt} ${table.element.querySelector(".board-picture")?.ariaLabel}`);
  }

  /** @param {{play: string}} action */
  onPlay({ play }) {
    const answer = this.#asked?.question.answers.find(({ given }) => given === play);
    if (answer) this.#answer(answer);
  }

  /** @param {string} tile */
  onMisfit(tile) {
    const says = this.#asked?.question.misfits[tile] ?? "";
    this.#host.table.panel.firstElementChild?.replaceWith(verdict({ right: false, says }));
    this.#host.table.tell(says);
  }

  /** @param {Answer} answer */
  #answer(answer) {
    const { table, score, next } = this.#host;
    const scored = score(answer.right);
    if (!scored || !this.#asked) return;
    const { question, signal } = this.#asked;
    if (answer.right) {
      const quick = question.ask === "count" && scored.quick ? " Quick!" : "";
      this.#praise(question, { ...answer, says: answer.says + quick });
      setTimeout(() => signal.aborted || next(), PRAISE_MS[getSettings().speed]);
      return;
    }
    const better = question.ask === "play" && question.answers.find(({ right }) => right);
    const instead = better ? better.says.replace("That", better.given) : "";
    // The "Next" button takes the place of the hand.
    table.element.classList.add("no-hand");
    table.panel.replaceChildren(
      verdict(answer),
      instead && verdict({ right: true, says: instead }),
      primaryButton("Next", next),
    );
    pauseTaps(table.panel);
    table.showPosition(question.position, better ? { mark: better.given, hideSum: true } : {});
    table.tell(`${answer.says} ${instead}`);
  }

  /** @type {(question: Question, answer: Answer) => void} Shows a right answer under the layout that it is for. */
  #praise({ ask, position }, answer) {
    const { table } = this.#host;
    table.panel.firstElementChild?.replaceWith(verdict(answer));
    if (ask === "play") table.panel.querySelector(".asked")?.remove(); // its verdict needs the room
    pauseTaps(table.panel);
    table.showPosition(position, ask === "play" ? { mark: answer.given, hideSum: true } : {});
    table.tell(answer.says);
  }
}
