// "Try again": lets the player make one of their choices again, and compares it with the best play.

import { gameOf } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";
import { reasonFor } from "../../net/api.js";
import { primaryButton, quietButton } from "../../table/buttons.js";
import { StudyTable } from "../../table/study/study-table.js";
import { keepTilesWhole } from "../../table/words.js";
import { isAsGood, lossInWords, progressInWords } from "./marks.js";
import { isCostly } from "./review.js";
import { COSTLIEST } from "./summary.js";

/** @import {Decision, Option} from "#api" */
/** @import {AnyPosition as Position} from "../../table/study/study-table.js" */

/** @type {(decision: Decision, tried: Option, noun?: string) => {right: boolean, title: string, detail: string}} */
export function compare(decision, tried, noun = "play") {
  const { options, play } = decision;
  const [best] = options;
  const before = options.find((option) => option.play === play) ?? best;
  const chance = `${percent(tried.chance, 1)} to win`;
  if (isAsGood(best, tried) && !(tried === before && isCostly(decision))) {
    const detail = tried === before ? `${chance}.` : `${chance}, against ${percent(before.chance, 1)} in the game.`;
    return { right: true, title: tried === best ? `That’s the best ${noun}` : "As good as the best", detail };
  }
  const gain = tried.chance - before.chance;
  const changed = gain > 0 ? "Better, but not the best" : "Worse than in the game";
  const other = Math.abs(gain) < 0.005 ? "No better than in the game" : changed;
  const detail = `This ${noun} has ${chance}, and the best has ${percent(best.chance, 1)}.`;
  return { right: false, title: tried === before ? `That’s the ${noun} from the game` : other, detail };
}

/** @type {import("./screen.js").StepPart} */
export function retry(review, viewer, step, signal) {
  const { hand, made } = review.placeOf(step);
  const { game, outline } = viewer;
  const back = { href: viewer.address(), label: "Summary" };
  const seating = () => viewer.seating;
  const table = new StudyTable({ gameOf, signal, back, seating, onPlay: ({ play }) => answer(play) });
  const message = el("div", { class: "retry-words", role: "status" });
  const buttonRow = el("div", { class: "review-buttons" });
  /** @type {Decision | undefined} */
  let decision;
  /** @type {Position} */
  let position;
  const showMe = quietButton("Show me", () => decision && answer(decision.best, true));

  /** @type {(title: string, detail: string, buttons: HTMLElement[], right?: boolean) => void} */
  function say(title, detail, buttons, right = false) {
    message.replaceChildren(el("h2", { class: right && "right" }, title), el("p", {}, ...keepTilesWhole(detail)));
    buttonRow.replaceChildren(...buttons);
    table.refocus();
  }

  async function ask() {
    try {
      position = (await review.positions(hand, viewer.seat))[made];
    } catch (error) {
      return say("Not loaded", reasonFor(error), [primaryButton("Try again", ask)]);
    }
    if (signal.aborted) return;
    table.showPosition(position, { interactive: Boolean(decision) });
    if (!decision) return say(review.done ? "No choice here" : "One moment", progressInWords(review), []);
    const [{ loss }, { question, did }] = [decision, game.wording(decision, outline)];
    const cost = isCostly(decision) ? `, and gave up ${lossInWords(loss)} of the chance to win` : "";
    say(question, `${viewer.who} ${did}${cost}.`, [showMe]);
  }

  /** @param {string} play */
  async function answer(play, isShown = false) {
    const tried = decision && game.optionFor(decision, play, position);
    if (!decision || !tried) return;
    const { right, title, detail } = compare(decision, tried, game.wording(decision, outline).noun);
    const { best } = decision;
    table.showPosition(position, { mark: play });
    // The verdict is known already, and stands even if the table cannot be shown after the play.
    const ignore = (/** @type {unknown} */ error) => void reasonFor(error);
    const [after, flaw = ""] = await Promise.all([
      review.positionAfter(decision, play).catch(ignore),
      right ? "" : review.whatGoesWrong(decision, play).catch(ignore),
    ]);
    if (signal.aborted) return;
    if (after) table.showPosition(after, { animate: true });
    const reason = `${detail} ${tried.play === best ? viewer.reason(decision) : ""}`;
    const headline = isShown ? `Best: ${game.name(best, outline)}` : title;
    if (right) say(headline, reason, [nextLink(), quietButton("Once more", ask)], !isShown);
    else say(title, `${viewer.reason({ ...decision, why: flaw })} ${detail}`, [primaryButton("Try again", ask), showMe]);
  }

  function nextLink() {
    const worst = review.costliest(viewer.seat, COSTLIEST);
    const next = decision && worst.includes(decision) && worst[worst.indexOf(decision) + 1];
    const href = next ? viewer.addressOf(next, "try") : viewer.address();
    return el("a", { class: "button primary", "data-lead": true, href }, next ? "Next" : "Done");
  }

  function refresh() {
    if (decision) return;
    decision = review.choices(viewer.seat).find((each) => review.stepOf(each) === step);
    ask();
  }

  table.element.classList.add("reviewing", "retrying");
  table.setTitle("Try again", `Hand ${hand}, ${game.stage({ hand, ply: made + 1 }, outline)}`);
  table.tools.append(game.tool?.(() => viewer.reviewed(review), () => position && { hand, position }, true) ?? "");
  table.panel.append(message, buttonRow);
  return { element: table.element, refresh };
}
