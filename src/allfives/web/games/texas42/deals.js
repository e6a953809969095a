// How Texas 42 deals and draws its first shaker, for checking the shuffle.

import { tilesIn } from "../../table/fair/verify.js";

/** @type {import("../../table/game.js").Deals<import("#api").Texas42View>} */
export const deals = {
  handSize: () => 7,
  isByLot: (_, before) => !before,
  firstToMove: (lot) => (lot + 1) % 4,
  lotWords: { did: "shook", done: "shaken" },
  read([shaker, ...lines], players) {
    const holds = lines.slice(0, players);
    const nameAt = (/** @type {number} */ seat) => holds[seat]?.slice(0, holds[seat].lastIndexOf(" holds: "));
    // The keyword is in brackets if it is also a player's name.
    const named = shaker.replace(/^\(*shaker\)*: /, "");
    return { hands: holds.map(tilesIn), boneyard: [], fitsLot: ({ lot }) => named === nameAt(lot) };
  },
};
