// Reads a request as JSON, and writes the scale, the local ratings of some histories, or what some games count as.

import { readFileSync } from "node:fs";

import { localRating } from "../../../src/allfives/web/lib/rating/local.js";
import * as scale from "../../../src/allfives/web/lib/rating/scale.js";

const { histories, games, stored } = JSON.parse(readFileSync(0, "utf-8"));
Object.defineProperty(globalThis, "localStorage", { value: { getItem: (key) => JSON.stringify(stored?.[key]) } });
// Storage's modules touch the page as they load.
const nothing = () => {};
const element = { setAttribute: nothing, append: nothing, appendChild: nothing };
globalThis.document = { querySelector: nothing, createElement: () => element, body: element };
globalThis.location = new URL("http://localhost/");
const { ratedAs } = await import("../../../src/allfives/web/lib/rating/rated.js");
const answer = histories?.map((each) => localRating(...each)) ?? games?.map((each) => ratedAs(...each)) ?? scale;
console.log(JSON.stringify(answer));
