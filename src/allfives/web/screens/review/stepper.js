// Steps through a reviewed game on the table, as one seat saw it.

import { gameOf } from "../../games/index.js";
import { hrefOf, replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";
import { Slot } from "../../lib/slot.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";
import { iconButton, sideButton } from "../../table/buttons.js";
import { canPlayOn, openPlayOn, PLAY_ON } from "../../table/play-on/play-on.js";
import { StudyTable } from "../../table/study/study-table.js";
import { Graph } from "./graph.js";
import { gradedPanel, plainPanel, story } from "./step-panel.js";

/** @import {AnyPosition as Position} from "../../table/study/study-table.js" */

/** Browsers refuse to change the address as fast as a held key repeats. */
const ADDRESS_MS = 350;

/** @type {import("./screen.js").StepPart} */
export function stepper(review, viewer, step, signal) {
  const { game, outline } = viewer;
  const summary = { href: viewer.address(), label: "Summary" };
  const table = new StudyTable({ gameOf, signal, back: summary, seating: () => viewer.seating });
  const graph = new Graph(review);
  const panel = new Slot("moment");
  const back = iconButton("back", "Back", () => go(step - 1));
  const forward = iconButton("back", "Forward", () => go(step + 1));
  const playOn = sideButton("play", "Play on", playOnFromHere);
  /** @type {{step: number, hand: number, seat: number, position: Position, positions: Position[]} | null} */
  let shown = null;
  /** @type {string | undefined} The move that the felt points out, or shows the result of. */
  let marked;
  let timer = 0;

  /** @param {number} to */
  async function go(to) {
    const [wanted, { seat }] = [(step = Math.min(Math.max(to, 0), review.lastStep)), viewer];
    if (shown?.step === step && shown.seat === seat) return;
    const { hand, made } = review.placeOf(step);
    const isStale = () => signal.aborted || step !== wanted || viewer.seat !== seat;
    clearTimeout(timer);
    const address = viewer.addressOf({ hand, ply: made + 1 });
    timer = setTimeout(() => replaceAddress(address), ADDRESS_MS);
    try {
      const positions = await review.positions(hand, seat);
      const position = positions[made];
      if (isStale()) return;
      const animate = made > 0 && shown?.step === step - 1;
      shown = { step, hand, seat, position, positions };
      const plays = review.outline.plays[hand - 1];
      table.setTitle(`Hand ${hand}`, made < plays ? game.progress({ hand, ply: made + 1 }, outline) : "The end");
      const decision = choice();
      marked = decision && game.canMark(decision) ? decision.play : undefined;
      table.showPosition(position, { animate, mark: marked });
      table.tell(viewer.story(position));
      showPanel();
    } catch (error) {
      if (isStale()) return;
      panel.show([], () => el("p", { role: "alert" }, reasonFor(error)));
      shown = null;
    }
  }

  const choice = () => shown && review.choices(shown.seat).find((each) => review.stepOf(each) === shown?.step);

  function showPanel() {
    if (!shown) return;
    const { step: at, seat, position, positions } = shown;
    const decision = choice();
    const { hand, made } = review.placeOf(at);
    const chance = review.chances(seat).findLast((point) => point.step <= at)?.chance;
    graph.pointAt(at);
    graph.element.setAttribute("aria-valuenow", String(at));
    const odds = chance === undefined ? "" : `, ${percent(chance)} to win`;
    graph.element.setAttribute("aria-valuetext", `Hand ${hand}, ${made} played${odds}`);
    back.setAttribute("aria-disabled", String(at === 0));
    forward.setAttribute("aria-disabled", String(at === review.lastStep));
    const goesOn = at < review.lastStep || review.outline.winner === null;
    playOn.classList.toggle("unused", !(position.result ? goesOn : position.turn !== null && canPlayOn(position)));
    panel.show([at, seat, decision ? "graded" : [review.findings.length, review.problem, review.done]], () => {
      if (!decision) return plainPanel(review, viewer, at, positions, go);
      if (!marked && game.canMark(decision)) look(decision, decision.play); // it has only now been graded
      table.tell(`${viewer.who} chose ${game.name(decision.play, outline)}: ${decision.grade}.`);
      const before = story(review, viewer, at, position);
      return gradedPanel(decision, viewer, before, ({ play }) => look(decision, play));
    });
  }

  /** @type {(decision: import("#api").Decision, play: string) => Promise<void>} Shows one of its options on the felt. */
  async function look(decision, play) {
    const at = shown;
    marked = play;
    if (at && game.canMark(decision)) return table.showPosition(at.position, { mark: play });
    const after = await review.positionAfter(decision, play).catch((error) => toast(reasonFor(error)));
    if (after && shown === at && marked === play) table.showPosition(after);
  }

  /** @type {(hand: number, seat: number) => Promise<Position>} Dealt anew if the record lacks it. */
  async function startAfter(hand, seat) {
    const isRecorded = review.outline.unknown_seats[hand]?.includes(seat) === false;
    const start = isRecorded ? (await review.positions(hand + 1, seat))[0] : null;
    // A hand that was resigned before its first play has no position with a seat on turn.
    return start && !start.result ? start : review.nextDeal(hand, seat);
  }

  /** At a hand's end, it is from the start of the next. */
  async function playOnFromHere() {
    if (!shown) return;
    const { step: at, seat, position } = shown;
    try {
      const from = position.result ? await startAfter(review.placeOf(at).hand, seat) : position;
      if (!signal.aborted && !document.querySelector("dialog[open]")) openPlayOn(from, gameOf);
    } catch (error) {
      toast(reasonFor(error));
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLSelectElement || document.querySelector("dialog[open]")) return;
    const choices = review.choices(viewer.seat).map((each) => review.stepOf(each));
    /** @type {Record<string, number | undefined>} */
    const steps = {
      ArrowLeft: step - 1,
      ArrowRight: step + 1,
      ArrowUp: choices.findLast((at) => at < step),
      ArrowDown: choices.find((at) => at > step),
      Home: 0,
      End: review.lastStep,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    go(steps[event.key] ?? step);
  }

  const slider = { role: "slider", tabindex: 0, "aria-label": "Chance to win", "aria-valuemax": review.lastStep };
  for (const [name, value] of Object.entries({ ...slider, "aria-valuemin": 0, "aria-valuenow": step })) {
    graph.element.setAttribute(name, String(value));
  }
  graph.element.addEventListener("pointerdown", (event) => {
    graph.element.setPointerCapture(event.pointerId);
    go(graph.stepUnder(event));
  });
  graph.element.addEventListener("pointermove", (event) => {
    if (graph.element.hasPointerCapture(event.pointerId)) go(graph.stepUnder(event));
  });
  document.addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));

  forward.toggleAttribute("data-lead");
  table.element.classList.add("reviewing");
  const stepping = el("div", { class: "stepping", "data-repeats": true }, back, graph.element, forward);
  playOn.setAttribute("aria-label", PLAY_ON);
  table.panel.append(el("div", { class: "stepping-row" }, stepping, playOn), panel.element);
  table.tools.append(
    game.tool?.(() => viewer.reviewed(review), () => shown, false) ?? "",
    viewer.picker(() => {
      table.element.querySelector(".bar a")?.setAttribute("href", hrefOf(viewer.address()));
      refresh();
    }),
  );

  function refresh() {
    graph.draw(viewer.seat);
    if (shown?.seat === viewer.seat) showPanel();
    else go(step);
  }

  return { element: table.element, refresh };
}
