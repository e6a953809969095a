// What any game's lessons and drills put in the panel: a row of answers to choose from, and the verdict on one.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { useStyles } from "../../lib/styles.js";

useStyles("table/study/answers.css");

/** @typedef {{right: boolean, says: string}} Verdict */

const PAUSE_MS = 700;

/** @type {(text: string, pattern: RegExp, wrap: (found: string) => Node) => (string | Node)[]} */
const wrapped = (text, pattern, wrap) => text.split(pattern).map((part, at) => (at % 2 ? wrap(part) : part));

/** @param {string} text To split into nodes, so that each sum is bold, and no sum or tile's name breaks over a line. */
export const unbroken = (text) =>
  wrapped(text, /(\d+(?: [+−=→] \d+)+)/, (sum) => el("b", { class: "sum-told" }, sum)).flatMap((part) =>
    typeof part === "string" ? wrapped(part, /(\d-\d)/, (tile) => el("span", { class: "tile-name" }, tile)) : part,
  );

/** @param {Verdict} answer */
export function verdict({ right, says }) {
  const mark = el("span", { class: "seal" }, icon(right ? "check" : "close"));
  return el("p", { class: right ? "told right" : "told wrong" }, mark, el("span", {}, ...unbroken(says)));
}

/**
 * Makes a panel's buttons ignore taps and keys for a moment, when an answer has just put new ones under the finger.
 * This is longer and wider than the guard on every screen, since a tap too many would take the explanation away.
 * @param {HTMLElement} panel
 */
export function pauseTaps(panel) {
  const ignore = (/** @type {Event} */ event) => event.stopPropagation();
  panel.addEventListener("click", ignore, { capture: true });
  panel.classList.add("is-paused");
  setTimeout(() => {
    panel.removeEventListener("click", ignore, { capture: true });
    panel.classList.remove("is-paused");
  }, PAUSE_MS);
}

/**
 * A button for each answer. Arrow keys move between them, and typing a number presses its button.
 * @template {{given: string, right: boolean}} A
 * @param {A[]} answers
 * @param {(answer: A) => void} onPick
 * @param {AbortSignal} signal Ends the listening for keys.
 */
export function answerPad(answers, onPick, signal) {
  const buttons = answers.map((answer, index) => {
    const button = el("button", { type: "button", "data-lead": index === 0 }, answer.given);
    button.addEventListener("click", () => {
      if (button.ariaDisabled) return;
      if (!answer.right) button.ariaDisabled = "true";
      onPick(answer);
    });
    return button;
  });
  const pad = el("div", { class: "number-pad", role: "group", "aria-label": "Answers" }, ...buttons);
  let typed = "";
  const startingWith = (/** @type {string} */ text) => buttons.filter((button) => button.textContent.startsWith(text));
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, repeat, ctrlKey, metaKey, altKey, target }) => {
    if (!pad.isConnected || ctrlKey || metaKey || altKey) return;
    const at = buttons.findIndex((button) => button === target);
    if (at >= 0 && key === "ArrowLeft") buttons.at(at - 1)?.focus();
    if (at >= 0 && key === "ArrowRight") buttons[(at + 1) % buttons.length].focus();
    if (repeat || !/^\d$/.test(key)) return;
    typed = startingWith(typed + key).length ? typed + key : key;
    const [match] = startingWith(typed);
    match?.focus();
    if (match?.textContent !== typed) return;
    typed = "";
    match.click();
  };
  document.addEventListener("keydown", onKey, { signal });
  return pad;
}
