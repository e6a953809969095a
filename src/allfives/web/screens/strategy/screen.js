// The screens under /strategy: the five traditional tips, a lesson on each, and its examples on the table.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { withStyles } from "../../lib/styles.js";
import { ApiError, request } from "../../net/api.js";
import { LEARN } from "../../table/buttons.js";
import { cardPage, showWhenReady } from "../puzzles/page.js";
import { noteSolved, solved } from "../puzzles/progress.js";
import { headline, splitTable } from "./figures.js";

/** @import {Strategy, TipLesson as Tip, TipPoint as Point} from "#api" */

const STRATEGY = { href: "/strategy", label: "Strategy" };

/** @type {import("../../lib/router.js").Show} */
export function show(root, { n, id }, signal) {
  showWhenReady(root, STRATEGY, screenFor(n, id), (showScreen) => showScreen(root, signal));
}

/** @type {(n?: string, id?: string) => Promise<(root: HTMLElement, signal: AbortSignal) => void>} Loads the data. */
async function screenFor(n, id) {
  const strategy = await request("GET", "/api/strategy");
  if (!n) return (root) => root.append(listOf(strategy));
  const number = Number(n);
  const examples = strategy.tips[number - 1]?.points.flatMap((point) => point.examples);
  if (!examples || (id && !examples.some((example) => example.id === id)))
    throw new ApiError(404, "not_found", "There is no such lesson.");
  if (!id) return (root) => root.append(lessonOf(strategy, number));
  const [{ showSolver }, { pose }, puzzle] = await Promise.all([
    withStyles(import("../puzzles/solver.js")),
    withStyles(import("../../games/fives/puzzles/poser.js")),
    request("GET", `/api/puzzles/${id}`),
  ]);
  const config = { api: "/api", pose, ...settingOf(strategy.tips[number - 1], number, id) };
  return (root, signal) => showSolver(root, puzzle, config, signal);
}

/** @param {Strategy} strategy */
function listOf(strategy) {
  const rows = strategy.tips.map(({ saying, verdict }, at) => {
    const words = el("span", {}, el("q", {}, saying), " ", el("b", {}, verdict));
    return el("li", {}, el("a", { href: `/strategy/${at + 1}` }, words, icon("back")));
  });
  return cardPage(
    "Strategy",
    LEARN,
    el("p", { class: "cards-lead" }, "Five old tips, put to the test."),
    el("section", { class: "card" }, el("ol", { class: "card-rows tips" }, ...rows)),
    methodNote(strategy),
  );
}

/** @type {(strategy: Strategy, number: number) => HTMLElement} Tips are numbered from 1. */
function lessonOf(strategy, number) {
  const { title, saying, verdict, points } = strategy.tips[number - 1];
  const following = strategy.tips[number];
  const next = following
    ? el("a", { class: "button primary", href: `/strategy/${number + 1}` }, `Next: ${following.title}`)
    : el("a", { class: "button primary", href: "/puzzles?game=fives" }, "Try the puzzles");
  const page = cardPage(
    title,
    STRATEGY,
    el("p", { class: "cards-lead saying" }, el("q", {}, saying), " ", el("b", {}, verdict)),
    el("div", { class: "points" }, ...points.map((point) => pointCard(point, number))),
    next,
    methodNote(strategy),
  );
  page.classList.toggle("broad", points.length > 1);
  return page;
}

/** @type {(point: Point, number: number) => HTMLElement} */
function pointCard({ title, test, teaching, figures, splits, examples }, number) {
  const done = solved();
  const links = examples.map(({ id, holds }) =>
    el(
      "a",
      { class: "button", href: `/strategy/${number}/${id}` },
      icon(done.has(id) ? "check" : "play"),
      holds ? "Where it holds" : "Where it fails",
      el("span", { class: "visually-hidden" }, `: ${title}${done.has(id) ? ", solved" : ""}`),
    ),
  );
  return el(
    "section",
    { class: "card point" },
    el("h2", {}, title),
    el("p", { class: "aside" }, test),
    headline(figures),
    ...teaching.map((line) => el("p", {}, line)),
    splitTable(splits),
    el("div", { class: "examples" }, ...links),
  );
}

/** @param {Strategy} strategy */
function methodNote({ games }) {
  return el(
    "p",
    { class: "cards-foot" },
    `Measured on ${games.toLocaleString("en")} two-player games of All Fives to 100, the CPU against itself. `,
    "A gain of +6% takes a 50% chance to win the game to 56%, and ± is the 95% interval.",
  );
}

/** @type {(tip: Tip, number: number, id: string) => import("../puzzles/solver.js").Setting} */
function settingOf(tip, number, id) {
  const examples = tip.points.flatMap((point) => point.examples.map((example) => ({ ...example, title: point.title })));
  const at = examples.findIndex((example) => example.id === id);
  const { title, holds, by_the_tip: play, shows } = examples[at];
  const back = { href: `/strategy/${number}`, label: tip.title };
  const following = examples[at + 1];
  return {
    back,
    title,
    detail: () => (holds ? "Where it holds" : "Where it fails"),
    comment: holds ? "" : `The tip would have you play ${play}. ${shows}`,
    next: () => (following ? { href: `${back.href}/${following.id}`, label: "Next" } : { ...back, label: "Done" }),
    onSolved: () => noteSolved(id),
  };
}
