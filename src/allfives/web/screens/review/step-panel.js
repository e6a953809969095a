// The panel beside the table at one step of a review: what has just happened, or the choice that the seat had.

import { el } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";
import { quietButton } from "../../table/buttons.js";
import { keepTilesWhole } from "../../table/words.js";
import { gradeBadge, lossInWords, progressInWords } from "./marks.js";
import { isCostly } from "./review.js";

/** @import {Decision, Option} from "#api" */
/** @import {AnyPosition as Position} from "../../table/study/study-table.js" */
/** @import {Viewer} from "./viewer.js" */

const EQUAL = "These tiles are equal, so any of them will do.";

/**
 * The panel for a step with no graded choice.
 * @param {import("./review.js").Review} review
 * @param {Viewer} viewer
 * @param {number} step
 * @param {Position[]} positions Those of its hand.
 * @param {(step: number) => void} onGo
 */
export function plainPanel(review, viewer, step, positions, onGo) {
  const { hand, made } = review.placeOf(step);
  const [{ seat, game }, position] = [viewer, positions[made]];
  const plays = position.turn === seat && made < review.outline.plays[hand - 1];
  const found = review.findings.filter((each) => each.hand === hand && each.ply > made);
  const isPassed = review.done || found.some(({ kind }) => kind === "chance");
  const isMerged = found.some(({ kind, ply }) => kind === "decision" && ply === made + 1);
  const ungraded = () => (isMerged ? EQUAL : isPassed ? game.whyUngraded(positions[made + 1]) : progressInWords(review));
  const next = plays && (game.hasChoice(position) ? ungraded() : `Only one ${game.move} here.`);
  const aside = position.seat === undefined ? `${viewer.whose} tiles are not known in this hand.` : next;
  const ahead = game.offersSkip && !position.result && review.choices(seat).find((each) => review.stepOf(each) > step);
  return el(
    "div",
    {},
    story(review, viewer, step, position),
    aside && el("p", { class: "review-aside" }, aside),
    position.result && game.afterHand?.(viewer.reviewed(review), { hand, position }),
    ahead && ahead.hand === hand && quietButton("Next choice", () => onGo(review.stepOf(ahead))),
  );
}

/**
 * What led to a step, with what the seat's deal or draws there were worth.
 * @type {(review: import("./review.js").Review, viewer: Viewer, step: number, position: Position) => HTMLElement}
 */
export function story(review, viewer, step, position) {
  const { hand, made } = review.placeOf(step);
  const { seat } = viewer;
  const got = review.findings.find((f) => f.kind === "luck" && f.seat === seat && f.hand === hand && f.ply === made);
  const worth = got?.kind === "luck" && ` That ${got.source} was ${luckInWords(got.luck)}.`;
  const words = keepTilesWhole(viewer.story(position));
  return el("p", { class: "moment-story" }, ...words, worth && el("span", { class: "review-aside" }, worth));
}

/** @param {number} luck A change in the chance to win. */
function luckInWords(luck) {
  const size = percent(Math.abs(luck));
  return size === "0%" ? "about average" : `${size} ${luck > 0 ? "better" : "worse"} than average`;
}

/**
 * @param {Decision} decision
 * @param {Viewer} viewer
 * @param {HTMLElement} before The story of what led to the choice.
 * @param {(option: Option) => void} onLook
 */
export function gradedPanel(decision, viewer, before, onLook) {
  const [{ play, best, grade, loss, why }, { game, outline }] = [decision, viewer];
  const costly = isCostly(decision);
  return el(
    "div",
    { class: "graded" },
    before,
    el(
      "p",
      { class: "moment-grade" },
      gradeBadge(grade),
      " ",
      el("span", { class: "moment-play" }, game.name(play, outline)),
      costly && el("b", {}, ` −${lossInWords(loss)}`),
      costly && el("a", { class: "button quiet", href: viewer.addressOf(decision, "try") }, "Try again"),
    ),
    why &&
      el(
        "p",
        { class: "review-why" },
        el("b", {}, `${game.name(best, outline)}: `),
        ...keepTilesWhole(viewer.reason(decision)),
      ),
    optionList(decision, viewer, onLook),
    game.detail?.(decision),
  );
}

/** @type {(tag: string, note: string) => HTMLElement[]} */
function smallPrint(tag, note) {
  const parts = { "option-tag": tag, "option-dot": tag && note && " · ", "option-note": note };
  return Object.entries(parts).flatMap(([name, text]) => (text ? el("span", { class: name }, text) : []));
}

/** @type {(decision: Decision, viewer: Viewer, onLook: (option: Option) => void) => HTMLElement} */
function optionList(decision, { game, outline }, onLook) {
  const { play, best, options } = decision;
  const { chosen } = game.wording(decision, outline);
  const buttons = options.map((option) => {
    const note = game.optionNote(option, decision, outline);
    const tag = [option.play === play && chosen, option.play === best && "Best"].filter(Boolean).join(" · ");
    const isPressed = option.play === play && game.canMark(decision);
    const button = el(
      "button",
      { type: "button", class: "option", "aria-pressed": String(isPressed), onclick: look },
      game.picture(option.play, outline),
      " ",
      el("b", {}, percent(option.chance, 1)),
      " ",
      el("small", {}, ...smallPrint(tag, note)),
    );
    button.classList.toggle("told", option.play === play || option.play === best);
    button.style.setProperty("--chance", percent(option.chance));
    function look() {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === button));
      onLook(option);
    }
    return button;
  });
  const few = game.fewOptions?.(decision) ?? options;
  const [first, rest] = [true, false].map((isFew) => buttons.filter((_, at) => few.includes(options[at]) === isFew));
  const more = quietButton(`${rest.length} more`, showAll);
  const attributes = { class: "options", role: "group", "aria-label": `Chance to win after each ${game.move}` };
  const list = el("div", attributes, ...first, rest.length > 0 && more);
  function showAll() {
    list.replaceChildren(...buttons);
    rest[0].focus();
  }
  return list;
}
