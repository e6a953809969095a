// The screen at /score/{id}: it opens a card, and moves on to the evening's live game.

import { notFetchedNotice } from "../../games/not-fetched.js";
import { here, pathHere, queryHere, replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { isKeptElsewhere, keptElsewhere } from "../../lib/kept-elsewhere.js";
import { isLocal } from "../../lib/local-ids.js";
import { navigate } from "../../lib/router.js";
import { SITE } from "../../lib/site.js";
import { BY_PROFILE } from "../../lib/storage/profile.js";
import { CardEditor } from "./card-editor.js";
import { cardView } from "./card-view.js";
import { sharePen } from "./inbox.js";
import { dropPen } from "./outbox.js";
import { getCard, getPen, savePen } from "./storage.js";

/** @import {Scorecard as Card} from "#api" */

/** @type {(root: HTMLElement, id: string, signal: AbortSignal) => void} */
export function showCard(root, id, signal) {
  if (getCard(id) || !(isLocal(id) || SITE.standalone)) return openCard(root, id, signal);
  isKeptElsewhere(`card:${id}`).then((isElsewhere) => {
    if (signal.aborted) return;
    if (isElsewhere) root.append(notice(...missingInWords(id)));
    else openCard(root, id, signal);
  });
}

/** @type {typeof showCard} */
function openCard(root, id, signal) {
  readPenFromLink(id);
  const editor = new CardEditor(id, draw, signal);
  /** Whether an earlier game was asked for, so that the page stays on it. */
  let stays = queryHere().has("earlier");
  let isLeaving = false;
  /** @type {((card: Card) => void) | null} */
  let update = null;
  let hadCard = false;

  function draw() {
    const { card } = editor;
    if (isLeaving) return;
    if (!card) {
      update = null;
      return root.replaceChildren(placeholder(editor, hadCard));
    }
    hadCard = true;
    stays &&= card.next !== null;
    const sheet = document.querySelector("dialog[open]");
    const live = stays ? null : liveAfter(card);
    if (live && !sheet) return leaveFor(card, live);
    if (live) sheet?.addEventListener("close", draw, { signal });
    update ??= cardView(root, editor, card, leaveFor, signal);
    update(card);
  }

  /** @param {Card} card The card that is one step nearer to the live game, if this is not it. */
  function liveAfter({ next, withdrawn, earlier, entries }) {
    const other = next ?? (withdrawn && !entries.length ? earlier.at(-1) : null);
    return other && (editor.isSynced || getCard(other)) ? other : null;
  }

  /** @type {(card: Card, other: string) => void} */
  function leaveFor(card, other) {
    isLeaving = true;
    sharePen(card);
    navigate(`/score/${other}`, { replace: true });
  }

  editor.refresh();
}

/** @param {string} id Stores the pen's token from the link, if it has one, and removes it from the address bar. */
function readPenFromLink(id) {
  const token = new URLSearchParams(here().hash.slice(1)).get("pen");
  if (token === null) return;
  replaceAddress(pathHere());
  // The placeholder is no pen.
  if (getPen(id)?.proven || token === BY_PROFILE) return;
  if (/^[\w-]{1,200}$/.test(token)) savePen(id, { token, proven: false });
  else dropPen(id);
}

/** @type {(editor: CardEditor, hadCard: boolean) => HTMLElement} Shown while there is no card to show. */
function placeholder({ id, trouble, isSynced, awaitedGame }, hadCard) {
  const opening = el("p", { class: "notice" }, "Opening the card…");
  if (awaitedGame) return awaitedGame.hasFailed ? notFetchedNotice(awaitedGame.name) : opening;
  const isDeleted = hadCard || isSynced || trouble?.code === "card_deleted";
  if (!trouble && !isDeleted) return opening;
  const [title, words] = isDeleted
    ? ["This card was deleted", "You can start a new one."]
    : trouble?.status === 404
      ? missingInWords(id)
      : trouble && (trouble.code === "newer_release" || isLocal(id))
        ? ["Can’t open the card", trouble.message]
        : ["Can’t open the card yet", "It will open by itself once there is a connection."];
  return notice(title, words);
}

/** @type {(id: string) => [title: string, words: string]} */
function missingInWords(id) {
  if (isLocal(id)) return ["This card is not on this device", keptElsewhere("card")];
  if (SITE.standalone) return ["No such card", "The link is wrong, or it is for a card on another site."];
  return ["No such card", "Check the link, or ask the scorer to share it again."];
}

/** @type {(title: string, words: string) => HTMLElement} */
function notice(title, words) {
  const start = el("a", { class: "button primary", href: "/score" }, "Keep score");
  return el("div", { class: "notice" }, el("h1", {}, title), el("p", { role: "alert" }, words), start);
}
