// The list of this browser's scorecards, latest first.

import { sideName } from "../../card/parts.js";
import { pluralize, tellApart, titleOf, withoutPen } from "../../card/words.js";
import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { SITE } from "../../lib/site.js";
import { currentCard, isInEvening, waitingTaps } from "./current.js";
import { gameOf, isLoaded } from "./games.js";
import { loadGameOf } from "./load-game.js";
import { outboxEvents } from "./outbox.js";
import { allNotices, getCard, getPen, listCards } from "./storage.js";

/** @import {Scorecard as Card} from "#api" */

const SHOWN_AT_FIRST = 1;

/** @param {AbortSignal} signal */
export function recentCards(signal) {
  const element = el("section", { class: "setup-card score-recent" });
  let drawn = "";

  function draw() {
    const links = evenings();
    const text = links.map((each) => each.textContent).join();
    element.hidden = !links.length;
    if (text === drawn) return;
    drawn = text;
    const earlier = links.splice(SHOWN_AT_FIRST);
    const open = element.querySelector("details")?.open;
    const more = el("details", { open }, el("summary", {}, pluralize(earlier.length, "earlier card")), ...earlier);
    element.replaceChildren(el("h2", {}, "Your cards"), ...links, ...(earlier.length ? [more] : []));
  }

  outboxEvents.addEventListener("change", draw, { signal });
  addEventListener("storage", draw, { signal });
  const byRules = new Map(listCards().map(({ card }) => [card.rules, card]));
  for (const card of byRules.values()) if (!isLoaded(card)) loadGameOf(card).then(draw);
  draw();
  return element;
}

/** A link to each evening's latest card. Its menu leads to the others. */
function evenings() {
  const [taps, notices] = [waitingTaps(), allNotices()];
  return listCards().flatMap(({ card: { id }, changedAt }) => {
    const card = currentCard(id, taps);
    if (!card || (card.withdrawn && !card.entries.length) || getCard(card.next ?? "")?.earlier.includes(id)) return [];
    const waiting = taps.filter((tap) => !tap.kind && isInEvening(card, tap.id)).length;
    return link(card, changedAt, waiting, notices.filter((notice) => isInEvening(card, notice.id)).length);
  });
}

/** @type {(card: Card, changedAt: number, waiting: number, toCheck: number) => HTMLElement} */
function link(card, changedAt, waiting, toCheck) {
  const facts = [
    card.winner === null || !isLoaded(card) ? titleOf(card) : gameOf(card).victory(card, card.winner),
    card.earlier.length && `Game ${card.earlier.length + 1}`,
    new Date(changedAt).toLocaleDateString("en", { month: "short", day: "numeric" }),
    !getPen(card.id) && withoutPen(card),
    isLocal(card.id) && !SITE.standalone && "On this device",
    waiting && !isLocal(card.id) && `${pluralize(waiting, "tap")} to send`,
    toCheck && `${toCheck} to check`,
  ];
  const sides = card.sides.map((name, side) =>
    el("span", {}, sideName(side, tellApart(name, card.sides)), " ", el("b", {}, card.scores[side]), " "),
  );
  const details = el("small", { class: "hint" }, facts.filter(Boolean).join(" · "));
  return el("a", { href: `/score/${card.id}${getCard(card.next ?? "") ? "?earlier" : ""}` }, ...sides, details);
}
