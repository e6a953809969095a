// A review's first page: the costliest plays, the graph, and skill and luck.

import { hrefOf, replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { Slot } from "../../lib/slot.js";
import { loadOrSay } from "../../lib/styles.js";
import { tileSvg } from "../../lib/tile.js";
import { iconButton } from "../../table/buttons.js";
import { keepTilesWhole } from "../../table/words.js";
import { warningsOf } from "./begin.js";
import { Graph } from "./graph.js";
import { heading, warnings } from "./heading.js";
import { skillAndLuck } from "./luck.js";
import { gradeBadge, lossInWords, progressInWords } from "./marks.js";
import { reviewPage } from "./page.js";
import { rematchButton } from "./rematch.js";
import { isAnyKnown, isKnown } from "./review.js";

/** @import {Review} from "./review.js" */
/** @import {Viewer} from "./viewer.js" */

export const COSTLIEST = 3;

/** @type {(review: Review, viewer: Viewer) => import("./screen.js").Part} */
export function summary(review, viewer) {
  const status = el("p", { role: "status" });
  const meter = el("progress", { max: 1, "aria-label": "Reviewed so far" });
  const progress = el("div", { class: "review-progress" }, status, meter);
  const costlyTitle = el("h2");
  const costly = new Slot("costly");
  const split = new Slot("split");
  const overview = new Slot("overview");
  const { game } = viewer;
  const graph = new Graph(review);
  const through = el("a", { class: "button" }, "Step through the game");
  graph.element.setAttribute("role", "img");
  graph.element.addEventListener("click", (event) => {
    const { hand, made } = review.placeOf(graph.stepUnder(event));
    navigate(viewer.addressOf({ hand, ply: made + 1 }));
  });
  const picker = viewer.picker(() => {
    replaceAddress(viewer.address());
    refresh();
  });

  const isGraded = isAnyKnown(review.outline);
  /** @type {(title: string, ...parts: Element[]) => HTMLElement} */
  const section = (title, ...parts) => el("section", {}, el("h2", {}, title), el("div", { class: "review-card" }, ...parts));
  const element = reviewPage(
    "Review",
    el("div", { class: "review-tools" }, picker, iconButton("share", "Share", () => share(viewer))),
    heading(viewer),
    warnings(warningsOf(review.outline.id)),
    viewer.table && rematchButton(viewer.table),
    progress,
    el(
      "div",
      { class: "review-columns" },
      el("div", {}, isGraded && el("section", {}, costlyTitle, costly.element), game.overview && overview.element),
      el(
        "div",
        {},
        isGraded && review.lastStep > 0 ? section("Chance to win", graph.element, through) : through,
        isGraded && section("Skill and luck", split.element),
        viewer.table &&
          el("a", { class: "button quiet", href: `/t/${encodeURIComponent(viewer.table)}` }, "Back to the table"),
      ),
    ),
  );

  function refresh() {
    const { seat } = viewer;
    const worst = review.costliest(seat, COSTLIEST);
    const words = progressInWords(review);
    if (status.textContent !== words) status.textContent = words;
    meter.value = review.progress;
    progress.classList.toggle("visually-hidden", review.done);
    costlyTitle.textContent = `${viewer.whose} costliest ${game.move}s`;
    const focused = nameOf(document.activeElement);
    costly.show([seat, worst.length ? worst.map((each) => review.stepOf(each)) : review.done], () =>
      worst.length ? el("ol", {}, ...worst.map((each) => card(each, viewer))) : noCostlyPlays(review, viewer),
    );
    // It is not drawn again with every finding, so that a tap on it is seldom lost.
    const reached = review.done || review.findings.at(-1)?.hand;
    overview.show([seat, reached, review.costliest(seat, Infinity).length], () => game.overview?.(viewer.reviewed(review)) ?? "");
    // What has just been found must not take the focus away.
    if (focused && document.activeElement === document.body) {
      const controls = [costly, overview].flatMap((slot) => [...slot.element.querySelectorAll("a, button")]);
      const same = controls.find((each) => nameOf(each) === focused);
      if (same instanceof HTMLElement) same.focus({ preventScroll: true });
    }
    split.show([seat, review.done], () =>
      review.done ? skillAndLuck(review, viewer) : el("p", { class: "review-aside" }, `Once every ${game.move} is in.`),
    );
    graph.draw(seat);
    graph.element.setAttribute("aria-label", `${viewer.whose} chance to win through the game`);
    through.href = hrefOf(viewer.addressOf({ hand: 1, ply: 1 }));
  }

  return { element, refresh };
}

/** @param {Element | null} control Gives what tells it from the others, when it has been drawn again. */
const nameOf = (control) => control?.getAttribute("href") ?? control?.getAttribute("aria-label");

/** @param {Viewer} viewer */
async function share(viewer) {
  const sheet = await loadOrSay(import("./share.js"));
  if (!document.querySelector("dialog[open]")) sheet?.openShare(viewer);
}

/** @type {(decision: import("#api").Decision, viewer: Viewer) => HTMLElement} */
function card(decision, viewer) {
  const [{ hand, play, best, loss, grade }, { game, outline }] = [decision, viewer];
  const [place, { noun, chosen }] = [`Hand ${hand}, ${game.stage(decision, outline)}`, game.wording(decision, outline)];
  const line = (/** @type {string} */ label, /** @type {Node} */ picture) =>
    el("p", {}, el("small", {}, label), " ", picture);
  // The better play and its reason start hidden, so that "Try again" is not spoiled.
  const hidden = el("span", { class: "review-play" }, tileSvg(null, { upright: false }), "Show");
  const better = el("button", { type: "button", onclick: show }, hidden);
  const why = el("p", { class: "review-why", "aria-live": "polite" });
  function show() {
    hidden.replaceWith(game.picture(best, outline));
    why.replaceChildren(el("b", {}, `The better ${noun}: `), ...keepTilesWhole(viewer.reason(decision)));
  }
  return el(
    "li",
    { class: "review-card", "data-grade": grade },
    el("h3", {}, gradeBadge(grade), " ", el("b", {}, `−${lossInWords(loss)}`), " ", el("small", {}, place)),
    el("div", { class: "costly-plays" }, line(chosen, game.picture(play, outline)), line("Better", better)),
    why,
    el(
      "div",
      { class: "review-buttons" },
      el("a", { class: "button primary", href: viewer.addressOf(decision, "try") }, "Try again"),
      el("a", { class: "button quiet", href: viewer.addressOf(decision) }, "See it"),
    ),
  );
}

/** @type {(review: Review, viewer: Viewer) => HTMLElement} */
function noCostlyPlays(review, viewer) {
  if (!isKnown(viewer.outline, viewer.seat)) return el("p", { class: "review-card" }, "Not known, without the tiles.");
  const had = review.choices(viewer.seat).length > 0;
  const stoodIn = viewer.outline.stand_in_plays[viewer.seat] > 0;
  const none = stoodIn ? "None to grade: a stand-in made every choice." : `${viewer.who} never had a choice.`;
  const verdict = had ? "None. Every choice was the best, or close to it." : none;
  return el("p", { class: "review-card" }, review.done ? verdict : "None so far.");
}
