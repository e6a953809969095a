// Texas 42's scorecard. card/game.js describes each member.

import { sideName } from "../../../card/parts.js";
import { tellApart } from "../../../card/words.js";
import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { openCorrection } from "./correction.js";
import { namesForm, newCardForm, seatName } from "./names.js";
import { parts } from "./parts.js";
import { cardRules } from "./rules.js";
import { handIn, shakerAfter, shakerIn } from "./scoring.js";
import { deedInWords, entryInWords, latest, payInWords, playerName } from "./words.js";

/** @import {Scorecard as Card, ScorecardEntry as Entry} from "#api" */

useStyles("games/texas42/card/card.css");

/** @type {import("../../../card/game.js").CardGame} */
export const game = {
  ...cardRules,
  latest,
  parts,
  openCorrection,
  namesForm,
  newCardForm,
  undoLabel: (card, entry) => `Undo ${entryInWords(card, entry)}`,

  entryCells(card, entry, scores) {
    const hand = handIn(entry);
    const shaker = shakerAfter({ ...card, entries: card.entries.slice(0, card.entries.indexOf(entry)) });
    const notes = [
      hand && payInWords(card, hand),
      entry.ends_hand && `${playerName(card, shaker)} shook.`,
      entry.note,
      entry.awarded !== entry.points && "Not counted: the game was already won.",
    ].filter(Boolean);
    const total = shakerIn(entry) === undefined && el("b", {}, scores.join(" – "));
    const line = el("span", { class: "card42-entry" }, el("span", {}, ...whatHappened(card, entry)), " ", total);
    return [line, notes.length > 0 && el("small", {}, ` ${notes.join(" ")}`)];
  },
};

/** @type {(card: Card, entry: Entry) => (Node | string)[]} */
function whatHappened(card, entry) {
  const [hand, shaker] = [handIn(entry), shakerIn(entry)];
  if (hand) return [seatName(card, hand.bidder), " ", el("span", {}, deedInWords(hand))];
  if (shaker !== undefined) return [seatName(card, shaker), " ", el("span", {}, "has the shake")];
  if (entry.facts) return ["All passed"];
  return [sideName(entry.side, tellApart(card.sides[entry.side], card.sides)), " ", el("span", {}, `+${entry.points}`)];
}
