// The four players' names on a card. It keeps two, such as "Ann & Cy", each made of a pair of partners'.

import { getChoicesFor, saveChoicesFor } from "../../../card/choices.js";
import { nameField, sideName } from "../../../card/parts.js";
import { cleanNames } from "../../../card/words.js";
import { el } from "../../../lib/dom.js";
import { form } from "../rules-form/form.js";
import { ALL_SEATS } from "./scoring.js";
import { JOINED_BY, player, seats } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardGame} from "../../../card/game.js" */

const GAME = "texas-42";
const ORDER = "Name them in the order that they play. The first and third are partners.";

/** @type {(card: Card, seat: number) => HTMLElement} */
export function seatName(card, seat) {
  const { side, name, mark } = player(card, seat);
  return sideName(side, name, mark);
}

/** @type {(card: Card, side: number) => (Node | string)[]} Each partner's name is clipped by itself, so both show. */
export const teamName = (card, side) =>
  player(card, side).mark
    ? [sideName(side, card.sides[side])]
    : [seatName(card, side), JOINED_BY, seatName(card, side + 2)];

/** @param {string[]} typed By seat. It is updated as the fields are typed in. */
function namesGrid(typed) {
  const fields = ALL_SEATS.map((seat) => nameField(typed, seat, "Player", seat % 2));
  const element = el("div", { class: "score-names card42-names" }, ...fields);
  return el("div", { class: "score-form" }, element, el("p", { class: "score-hint" }, ORDER));
}

/** @param {string[]} typed By seat. Returns each side's name. */
function sidesOf(typed) {
  // With a space on either side, an ampersand in one player's name would make it two.
  const names = cleanNames(typed, false).map((name) => name.replace(/ ?& ?/g, "&"));
  return [0, 1].map((side) => names[side] + JOINED_BY + names[side + 2]);
}

/** @type {CardGame["namesForm"]} */
export function namesForm(card) {
  const before = seats(card).map(({ name, mark }) => name + mark);
  const typed = [...before];
  const isKept = (/** @type {number} */ side) => [side, side + 2].every((seat) => typed[seat] === before[seat]);
  return {
    element: namesGrid(typed),
    sides: () => sidesOf(typed).map((name, side) => (isKept(side) ? card.sides[side] : name)),
  };
}

/** @type {CardGame["newCardForm"]} */
export function newCardForm() {
  const { rules, players } = getChoicesFor(GAME) ?? {};
  const typed = ALL_SEATS.map((seat) => (typeof players?.[seat] === "string" ? players[seat] : ""));
  const draft = form.draft(typeof rules === "string" ? rules : "", ALL_SEATS.length);
  const element = el("section", { class: "setup-card" }, el("h2", {}, "Players"), namesGrid(typed));
  return {
    draft,
    controls: [{ element, sync() {} }, form.gameCard(draft), form.houseRules(draft)],
    sides: () => sidesOf(typed),
    remember: () => saveChoicesFor(GAME, { rules: draft.rules, players: typed }),
  };
}
