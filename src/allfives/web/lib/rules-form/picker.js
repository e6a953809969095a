// A whole rules form as one element, for a screen that has no seats to fill.

import { el } from "../dom.js";

/**
 * @param {import("./draft.js").RulesDraft} draft
 * @param {import("../controls.js").Control[]} controls
 * @param {HTMLElement[]} cards They hold the controls.
 * @param {(rules: import("#api").RulesInForce) => void} onChange Called after each change that leaves rules that can be
 *   played.
 */
export function pickerOf(draft, controls, cards, onChange) {
  const sync = () => controls.forEach((control) => control.sync());
  const refusal = el("p", { class: "setup-refusal", role: "alert" });

  function oninput() {
    sync();
    const { inForce } = draft;
    refusal.textContent = typeof inForce === "string" ? inForce : "";
    if (typeof inForce !== "string") onChange(inForce);
  }

  sync();
  return el("div", { class: "rules-form rules-picker", oninput }, ...cards, refusal);
}
