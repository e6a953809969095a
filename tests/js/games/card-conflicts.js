// The scorecard's conflicts, with each game's rules as the page would load them.

import { cardRules as fives } from "../../../src/allfives/web/games/fives/card/rules.js";
import { cardRules as texas42 } from "../../../src/allfives/web/games/texas42/card/rules.js";
import { setGameOf } from "../../../src/allfives/web/screens/score/games.js";

setGameOf({ rules: "all-fives" }, fives);
setGameOf({ rules: "texas-42" }, texas42);

export * from "../../../src/allfives/web/screens/score/conflicts.js";
