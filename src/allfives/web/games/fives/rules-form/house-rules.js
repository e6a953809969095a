// The "House rules" form: every option of All Fives in a player's words, in a section that starts closed.

import { group, radios, stepper } from "../../../lib/controls.js";
import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { ask, heading, houseSection } from "../../../lib/rules-form/questions.js";
import { ruleSetButtons } from "../../../lib/rules-form/rule-sets.js";
import { useStyles } from "../../../lib/styles.js";
import { tileSvg } from "../../../lib/tile.js";
import { PUBLISHED, publishedSet } from "./published.js";
import { HAND_SIZE, QUESTIONS, SPINNER_ENDS } from "./questions.js";

/** @import {Control} from "../../../lib/controls.js" */
/** @import {RulesDraft as Draft} from "../../../lib/rules-form/draft.js" */

useStyles("games/fives/rules-form/house-rules.css");

const OPTIONS = ["spinner_ends", "hand_size", ...QUESTIONS.map((question) => question.option)];

/** @type {(draft: Draft) => Control} */
export function houseRules(draft) {
  const controls = [
    published(draft),
    spinnerCount(draft),
    stepper(draft, "hand_size", { label: HAND_SIZE, min: 3, max: 14 }),
    ...QUESTIONS.map((question) => ask(draft, question, () => draft.get("pegging") === "yes")),
  ];
  return houseSection(draft, { options: OPTIONS, topics: "The lead, the spinner, and more", controls });
}

/** @type {(draft: Draft) => Control} */
function published(draft) {
  const title = "Start from a rule book";
  const list = el("div", { class: "rule-sets", role: "group", "aria-label": title });
  const sets = PUBLISHED.map((each) => ({ name: each.name, set: publishedSet(each) }));
  const element = el("div", { class: "house-rule published" }, heading(title), list);
  return { element, sync: ruleSetButtons(list, draft, sets) };
}

/** @type {(draft: Draft) => Control} */
function spinnerCount(draft) {
  const { option, title, answers } = SPINNER_ENDS;
  /** @type {import("../../../lib/controls.js").Answer[]} */
  const pictures = answers.map(([value, sum, words]) => [value, picture(value === "count", sum, words)]);
  const choice = radios(
    { name: option, legend: title, look: "spinner-counts", answers: pictures },
    () => draft.get(option),
    (value) => draft.set(option, value),
  );
  return group(el("div", { class: "house-rule wide" }, heading(title), choice.element), [choice]);
}

/**
 * 6-6 with a tile on each long side, and a ring on each half that counts.
 * @param {boolean} counted Whether the spinner's bare ends do.
 * @param {string} sum
 * @param {string} words
 */
function picture(counted, sum, words) {
  const tile = (/** @type {string} */ name, /** @type {string} */ look) =>
    el("span", { class: look }, tileSvg(name, { upright: name === "6-6" }));
  return el(
    "span",
    { class: "spinner-count" },
    el(
      "span",
      { class: "spinner-picture", "aria-hidden": "true" },
      tile("3-6", "arm left"),
      tile("6-6", counted ? "upright counted" : "upright"),
      tile("6-2", "arm right"),
    ),
    el("b", {}, icon("check"), sum),
    " ",
    el("small", { class: "hint" }, words),
  );
}
