// One lesson of any game at the table: which step it is at, the verdict on each answer, and the way on.

import { el } from "../../lib/dom.js";
import { primaryButton } from "../buttons.js";
import { pauseTaps, verdict } from "./answers.js";
import { StudyTable } from "./study-table.js";

/** @import {Verdict} from "./answers.js" */
/** @import {AnyPosition, Options} from "./study-table.js" */
/**
 * @typedef {object} Config
 * @property {import("../game.js").GameOf} gameOf
 * @property {import("../buttons.js").Link} back
 * @property {AbortSignal} signal
 * @property {number} start The step to begin at.
 * @property {(steps: number) => void} onDone Called with the number of steps that are done, as each is.
 * @property {() => HTMLElement} onward Makes the button that follows the last step.
 */

export class Lesson {
  #config;
  #steps;
  #teacher;
  #at;
  /** @type {AnyPosition | null} */
  #position = null;
  #asking = new AbortController();

  /**
   * @param {import("./course.js").Teach} teach
   * @param {{steps: {misfits: Record<string, string>}[]}} content
   * @param {Config} config
   */
  constructor(teach, content, config) {
    const { gameOf, back, signal, start } = (this.#config = config);
    signal.addEventListener("abort", () => this.#asking.abort());
    this.#steps = content.steps;
    this.#at = start;
    this.table = new StudyTable({
      gameOf,
      signal,
      back,
      onPlay: (action) => this.#teacher.onPlay(action),
      onMisfit: (tile) => this.#explainMisfit(tile),
      onDraw: () => this.#teacher.onDraw?.(),
    });
    this.table.element.classList.add("learning");
    this.#teacher = teach(this, content);
  }

  /** Asks the current step's question. `again` follows a wrong answer. */
  ask(again = false) {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.#showProgress(this.#at);
    this.#teacher.ask(this.#steps[this.#at], again, this.#asking.signal);
  }

  /** @type {(position: AnyPosition, options: Options) => void} */
  jumpTo(position, options) {
    this.table.showPosition((this.#position = position), options);
  }

  /**
   * Shows a position. If it follows from the one on show, the plays between are shown too, as in a real hand.
   * @param {AnyPosition} position
   * @param {Options} options For when it has been reached.
   * @param {Options} meanwhile For the plays on the way.
   * @param {number} [from] If it does not follow, it is played out from this many steps of its history.
   */
  async goTo(position, options, meanwhile, from) {
    const stepsOf = (/** @type {AnyPosition} */ { history }) =>
      history.map((step) => ("play" in step ? step.play : step.action));
    const [before, after] = [this.#position && stepsOf(this.#position), stepsOf(position)];
    const goesOn = before && !this.#position?.result && before.every((step, index) => step === after[index]);
    if (!goesOn && from === undefined) return this.jumpTo(position, options);
    await this.table.playTo((this.#position = position), options, meanwhile, goesOn ? undefined : from);
  }

  /** @param {Verdict} answer A wrong one. Its reason takes the question's place, and the other answers stay. */
  correct(answer) {
    for (const words of this.table.panel.querySelectorAll(".told, .asked")) words.remove();
    this.table.panel.prepend(verdict(answer));
    this.#tell(answer);
  }

  /**
   * Ends the asking, with a button to the next step or to another try.
   * @param {Verdict} answer
   * @param {Node | string} [picture] Goes under the reason.
   */
  conclude(answer, picture = "") {
    const button = answer.right ? this.#nextButton() : primaryButton("Try again", () => this.ask(true));
    this.table.panel.replaceChildren(verdict(answer), picture, button);
    pauseTaps(this.table.panel);
    if (answer.right) {
      this.#config.onDone(this.#at + 1);
      this.#showProgress(this.#at + 1);
    }
    this.#tell(answer);
  }

  /** @param {Verdict} answer */
  #tell({ right, says }) {
    this.table.tell(`${right ? "Right" : "Not yet"}. ${says}`);
  }

  #nextButton() {
    if (this.#at + 1 === this.#steps.length) return this.#config.onward();
    return primaryButton("Next", () => {
      this.#at += 1;
      this.ask();
    });
  }

  /** @param {string} tile */
  #explainMisfit(tile) {
    const says = this.#steps[this.#at].misfits[tile];
    if (!says) return;
    this.table.panel.querySelector(".told")?.remove();
    this.table.panel.append(verdict({ right: false, says }));
    this.table.tell(says);
  }

  /** @param {number} done */
  #showProgress(done) {
    const pips = this.#steps.map((_, index) => el("i", { class: index < done ? "done" : index === this.#at && "now" }));
    const label = `Step ${this.#at + 1} of ${this.#steps.length}`;
    this.table.tools.replaceChildren(el("span", { class: "step-pips", role: "img", "aria-label": label }, ...pips));
  }
}
