// Shows a position to solve: asks the question, judges each try, and ends with the reason and every play's chance.

import { gameOf } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { percent } from "../../lib/percent.js";
import { openSheet } from "../../lib/sheet.js";
import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { reasonFor, requestUnchecked } from "../../net/api.js";
import { iconButton, primaryButton, quietButton } from "../../table/buttons.js";
import { PLAY_ON, openPlayOn, playOnButton } from "../../table/play-on/play-on.js";
import { StudyTable } from "../../table/study/study-table.js";
import { keepTilesWhole } from "../../table/words.js";
import { lossInWords } from "../review/marks.js";

useStyles("screens/puzzles/puzzles.css");

/** @typedef {import("#api").Posed | import("#api").Texas42Posed} Posed */
/** @typedef {import("#api").Judged | import("#api").Texas42Judged} Judged */
/** @typedef {Setting & {api: string, pose: import("../../table/study/course.js").Pose}} Config The last two are the game's. */
/**
 * @typedef {object} Setting
 * @property {import("../../table/buttons.js").Link} back
 * @property {string} title
 * @property {(solved: boolean) => string} detail Under the title.
 * @property {string} [comment] Added to the explanation.
 * @property {() => import("../../table/buttons.js").Link} next
 * @property {() => void} [onSolved] Not called if the answer was asked for.
 * @property {HTMLElement[]} [tools]
 */

/** @type {(root: HTMLElement, puzzle: Posed, config: Config, signal: AbortSignal) => void} */
export function showSolver(root, puzzle, config, signal) {
  const solver = new Solver(puzzle, config, signal);
  root.append(solver.table.element);
  solver.ask();
}

class Solver {
  #id;
  #position;
  #config;
  #poser;
  #judging = false;

  /**
   * @param {Posed} puzzle
   * @param {Config} config
   * @param {AbortSignal} signal
   */
  constructor(puzzle, config, signal) {
    const { id, position } = puzzle;
    this.#id = id;
    this.#position = position;
    this.#config = config;
    this.table = new StudyTable({ gameOf, signal, back: config.back, onPlay: ({ play }) => this.#judge(play) });
    this.#poser = config.pose(puzzle);
    const plays = iconButton("list", this.#poser.story.title, () => this.#openStory());
    this.table.element.classList.add("solver");
    const playOn = iconButton("play", PLAY_ON, () => openPlayOn(position, gameOf));
    this.table.tools.append(playOn, plays, ...(config.tools ?? []));
  }

  /** Call it once the element is on the page. */
  ask() {
    const { task, question, aids } = this.#poser;
    const { besideTask, underQuestion } = aids?.(() => this.#openStory()) ?? {};
    const head = el("div", { class: "solver-head" }, el("h2", {}, task), besideTask);
    this.table.setTitle(this.#config.title, this.#config.detail(false));
    this.#say(head, el("p", {}, ...keepTilesWhole(question)), underQuestion ?? "");
    this.table.showPosition(this.#position, { interactive: true });
  }

  #openStory() {
    const { title, draw } = this.#poser.story;
    openSheet({ title, content: draw() });
  }

  /** @param {string | null} play Null asks for the answer. */
  async #judge(play) {
    if (this.#judging) return;
    this.#judging = true;
    try {
      /** @type {Judged} */
      const judged = await requestUnchecked("POST", `${this.#config.api}/puzzles/${this.#id}/answer`, { body: { play } });
      if (judged.right && play !== null) this.#config.onSolved?.();
      if (!this.table.element.isConnected) return;
      if (judged.solution) this.#explain(judged, judged.solution, play !== null);
      else this.#showWrong(judged);
      this.table.showPosition(judged.position, { animate: true });
    } catch (error) {
      toast(reasonFor(error));
      if (this.table.element.isConnected) this.ask();
    } finally {
      this.#judging = false;
    }
  }

  /** @param {Judged} judged */
  #showWrong({ play, loss, why_not: whyNot }) {
    const lost = `It gives up ${lossInWords(loss)} of the chance to win.`;
    const buttons = [
      primaryButton("Try again", () => this.ask()),
      quietButton("Show the answer", () => this.#judge(null)),
    ];
    this.#say(
      el("h2", { class: "wrong" }, icon("close"), `Not ${this.#poser.name(play)}`),
      el("p", {}, ...keepTilesWhole(whyNot ? `${whyNot} ${lost}` : lost)),
      el("div", { class: "solver-ways" }, ...buttons),
    );
  }

  /** @type {(judged: Judged, solution: NonNullable<Judged["solution"]>, found: boolean) => void} */
  #explain(judged, solution, found) {
    const [play, { why }] = [this.#poser.name(judged.play), solution];
    const { title, detail, comment, next } = this.#config;
    const { href, label } = next();
    this.table.setTitle(title, detail(true));
    this.#say(
      el(
        "div",
        { class: "solver-head" },
        el("h2", { class: found && "right" }, found && icon("check"), found ? `Yes, ${play}` : `Best is ${play}`),
        el("a", { class: "button primary", href, "data-lead": true }, label),
      ),
      el("p", {}, ...keepTilesWhole(comment ? `${why} ${comment}` : why)),
      ...this.#poser.figures(solution, (option) => this.#mark(option)),
      playOnButton(this.#position, gameOf),
    );
  }

  /** @param {{play: string, chance: number}} option */
  #mark({ play, chance }) {
    this.table.showPosition(this.#position, { mark: play, markNote: percent(chance, 1) });
  }

  /** @param {(HTMLElement | "")[]} parts */
  #say(...parts) {
    const { panel } = this.table;
    panel.replaceChildren(...parts);
    panel.scrollTop = 0;
    const lines = [...panel.querySelectorAll("h2, :scope > p")].map((part) => part.textContent ?? "");
    this.table.tell(lines.map((line) => line.trim().replace(/[^.?!…]$/, "$&.")).join(" "));
  }
}
