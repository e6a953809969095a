// One side's panel: its name, its score, and a game's buttons that add to it.

import { el } from "../lib/dom.js";
import { button, setEnabled, setText, sideName } from "./parts.js";
import { tellApart } from "./words.js";

/** @import {Scorecard as Card} from "#api" */

/**
 * @param {number} side
 * @param {object} game
 * @param {(() => void)[]} game.actions One for each button.
 * @param {(card: Card, keys: HTMLElement[]) => void} game.labelKeys Called at first, and when a name changes.
 * @param {(card: Card) => string} [game.badge] What the side does next, or "" if it is not its turn.
 * @param {(card: Card) => (Node | string)[]} [game.name] The heading, if not the side's name as it is.
 * @param {(card: Card) => string} game.toGo
 * @param {{element: HTMLElement, show: (scores: number[]) => void}} [game.picture] The score as it is written by hand.
 */
export function sidePanel(side, { actions, labelKeys, badge, name, toGo, picture }) {
  let canScore = false;
  const keys = actions.map((act) => button("score-key", () => canScore && act()));
  const keypad = el("div", { class: "score-keys" }, ...keys);
  const digits = el("b", {});
  const total = el("p", { class: "score-total" }, digits);
  const turn = el("b", { class: "score-leads" });
  const facts = el("span", {});
  const standing = el("p", { class: "score-standing" }, turn, " ", facts);
  const heading = el("h2", {});
  const face = el("div", { class: "score-face" }, heading, standing, picture?.element, total, keypad);
  const element = el("div", { class: "score-side", role: "group", "data-side": side }, face);
  /** @type {number | null} */
  let shown = null;
  let shownNames = "";

  /** @param {Card} card */
  function showName(card) {
    const { sides } = card;
    if (shownNames === JSON.stringify(sides)) return;
    shownNames = JSON.stringify(sides);
    element.setAttribute("aria-label", sides[side]);
    heading.replaceChildren(...(name?.(card) ?? [sideName(side, tellApart(sides[side], sides))]));
    labelKeys(card, keys);
  }

  /** @type {(card: Card, hasPen: boolean) => void} */
  function show(card, hasPen) {
    const { scores, winner, tally } = card;
    showName(card);
    const score = scores[side];
    const target = Number(card.options.target);
    canScore = hasPen && winner === null;
    keypad.hidden = !hasPen;
    for (const each of keys) setEnabled(each, canScore);
    element.classList.toggle("has-won", winner === side);
    element.style.setProperty("--way", `${Math.min(100, (100 * score) / target)}%`);

    const state = winner === side ? "Winner" : winner === null && score < target && toGo(card);
    const next = winner === null ? (badge?.(card) ?? "") : "";
    turn.hidden = !next;
    setText(turn, next);
    setText(facts, [!next && state, tally[side] && `${tally[side]} won`].filter(Boolean).join(" · "));
    picture?.show(scores);
    if (score === shown) return;
    digits.textContent = `${score}`;
    total.classList.toggle("is-long", score > 999);
    if (shown !== null) {
      const change = score > shown ? `+${score - shown}` : `−${shown - score}`;
      // Inserting an element again restarts its animation.
      digits.className = "is-new";
      total.replaceChildren(digits, el("span", { class: "score-change", "aria-hidden": "true" }, change));
    }
    shown = score;
  }
  return { element, show };
}
