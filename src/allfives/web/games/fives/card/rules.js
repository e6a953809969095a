// The part of All Fives' scorecard that needs no page.

import { addUp } from "../scoring.js";
import { entryInWords, shortSideName, victory } from "./words.js";

/** @type {import("../../../card/game.js").CardRules} */
export const cardRules = { addUp, entryInWords, shortSideName, victory };
