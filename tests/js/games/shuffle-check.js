// Runs the page's check of the shuffle with a game's own part, which cannot be passed as JSON.

import { deals as fives } from "../../../src/allfives/web/games/fives/deals.js";
import { deals as texas42 } from "../../../src/allfives/web/games/texas42/deals.js";
import { verify as verifyWith } from "../../../src/allfives/web/table/fair/verify.js";

const DEALS = { fives, "texas-42": texas42 };

export const verify = (view, game, ...rest) => verifyWith(view, DEALS[game], ...rest);
