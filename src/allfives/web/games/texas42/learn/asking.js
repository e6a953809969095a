// What lessons and drills share: the controls for each kind of question, and the answer that they give.

import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { answerPad } from "../../../table/study/answers.js";
import { TilePicks } from "./tile-picks.js";

useStyles("games/texas42/study.css", "games/texas42/learn/learn.css");

/** @import {Texas42Answer as Answer, Texas42Question as Question} from "#api" */
/** @import {Part} from "../study.js" */

/** One question, through all of the learner's tries at it. */
export class Asking {
  #question;
  #onAnswer;
  #isOpen = false;

  /**
   * @param {Question} question
   * @param {(answer: Answer) => void} onAnswer Called once for each `open`.
   */
  constructor(question, onAnswer) {
    this.#question = question;
    this.#onAnswer = onAnswer;
    this.picks = question.ask === "pick" ? new TilePicks(question.answers) : null;
    // The seat on turn is the one that took the trick.
    this.position = question.ask === "taker" ? { ...question.position, turn: null } : question.position;
  }

  /**
   * Waits for an answer, and returns any controls for the panel.
   * @param {AbortSignal} signal
   */
  open(signal) {
    const { ask, answers } = this.#question;
    this.#isOpen = true;
    this.picks?.open();
    if (ask === "choose") return answerPad(answers, (answer) => this.#answer(answer), signal);
    const onclick = () => this.#check();
    return this.picks ? el("button", { type: "button", class: "button primary", onclick }, "Check") : "";
  }

  /**
   * The table's options until the answer.
   * @param {Part[]} hide
   * @param {boolean} [isReady] False while the plays that lead to the question are being shown.
   */
  options(hide, isReady = true) {
    const { ask } = this.#question;
    if (ask !== "taker") return { hide, dock: this.picks?.dock, interactive: isReady && ask === "move" };
    /** @param {string} tile */
    const onPick = (tile) => this.#answer(this.#question.answers.find(({ given }) => given.endsWith(tile)));
    return { hide: [...hide, "taker"], onPick: isReady ? onPick : undefined };
  }

  /** @param {import("../../../table/study/study-table.js").StudyTable} table Once it shows the question. */
  focus(table) {
    table.element.querySelector("button[data-led]")?.setAttribute("data-lead", "");
    table.refocus();
  }

  /** @param {string} move Made at the table. */
  play(move) {
    this.#answer(this.#question.answers.find(({ given }) => given === move));
  }

  #check() {
    const [mistake] = this.picks?.close() ?? [];
    if (!mistake) return this.#answer({ given: "", right: true, says: this.#question.solution ?? "" });
    const { given, right: wasWanted, says } = mistake;
    this.#answer({ given, right: false, says: wasWanted ? `You left out a tile. ${says}` : says });
  }

  /** @param {Answer | undefined} answer */
  #answer(answer) {
    if (!answer || !this.#isOpen) return;
    this.#isOpen = false;
    this.#onAnswer(answer);
  }
}
