// Drives the rules form's draft, for test_rules_form.py.

import { PRESETS } from "../../../../src/allfives/web/games/fives/card-rules.js";
import { RulesDraft } from "../../../../src/allfives/web/games/fives/rules-form/draft.js";
import { publishedSet } from "../../../../src/allfives/web/games/fives/rules-form/published.js";
import { namedSet } from "../../../../src/allfives/web/lib/rules-form/named-set.js";

/** Each step is a method and its arguments. `pick` takes named rules, or published ones by the number of players. */
export function after(rules, players, steps) {
  const draft = new RulesDraft(PRESETS, rules, players);
  for (const [method, first, ...rest] of steps) {
    if (method === "pick") draft.pick(first.players ? namedSet(draft.book, first) : publishedSet(first));
    else draft[method](first, ...rest);
  }
  return { rules: draft.rules, players: draft.players, options: draft.options };
}
