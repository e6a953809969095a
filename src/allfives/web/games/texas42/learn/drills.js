// Puts Texas 42's drills on the table: "Who takes it?" and "Which tiles may you play?"

import { el } from "../../../lib/dom.js";
import { primaryButton } from "../../../table/buttons.js";
import { pauseTaps, verdict } from "../../../table/study/answers.js";
import { trumpHeadline } from "../contract-words.js";
import { momentOf } from "../moment.js";
import { hasTrumps } from "../terms.js";
import { Asking } from "./asking.js";

/** @import {Texas42Answer as Answer, Texas42Question as Question} from "#api" */
/** @import {DrillHost, Quiz} from "../../../table/study/course.js" */
/** @import {Part} from "../study.js" */

const PLAYABLE = ["Which tiles may you play?", "Tap them all."];
const TAKER = ["Who takes it?", "Tap the winning tile."];
/** @type {Part[]} No drill is about these. */
const UNASKED = ["bid", "points", "count", "marks"];
/** @type {Part[]} */
const TRUMP = ["trump"];

/** @type {(host: DrillHost) => Quiz} */
export const quiz = (host) => ({ ask: (question, signal, level) => ask(host, question, signal, level) });

/** @type {(host: DrillHost, question: Question, signal: AbortSignal, level: number) => void} */
function ask(host, question, signal, level) {
  const { table } = host;
  const asking = new Asking(question, (answer) => explain(host, question, asking, answer));
  const [prompt, how] = asking.picks ? PLAYABLE : TAKER;
  const { trump, trick } = momentOf(question.position, true);
  const headline = `${trumpHeadline(String(trump))}${hasTrumps(String(trump)) ? "" : ": no trump"}.`;
  const leader = question.position.seats[trick[0].seat].name;
  const told = el("small", {}, el("strong", {}, headline), ` ${leader} led. ${how}`);
  table.element.classList.toggle("no-hand", !asking.picks);
  table.panel.replaceChildren(el("p", { class: "asked" }, prompt, " ", told), asking.open(signal));
  // Only the first level marks the trumps, as nothing does at a real table.
  table.showPosition(asking.position, asking.options([...UNASKED, "called", "taker", ...(level ? TRUMP : [])]));
  asking.focus(table);
  table.tell([headline, ...trick.map((step) => `${table.shown?.words.step(step)}.`), prompt].join(" "));
}

/** @type {(host: DrillHost, question: Question, asking: Asking, answer: Answer) => void} */
function explain({ table, score, next }, question, { picks }, answer) {
  score(answer.right);
  if (!answer.right) picks?.showSolution(answer.given);
  const instead = !answer.right && !picks && question.answers.find(({ right }) => right);
  table.panel.replaceChildren(verdict(answer), instead ? verdict(instead) : "", primaryButton("Next", next));
  pauseTaps(table.panel);
  table.showPosition(question.position, { hide: UNASKED, dock: picks?.dock });
  table.tell(`${answer.right ? "Right" : "No"}. ${answer.says} ${instead ? instead.says : ""}`);
}
