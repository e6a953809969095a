// Reads lists of ranked moves, each with the move that was made, and writes those that a review shows at first.

import { readFileSync } from "node:fs";

import { fewThatMatter } from "../../../../src/allfives/web/games/texas42/few-moves.js";

const lists = JSON.parse(readFileSync(0, "utf-8"));
const few = lists.map(([ranked, played]) => fewThatMatter(ranked.map((play) => ({ play })), [played]));
console.log(JSON.stringify(few.map((options) => options.map(({ play }) => play))));
