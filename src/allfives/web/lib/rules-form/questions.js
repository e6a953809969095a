// Options asked as questions, and the "House rules" section that holds them.

import { group, radios } from "../controls.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { announceChange } from "./rule-sets.js";

/** @import {Control} from "../controls.js" */
/** @import {RulesDraft} from "./draft.js" */
/**
 * @typedef {object} Question
 * @property {string} option
 * @property {string} title
 * @property {[value: string, label: string, meaning: string, otherMeaning?: string][]} answers
 */

/**
 * A section that starts closed.
 * @param {RulesDraft} draft
 * @param {{options: string[], topics: string, controls: Control[]}} content `controls` set the `options`. `topics`
 *   names a few of them, for while none is changed.
 * @returns {Control}
 */
export function houseSection(draft, { options, topics, controls }) {
  const status = el("small", { class: "hint" });
  const reset = el("button", { class: "button quiet", type: "button", onclick: restore }, "Back to the usual rules");
  const list = el("div", { class: "house-list" }, ...controls.map((control) => control.element), reset);
  const element = closedCard("House rules", status, list);

  function restore() {
    for (const option of options) draft.reset(option);
    element.querySelector("summary")?.focus();
    announceChange(element);
  }

  function sync() {
    const changed = options.filter((option) => draft.isChanged(option)).length;
    status.textContent = changed ? `${changed} changed from ${draft.preset.title}` : topics;
    reset.hidden = !changed;
  }
  return group(element, [...controls, { element, sync }]);
}

/** @type {(title: string, hint: HTMLElement, content: HTMLElement) => HTMLElement} */
export function closedCard(title, hint, content) {
  const summary = el("summary", {}, el("span", {}, el("b", {}, title), " ", hint), icon("down"));
  return el("details", { class: "setup-card house-rules" }, summary, content);
}

/**
 * @param {RulesDraft} draft
 * @param {Question} question
 * @param {() => boolean} [meansOther] Whether another option gives the answers their other meaning.
 * @returns {Control}
 */
export function ask(draft, { option, title, answers }, meansOther = () => false) {
  const meaning = el("p", { class: "hint", id: `${option}-meaning` });
  const choice = radios(
    { name: option, legend: title, look: "segmented", answers, hint: meaning },
    () => draft.get(option),
    (value) => draft.set(option, value),
  );
  const element = el("div", { class: "house-rule" }, heading(title), choice.element, meaning);

  function sync() {
    choice.sync();
    const [, , plain = "", other = plain] = answers.find(([value]) => value === draft.get(option)) ?? [];
    meaning.textContent = meansOther() ? other : plain;
  }
  return { element, sync };
}

/** @param {string} title Hidden from screen readers, which read the group's legend instead. */
export function heading(title) {
  return el("p", { class: "house-title", "aria-hidden": "true" }, title);
}
