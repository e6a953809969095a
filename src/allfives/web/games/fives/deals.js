// How All Fives deals and draws lots, for checking the shuffle.

import { tilesIn } from "../../table/fair/verify.js";

/** @type {import("../../table/game.js").Deals<import("#api").View>} */
export const deals = {
  handSize: ({ options }) => Number(options.hand_size),
  isByLot({ options: { first_lead: first, next_lead: next } }, before) {
    if (first !== "lot" || !before) return first === "lot";
    return next === "domino" ? before.end !== "domino" : next === "winner" && before.winner === null;
  },
  firstToMove: (lot) => lot,
  lotWords: { did: "led", done: "led" },
  read(lines, players) {
    const boneyard = lines[players]?.startsWith("boneyard: ") ? tilesIn(lines[players]) : [];
    const [led] = tilesIn(lines[players + Math.sign(boneyard.length)] ?? "");
    const hands = lines.slice(0, players).map(tilesIn);
    return { hands, boneyard, fitsLot: (shuffled) => shuffled.hands[shuffled.lot].includes(led) };
  },
};
