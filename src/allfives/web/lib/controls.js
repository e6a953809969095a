// Form controls. Each is built once and then synced with the draft, so that a change never moves the focus.

import { el } from "./dom.js";

/** @typedef {{element: HTMLElement, sync: () => void}} Control */
/** @import {RulesDraft as Draft} from "./rules-form/draft.js" */
/** @typedef {[value: string, label: string | Node, ...rest: unknown[]]} Answer */

/**
 * @param {{name: string, legend: string, look: string, answers: Answer[], hint?: HTMLElement}} group
 * @param {() => string} get
 * @param {(value: string) => void} set
 * @returns {Control}
 */
export function radios({ name, legend, look, answers, hint }, get, set) {
  const shared = { type: "radio", name, "aria-describedby": hint?.id };
  const inputs = answers.map(([value]) => el("input", { ...shared, value, oninput: () => set(value) }));
  const element = el(
    "fieldset",
    { class: look },
    el("legend", { class: "visually-hidden" }, legend),
    ...answers.map(([, label], place) => el("label", {}, inputs[place], label)),
  );
  return { element, sync: () => inputs.forEach((input) => (input.checked = input.value === get())) };
}

/**
 * A field for a whole number, with − and + buttons. `min` and `max` limit only those: the server checks the value.
 * @param {Draft} draft
 * @param {string} option
 * @param {{label: string, min: number, max: number, stops?: () => {step: number, offset: number}}} range The buttons
 *   go to the next number that is `offset` above a multiple of `step`.
 * @returns {Control}
 */
export function stepper(draft, option, { label, min, max, stops = () => ({ step: 1, offset: 0 }) }) {
  const input = el("input", { id: option, inputmode: "numeric", autocomplete: "off", maxlength: 6, oninput: onTyped });
  const spoken = el("span", { class: "visually-hidden", "aria-live": "polite" });

  function onTyped() {
    const text = input.value.normalize("NFKC").replace(/\s/g, "");
    if (text) draft.set(option, /^\d+$/.test(text) ? Number(text) : text.replace(/[=,;]/g, "."));
    else draft.reset(option);
  }

  /** @param {1 | -1} direction */
  function stepBy(direction) {
    const { step, offset } = stops();
    const now = Number(draft.get(option)) - offset;
    const next = (direction > 0 ? Math.floor(now / step) + 1 : Math.ceil(now / step) - 1) * step + offset;
    input.value = String(Number.isNaN(next) ? draft.usual[option] : Math.min(max, Math.max(min, next)));
    spoken.textContent = input.value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function sync() {
    input.placeholder = String(draft.usual[option]);
    if (document.activeElement !== input) input.value = draft.get(option);
  }
  input.addEventListener("blur", sync);

  /** @type {(direction: 1 | -1, name: string, sign: string) => HTMLElement} */
  const button = (direction, name, sign) =>
    el("button", { class: "icon-button", type: "button", "aria-label": name, onclick: () => stepBy(direction) }, sign);
  const element = el(
    "div",
    { class: "field-row" },
    el("label", { for: option }, label),
    el(
      "div",
      { class: "stepper", "data-repeats": true },
      button(-1, `Lower: ${label}`, "−"),
      input,
      button(1, `Raise: ${label}`, "+"),
    ),
    spoken,
  );
  return { element, sync };
}

/** @type {(draft: Draft, option: string, label: string, hint: string) => Control} A switch for yes or no. */
export function toggle(draft, option, label, hint) {
  const input = el("input", { class: "switch", type: "checkbox", role: "switch", name: option, value: "yes" });
  input.addEventListener("input", () => draft.set(option, input.checked ? "yes" : "no"));
  const words = el("span", {}, `${label} `, el("small", { class: "hint" }, hint));
  const element = el("label", { class: "field-row" }, words, input);
  return { element, sync: () => (input.checked = draft.get(option) === "yes") };
}

/** @type {(element: HTMLElement, controls: Control[]) => Control} Makes one control of those inside an element. */
export function group(element, controls) {
  return { element, sync: () => controls.forEach((control) => control.sync()) };
}
