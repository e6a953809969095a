// The form's Game card: the house rules that have been named, the preset, and a game's own controls.

import { group, radios } from "../controls.js";
import { el } from "../dom.js";
import { useStyles } from "../styles.js";
import { namedRules } from "./named.js";

/** @import {Answer, Control} from "../controls.js" */
/** @import {RulesDraft} from "./draft.js" */

useStyles("lib/rules-form/rules-form.css");

/**
 * @param {RulesDraft} draft
 * @param {Control[]} own
 * @param {() => string} [warning] About the rules as they now are.
 * @returns {Control}
 */
export function presetCard(draft, own, warning = () => "") {
  const about = el("p", { class: "hint", id: "preset-summary" });
  /** @type {Answer[]} */
  const answers = draft.presets.map(({ name, title }) => [name, title]);
  const presets = radios(
    { name: "preset", legend: "Game", look: "segmented presets", answers, hint: about },
    () => draft.preset.name,
    (name) => draft.choosePreset(name),
  );
  const note = el("p", { class: "rules-note", role: "status" });
  const named = namedRules(draft);

  function sync() {
    about.textContent = draft.preset.summary;
    const text = draft.notice || warning();
    if (note.textContent !== text) note.textContent = text;
  }
  const head = el("div", { class: "field-row game-head" }, el("h2", {}, "Game"), named.opener);
  const controls = [named, presets, { element: about, sync }, ...own];
  return group(el("section", { class: "setup-card" }, head, ...controls.map(({ element }) => element), note), controls);
}
