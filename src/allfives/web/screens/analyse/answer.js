// Shows a position with the coach's answer. If the link hides that, the visitor first picks a play of their own.

import { gameOf } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { percent } from "../../lib/percent.js";
import { recall, remember } from "../../lib/storage/tab-memory.js";
import { useStyles } from "../../lib/styles.js";
import { reasonFor } from "../../net/api.js";
import { askAdvice } from "../../table/analyse/ask.js";
import { SHARE, openShare } from "../../table/analyse/share.js";
import { HOME, iconButton, primaryButton, quietButton } from "../../table/buttons.js";
import { playOnButton } from "../../table/play-on/play-on.js";
import { StudyTable } from "../../table/study/study-table.js";
import { keepTilesWhole } from "../../table/words.js";
import { isAsGood } from "../review/marks.js";

/** @import {Option} from "#api" */
/** @import {Parts} from "../../games/parts.js" */
/** @import {Advice} from "../../table/analyse/ask.js" */

useStyles("table/analyse/analyse.css", "screens/analyse/answer.css");

const MEMORY = "analyse-try";

export class Answer {
  #analyst;
  #noun;
  #entry;
  #position;
  #signal;
  #hides;

  /**
   * @param {Parts["analyst"]} analyst
   * @param {unknown} entry
   * @param {Advice["position"]} position
   * @param {boolean} hides Whether the answer waits until a play has been picked.
   * @param {AbortSignal} signal
   */
  constructor(analyst, entry, position, hides, signal) {
    this.#analyst = analyst;
    this.#noun = analyst.noun(position);
    this.#entry = entry;
    this.#position = position;
    this.#hides = hides;
    this.#signal = signal;
    const back = hides ? HOME : { href: this.#linkTo("edit"), label: "Edit the position" };
    this.table = new StudyTable({ gameOf, signal, back, onPlay: ({ play }) => this.#reach("picked", play) });
    this.table.element.classList.add("analyse-answer");
    this.table.tools.append(iconButton("share", SHARE, () => openShare((show) => this.#linkTo(show))));
    this.table.setTitle("Analyse", analyst.gameInWords(entry));
  }

  /** Call it once the element is on the page. */
  start() {
    const [link, stage, play] = recall(MEMORY).split("\n");
    const isTried = link === this.#linkTo("try");
    if (!this.#hides) this.#reach("ranked", "");
    else if (isTried && (stage === "picked" || stage === "ranked")) this.#reach(stage, play);
    else this.#ask();
  }

  /** @param {import("../../table/analyse/link.js").Show} show */
  #linkTo(show) {
    return this.#analyst.links.linkTo(this.#entry, show);
  }

  #ask() {
    remember(MEMORY, "");
    const [title, words] = this.#analyst.question(this.#entry, this.#position);
    const skip = quietButton("Show the answer", () => this.#reach("ranked", ""));
    this.#say(title, el("p", {}, words), ways(skip));
    this.table.showPosition(this.#position, { interactive: true });
  }

  /** @type {(stage: "picked" | "ranked", play: string) => Promise<void>} `play` is the visitor's pick, or "". */
  async #reach(stage, play) {
    if (this.#hides) remember(MEMORY, [this.#linkTo("try"), stage, play].join("\n"));
    const status = el("p", { role: "status" });
    const weighing = `Weighing the ${this.#noun}s`;
    this.#say(`${weighing}…`, status, el("progress", { "aria-label": weighing }));
    this.#mark({ play });
    try {
      const question = this.#analyst.questionOf(this.#entry);
      const advice = await askAdvice(question, (reason) => (status.textContent = reason), this.#signal);
      if (this.#signal.aborted) return;
      const picked = advice.options.find((option) => this.#analyst.isSame(this.#position, option, play)) ?? null;
      if (stage === "picked" && picked) this.#compare(advice, picked);
      else this.#rank(advice, picked);
    } catch (error) {
      const again = primaryButton("Try again", () => this.#reach(stage, play));
      this.#say("No answer yet", el("p", {}, reasonFor(error)), ways(again));
      this.table.render();
    }
  }

  /** @type {(advice: Advice, picked: Option) => void} It does not name the best play, so that another can be tried. */
  #compare({ options }, picked) {
    const [best] = options;
    const isRight = isAsGood(best, picked);
    const title = picked === best ? `That’s the best ${this.#noun}` : isRight ? "As good as the best" : "There is better";
    const name = this.#analyst.nameOf(this.#position, picked.play).replace(/^./, (first) => first.toUpperCase());
    const chance = `${name} wins the game ${percent(picked.chance, 1)} of the time.`;
    const most = picked === best ? "" : ` The best ${this.#noun} wins it ${percent(best.chance, 1)} of the time.`;
    const see = primaryButton("See the ranking", () => this.#reach("ranked", picked.play));
    const again = !isRight && quietButton("Try again", () => this.#ask());
    const mark = icon(isRight ? "check" : "close");
    this.#say([title, mark], el("p", {}, ...keepTilesWhole(chance + most)), ways(see, again));
    this.#mark(picked);
  }

  /** @type {(advice: Advice, picked: Option | null) => void} */
  #rank(advice, picked) {
    const { options, why } = advice;
    const best = this.#analyst.nameOf(this.#position, options[0].play);
    const only = options[0].same?.length ? `Your ${this.#noun}s are all equal` : `The only ${this.#noun} is ${best}`;
    const title = options.length > 1 ? `Best is ${best}` : only;
    const edit = el("a", { class: "button quiet", href: this.#linkTo("edit") }, "Edit the position");
    const list = this.#analyst.ranking(advice, picked, (option) => this.#mark(option));
    this.#say(title, el("p", {}, ...keepTilesWhole(why)), ...list, ways(this.#hides && edit));
    this.table.panel.firstElementChild?.append(playOnButton(this.#position, gameOf));
    this.table.refocus();
  }

  /** @param {{play: string}} option */
  #mark({ play }) {
    const mark = this.#analyst.marks(this.#position) ? play : null;
    this.table.showPosition(this.#position, { ...this.#analyst.feltOptions?.(this.#position), mark });
  }

  /** @type {(head: string | [title: string, mark: Node], ...parts: HTMLElement[]) => void} */
  #say(head, ...parts) {
    const [title, mark] = typeof head === "string" ? [head] : head;
    const { panel } = this.table;
    const heading = el("h2", {}, mark, el("span", {}, ...keepTilesWhole(title)));
    panel.replaceChildren(el("div", { class: "analyse-head" }, heading), ...parts);
    panel.scrollTop = 0;
    this.table.tell(`${title.replace(/[^?…]$/, "$&.")} ${parts[0].textContent}`);
  }
}

/** @type {(...buttons: import("../../lib/dom.js").Child[]) => HTMLElement} */
const ways = (...buttons) => el("div", { class: "analyse-ways" }, ...buttons);
