// Reads entries as JSON on standard input, and prints what Analyse offers for each, and what it reads from their links.

import { readFileSync } from "node:fs";

import { nextBids, nextTrumps, ownPlace, stageOf } from "../../../../src/allfives/web/games/texas42/analyse/entry.js";

// The links' modules ask the page which site they are on.
globalThis.document = { querySelector: () => null };
globalThis.location = new URL("http://localhost/");
const { links } = await import("../../../../src/allfives/web/games/texas42/analyse/link.js");

function describe(entry) {
  const bids = nextBids(entry).flatMap(({ bid, isLegal }) => (isLegal ? bid : []));
  const link = links.linkTo(entry, "try");
  const cuts = Array.from(link, (_, end) => link.slice(0, end)).slice("/analyse?r".length);
  return {
    offered: { bid: bids, trump: nextTrumps(entry), play: [] }[stageOf(entry)],
    place: ownPlace(entry),
    read: links.readLink(`${link}).`),
    unnoticed: cuts.filter((cut) => !links.readLink(cut).damage),
  };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(describe)));
