// A set of rules in one line: "Texas 42, to 5 marks. When everyone passes: shaker must bid."

import { answersGiven } from "../../../lib/rules-form/answers.js";
import { QUESTIONS } from "./questions.js";
import { goalOf } from "./goal.js";

/** Without what follows a colon, which explains a word. */
const SHORT_QUESTIONS = QUESTIONS.map((question) => ({ ...question, title: question.title.split(":")[0] }));

/** @param {import("#api").RulesInForce} inForce */
export const gistOf = ({ rules, title, options }) =>
  [`${title}, ${goalOf(options)}.`, ...answersGiven(SHORT_QUESTIONS, rules, options)].join(" ");
