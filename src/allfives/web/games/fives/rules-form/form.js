// All Fives' form for choosing rules. games/parts.js describes each member.

import { PRESETS } from "../card-rules.js";
import { RulesDraft } from "./draft.js";
import { gameCard } from "./game-card.js";
import { houseRules } from "./house-rules.js";

/** @type {import("../../parts.js").RulesForm} */
export const form = { draft: (rules, players) => new RulesDraft(PRESETS, rules, players), gameCard, houseRules };
