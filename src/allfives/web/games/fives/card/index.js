// All Fives' scorecard. card/game.js describes each member.

import { nameField, sideName } from "../../../card/parts.js";
import { cleanNames, tellApart } from "../../../card/words.js";
import { el } from "../../../lib/dom.js";
import { useStyles } from "../../../lib/styles.js";
import { targetNote } from "../card-rules.js";
import { latest } from "./latest.js";
import { newCardForm } from "./new-card.js";
import { parts } from "./parts.js";
import { openCorrection } from "./points.js";
import { cardRules } from "./rules.js";
import { isTie, whyLost } from "./words.js";

useStyles("games/fives/card/card.css");

/** @type {import("../../../card/game.js").CardGame} */
export const game = {
  ...cardRules,
  latest,
  parts,
  openCorrection,
  newCardForm,
  undoLabel: (card, entry) =>
    isTie(entry) ? "Undo the tied hand" : `Undo ${card.sides[entry.side]}’s ${entry.points}`,
  rulesNote: ({ options }) => targetNote(options) && `${targetNote(options)} That needs a new card.`,

  entryCells(card, entry, scores) {
    const lost = whyLost(card, entry);
    const note = [entry.note, lost && `Not counted: ${lost}.`].filter(Boolean).join(" ");
    return [
      isTie(entry) ? el("span", {}, "Nobody") : sideName(entry.side, tellApart(card.sides[entry.side], card.sides)),
      " ",
      el(lost ? "s" : "b", {}, `+${entry.points}`),
      " ",
      el("span", { class: "score-running" }, !isTie(entry) && `= ${scores[entry.side]}`),
      note && el("small", {}, ` ${note}`),
    ];
  },

  namesForm(card) {
    const [typed, areTeams] = [[...card.sides], card.options.teams === "yes"];
    const fields = typed.map((_, side) => nameField(typed, side, areTeams ? "Team" : "Player"));
    const element = el("div", { class: "score-names is-single" }, ...fields);
    return { element, sides: () => cleanNames(typed, areTeams) };
  },
};
