// The buttons that pick named house rules with one tap, and the one that names the rules in the form.

import { el } from "../dom.js";
import { listNamedRules } from "../storage/named-rules.js";
import { isOffered, namedSet } from "./named-set.js";
import { openNamedRules } from "./named-sheet.js";
import { announceChange, ruleSetButtons } from "./rule-sets.js";

/** @import {Control} from "../controls.js" */
/** @import {RulesDraft} from "./draft.js" */

/** @type {(draft: RulesDraft) => Control & {opener: HTMLElement}} `opener` opens the sheet that saves and edits. */
export function namedRules(draft) {
  const { book } = draft;
  const list = el("div", { class: "rule-sets", role: "group", "aria-label": "Your house rules" });
  const onclick = () => openNamedRules(draft, () => announceChange(list));
  const opener = el("button", { class: "button quiet", type: "button", "aria-haspopup": "dialog", onclick });
  let [drawn, syncButtons] = ["", () => {}];

  function sync() {
    const kept = listNamedRules(book.game).filter(({ rules, players }) => isOffered(book, rules, players));
    if (drawn !== JSON.stringify(kept)) {
      drawn = JSON.stringify(kept);
      const sets = kept.map((each) => ({ name: each.name, set: namedSet(book, each) }));
      syncButtons = ruleSetButtons(list, draft, sets);
      list.hidden = !kept.length;
      opener.textContent = kept.length ? "Save or edit rules" : "Save these rules";
    }
    syncButtons();
  }
  return { element: list, opener, sync };
}
