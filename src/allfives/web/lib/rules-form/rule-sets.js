// Buttons that each set up a whole set of rules.

import { el } from "../dom.js";

/** @import {RuleSet, RulesDraft} from "./draft.js" */

/** @param {Element} element In a form, which then brings its controls into step with the draft. */
export const announceChange = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/**
 * Fills a list with a button for each set.
 * @param {HTMLElement} list
 * @param {RulesDraft} draft
 * @param {{name: string, set: RuleSet}[]} sets
 * @returns {() => void} Marks those that the draft matches.
 */
export function ruleSetButtons(list, draft, sets) {
  const buttons = sets.map(({ name, set }) => {
    function onclick() {
      draft.pick(set);
      announceChange(list);
    }
    return el("button", { type: "button", class: "rule-set", onclick }, el("bdi", {}, name));
  });
  list.replaceChildren(...buttons);
  return () => buttons.forEach((button, at) => button.setAttribute("aria-pressed", `${draft.matches(sets[at].set)}`));
}
