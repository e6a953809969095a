// A set of rules in one line: "Five-Up, pegged to 61. Tiles dealt to each: 5."

import { answersGiven } from "../../../lib/rules-form/answers.js";
import { HAND_SIZE, QUESTIONS, SPINNER_ENDS } from "./questions.js";

/** @param {import("#api").RulesInForce} inForce */
export function gistOf({ rules, title, options }) {
  const teams = rules.includes(" teams=") ? ` ${options.teams === "yes" ? "in" : "without"} partnerships` : "";
  return [
    `${title}${teams}, ${options.pegging === "yes" ? "pegged " : ""}to ${options.target}.`,
    ...(rules.includes(" hand_size=") ? [`${HAND_SIZE}: ${options.hand_size}.`] : []),
    ...answersGiven([SPINNER_ENDS, ...QUESTIONS], rules, options),
  ].join(" ");
}
