// Puts the answers that a set of rules gives into words.

/** @import {Question} from "./questions.js" */

/**
 * The answers that rules give, such as "When you can’t play: pass.", for the options that they name.
 * @type {(questions: Question[], rules: string, options: import("#api").Options) => string[]}
 */
export function answersGiven(questions, rules, options) {
  return questions.flatMap(({ option, title, answers }) => {
    const answer = answers.find(([value]) => value === `${options[option]}`)?.[1].toLowerCase();
    return rules.includes(` ${option}=`) ? `${title}: ${answer}.` : [];
  });
}
