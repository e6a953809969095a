// Drives the rules form's draft, for test_rules_form.py.

import { PRESETS } from "../../../../src/allfives/web/games/texas42/card-rules.js";
import { RulesDraft } from "../../../../src/allfives/web/games/texas42/rules-form/draft.js";
import { namedSet } from "../../../../src/allfives/web/lib/rules-form/named-set.js";

export { QUESTIONS, SCORING } from "../../../../src/allfives/web/games/texas42/rules-form/questions.js";

/** Each step is a method and its arguments. `pick` takes the notation of named rules. */
export function after(rules, steps) {
  const draft = new RulesDraft(PRESETS, rules, 0);
  for (const [method, ...given] of steps) {
    draft[method](...(method === "pick" ? [namedSet(draft.book, { rules: given[0], players: 4 })] : given));
  }
  const { inForce, goal } = draft;
  return { rules: draft.rules, options: draft.options, goal, gist: inForce.title ? draft.book.gistOf(inForce) : inForce };
}
