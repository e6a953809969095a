// Each game's form for choosing rules, which New table and Keep score share. A form asks no host anything.

import { withStyles } from "../lib/styles.js";

/** @import {Control} from "../lib/controls.js" */
/** @import {RulesDraft} from "../lib/rules-form/draft.js" */
/**
 * @typedef {object} RulesForm
 * @property {(rules: string, players: number) => RulesDraft} draft Whatever the game does not offer is dropped.
 * @property {(draft: RulesDraft) => Control} gameCard The preset, and how the game is won.
 * @property {(draft: RulesDraft) => Control} houseRules Every other option.
 */

/** @type {Record<string, () => Promise<{form: RulesForm}>>} */
const FORMS = {
  fives: () => import("./fives/rules-form/form.js"),
  "texas-42": () => import("./texas42/rules-form/form.js"),
};

/** @param {string} game Rejects with a TypeError if the form's code could not be fetched. */
export const loadRulesForm = async (game) => (await withStyles(FORMS[game]())).form;
