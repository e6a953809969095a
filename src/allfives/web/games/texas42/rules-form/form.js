// Texas 42's form for choosing rules. games/parts.js describes each member.

import { group, stepper } from "../../../lib/controls.js";
import { el } from "../../../lib/dom.js";
import { presetCard } from "../../../lib/rules-form/game-card.js";
import { ask, closedCard, houseSection } from "../../../lib/rules-form/questions.js";
import { useStyles } from "../../../lib/styles.js";
import { PRESETS, TARGETS } from "../card-rules.js";
import { RulesDraft } from "./draft.js";
import { QUESTIONS, SCORING } from "./questions.js";

/** @import {Control} from "../../../lib/controls.js" */
/** @import {RulesDraft as Draft} from "../../../lib/rules-form/draft.js" */

useStyles("games/texas42/rules-form/form.css");

/** @type {import("../../parts.js").RulesForm} */
export const form = {
  draft: (rules, players) => new RulesDraft(PRESETS, rules, players),
  gameCard: (draft) => presetCard(draft, [ask(draft, SCORING), target(draft)]),
  houseRules(draft) {
    const house = houseSection(draft, {
      options: QUESTIONS.map(({ option }) => option),
      topics: "Nello, plunge, sevens, and more",
      controls: QUESTIONS.map((question) => ask(draft, question)),
    });
    const parts = [house, inWords(draft)];
    return group(el("div", { class: "rules-42" }, ...parts.map(({ element }) => element)), parts);
  },
};

/** @type {(draft: Draft) => Control} Its label and its limits follow the way of scoring. */
function target(draft) {
  const element = el("div");
  /** @type {Record<string, Control>} */
  const steppers = {
    marks: stepper(draft, "target", { label: "Marks to win", ...TARGETS.marks }),
    points: stepper(draft, "target", { label: "Points to win", ...TARGETS.points, stops: () => ({ step: 50, offset: 0 }) }),
  };
  function sync() {
    const shown = steppers[draft.get("scoring")] ?? steppers.marks;
    if (element.firstChild !== shown.element) element.replaceChildren(shown.element);
    shown.sync();
  }
  return { element, sync };
}

/** @type {(draft: Draft) => Control} */
function inWords(draft) {
  const list = el("ul", { class: "rules-in-force" });
  const element = closedCard("The rules in words", el("small", { class: "hint" }, "As you have chosen them"), list);
  function sync() {
    const { inForce } = draft;
    const sentences = typeof inForce === "string" ? [inForce] : inForce.rules_in_words;
    list.replaceChildren(...sentences.map((sentence) => el("li", {}, sentence)));
  }
  return { element, sync };
}
