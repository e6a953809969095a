// The parts that the New table and Keep score screens share: the heading and the Start bar.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { useStyles } from "../../lib/styles.js";
import { reasonFor } from "../../net/api.js";

/** @import {Control} from "../../lib/controls.js" */
/** @import {RulesDraft as Draft} from "../../lib/rules-form/draft.js" */

useStyles("lib/rules-form/rules-form.css", "screens/new-table/new-table.css");

/**
 * @param {string} title It is also set as the page's title.
 * @param {HTMLElement} [gameSwitch]
 */
export function heading(title, gameSwitch) {
  document.title = `${title} · All Fives`;
  const back = el("a", { class: "icon-button", href: "/", "aria-label": "Home" }, icon("back"));
  return el("div", { class: "setup-head" }, el("div", {}, back, el("h1", {}, title), gameSwitch));
}

/**
 * Adds controls and the Start bar to a form, and keeps them in step with the draft.
 * @param {HTMLFormElement} form Its first child holds the controls.
 * @param {Draft} draft
 * @param {Control[]} controls
 * @param {() => Promise<void>} onStart Start is disabled from then on, unless a request fails.
 */
export function fillForm(form, draft, controls, onStart) {
  const refusal = el("p", { class: "setup-refusal", role: "alert" });
  const summary = el("p", { class: "setup-gist" });
  const start = el("button", { class: "button primary", type: "submit" }, "Start");
  form.children[0].append(...controls.map((control) => control.element));
  form.append(el("div", { class: "setup-foot" }, el("div", {}, refusal, summary, start)));

  function sync() {
    for (const control of controls) control.sync();
    const who = draft.hasTeams ? "2 against 2" : `${draft.players} players`;
    summary.replaceChildren(el("b", {}, draft.preset.title), ` ${who}, ${draft.goal}`);
    refusal.textContent = "";
  }

  form.addEventListener("input", sync);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (start.hasAttribute("aria-disabled")) return;
    start.setAttribute("aria-disabled", "true");
    refusal.textContent = "";
    await onStart().catch((error) => {
      start.removeAttribute("aria-disabled");
      refusal.textContent = reasonFor(error);
    });
  });
  sync();
  return { start, refusal };
}
