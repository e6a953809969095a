// What picking named house rules does to a draft.

/** @import {NamedRules} from "../storage/named-rules-shape.js" */
/** @import {RuleBook, RuleSet} from "./draft.js" */

/** @type {(book: RuleBook, rules: string, players: number) => boolean} Whether the form can show exactly these rules. */
export const isOffered = ({ presets, rulesInForce }, rules, players) =>
  presets.some(({ name, options }) => name === rules.split(" ")[0] && players in options) &&
  typeof rulesInForce(rules, players) !== "string";

/**
 * The players stay as they are, unless the rules cannot be played by that many.
 * @type {(book: RuleBook, named: NamedRules) => RuleSet}
 */
export const namedSet = (book, { rules, players }) => ({
  rules: () => rules,
  players: (now) => (isOffered(book, rules, now) ? now : players),
  setsTeams: players === 4,
});
