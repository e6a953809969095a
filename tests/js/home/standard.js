// Takes the folder of a game, reads lists of its results, and writes what Home says of each.
// Their times count back from 0, which is now.

import { readFileSync } from "node:fs";

import { standardInWords } from "../../../src/allfives/web/screens/home/standard.js";

const { losses } = await import(`../../../src/allfives/web/games/${process.argv[2]}/review/losses.js`);
const histories = JSON.parse(readFileSync(0, "utf-8"));
console.log(JSON.stringify(histories.map((games) => standardInWords(games, 0, losses.usual))));
