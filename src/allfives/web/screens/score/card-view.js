// Draws an open scorecard: its heading, the sides and the toolbar.

import { getChoices, saveChoices } from "../../card/choices.js";
import { button, setEnabled, setText } from "../../card/parts.js";
import { handNumber, pluralize, titleOf, withoutPen } from "../../card/words.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { openSheet } from "../../lib/sheet.js";
import { SITE } from "../../lib/site.js";
import { toast } from "../../lib/toast.js";
import { openEntries } from "./entries.js";
import { beginNextCard, MOST_GAMES } from "./evening.js";
import { gameOf } from "./games.js";
import { headline } from "./headline.js";
import { openMenu } from "./menu.js";
import { openNotices } from "./notices.js";
import { openShare } from "./share.js";
import { getCard } from "./storage.js";
import { undoFor } from "./undo.js";
import { stayAwake } from "./wake-lock.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardEditor} from "./card-editor.js" */
/** @typedef {(iconName: Parameters<typeof icon>[0], label: string, open: OnTap) => HTMLElement} MakeButton */
/** @typedef {(editor: CardEditor, card: Card) => unknown} OnTap */

const CANNOT_SAVE = "Can’t save";

/**
 * Builds the screen once, and returns the function that updates it.
 * @param {HTMLElement} root
 * @param {CardEditor} editor
 * @param {Card} card Its rules and its number of sides never change.
 * @param {(card: Card, other: string) => void} leaveFor Opens another card of the evening.
 * @param {AbortSignal} signal
 */
export function cardView(root, editor, card, leaveFor, signal) {
  const { sides } = card;
  const title = titleOf(card);
  document.title = `${title} · Keep score`;
  /** @type {ReturnType<typeof openEntries> | undefined} */
  let entries;

  const screen = el("div", { class: "scorecard baize", "data-sides": sides.length });
  const parts = gameOf(card).parts(editor, card, screen);
  const { panels, main } = parts;
  const status = el("p", { class: "score-line", role: "status" });
  const latest = headline();
  const noticeTitle = el("span", {});
  const notice = button("", seeWhy, noticeTitle, " ", el("b", {}, "See why"));
  /** Why a local card cannot be stored. The status line has no room for it. */
  const failure = () => (isLocal(card.id) && editor.trouble?.message) || "";
  function seeWhy() {
    if (editor.notices.length) openNotices(editor);
    else openSheet({ title: CANNOT_SAVE, content: el("p", {}, failure()) });
  }

  /** @type {MakeButton} */
  const tool = (iconName, label, open) =>
    button("score-tool", () => open(editor, editor.card ?? card), icon(iconName), el("span", {}, label));
  /** @type {MakeButton} */
  const headButton = (iconName, label, open) => {
    const onclick = () => open(editor, editor.card ?? card);
    return el("button", { type: "button", class: "icon-button", "aria-label": label, onclick }, icon(iconName));
  };
  const undo = tool("undo", "Undo", (_, now) => undoFor(editor, now)?.run());
  const gameTools = parts.tools.map(({ icon: picture, label, name, run, needsPen }) => {
    const element = tool(picture, label, run);
    if (name) element.setAttribute("aria-label", (element.title = name));
    return { element, needsPen };
  });
  // The game's last button and Next game are one, so that the focus stays on it when a payout wins the game.
  const mainButton = tool("check", "", (_, now) => (isDone(now) ? goOn(now) : main?.run(editor, now)));
  mainButton.classList.add("is-main");

  screen.append(
    el(
      "div",
      { class: "score-head" },
      el("a", { class: "icon-button", href: "/score", "aria-label": "All cards" }, icon("back")),
      el("div", {}, el("h1", {}, title), status),
      ...(parts.headButtons ?? []),
      !isLocal(card.id) && !SITE.standalone && headButton("share", "Share", openShare),
      headButton("menu", "Menu", (_, now) => openMenu(editor, now, faceAcross)),
    ),
    latest.element,
    el("div", { class: "score-alert", "aria-live": "assertive" }, notice),
    ...(parts.boards ?? []),
    el("div", { class: "score-sides" }, ...panels.map((panel) => panel.element)),
    el(
      "div",
      { class: "score-tools" },
      undo,
      tool("list", "Entries", () => (entries = openEntries(editor))),
      ...gameTools.map(({ element }) => element),
      mainButton,
    ),
  );

  /** @param {boolean} across */
  function faceAcross(across) {
    const turned = across ? Math.floor(sides.length / 2) : 0;
    panels.forEach(({ element }, side) => element.classList.toggle("is-turned", side < turned));
    saveChoices({ across });
  }
  faceAcross(getChoices().across);
  root.replaceChildren(screen);
  stayAwake(screen, signal);

  /** @param {Card} now */
  function goOn(now) {
    const { token } = editor;
    if (now.next && (!token || getCard(now.next))) return leaveFor(now, now.next);
    if (!token) return;
    if (now.earlier.length + 1 >= MOST_GAMES)
      return toast(`An evening has at most ${MOST_GAMES} games. Start a new card.`);
    beginNextCard(now, token);
    if (now.next) leaveFor(now, now.next);
    else editor.refresh();
  }

  const isDone = (/** @type {Card} */ now) => now.winner !== null || (!editor.token && now.next !== null);

  return (/** @type {Card} */ now) => {
    const hasPen = editor.token !== null;
    for (const panel of panels) panel.show(now, hasPen);
    parts.show?.(now);
    screen.classList.toggle("is-over", now.winner !== null);
    status.classList.toggle("is-trouble", editor.trouble !== null);
    setText(status, statusText(editor, now));
    latest.show(now);
    const { notices } = editor;
    notice.hidden = !notices.length && !failure();
    setText(noticeTitle, notices.length > 1 ? `${notices.length} entries to check` : (notices[0]?.title ?? failure()));

    const undoing = undoFor(editor, now);
    undo.hidden = !hasPen;
    setEnabled(undo, undoing !== null);
    undo.title = undoing?.label ?? "Undo";
    undo.setAttribute("aria-label", undo.title);
    for (const { element, needsPen } of gameTools) element.hidden = Boolean(needsPen) && (!hasPen || isDone(now));
    mainButton.hidden = (!hasPen && !now.next) || (!main && !isDone(now));
    setText(mainButton.children[1], !isDone(now) ? (main?.label ?? "") : now.next ? "Live game" : "Next game");
    entries?.refresh();
  };
}

/** @type {(editor: CardEditor, card: Card) => string} */
function statusText({ trouble, waiting, token }, card) {
  if (trouble && isLocal(card.id)) return CANNOT_SAVE;
  if (trouble) {
    const state = trouble.status === 404 ? "Only on this device" : trouble.status ? "Can’t send" : "Offline";
    const taps = waiting.filter((tap) => !tap.kind).length;
    return taps ? `${state} · ${pluralize(taps, "tap")} kept` : state;
  }
  const game = (card.earlier.length > 0 || card.next) && `Game ${card.earlier.length + 1}`;
  const hand = card.winner === null ? `Hand ${handNumber(card)}` : game ? "Over" : "Game over";
  return [game, hand, !token && withoutPen(card)].filter(Boolean).join(" · ");
}
