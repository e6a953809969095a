// The sheets that take a game off Home's list.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { closeSheet, openSheet, sheetButton } from "../../lib/sheet.js";
import { SITE } from "../../lib/site.js";
import { getNews } from "../../lib/storage/news.js";
import { getProfile } from "../../lib/storage/profile.js";
import { getGame, removeGame } from "../../lib/storage/store.js";
import { unlist } from "../../lib/storage/unlisted.js";
import { loadOrSay } from "../../lib/styles.js";
import { gaveUp, hasOthers, isInProfile, seatsOf } from "./status.js";

/**
 * Asks before removing a game. Unless the profile has it, that cannot be undone.
 * @param {string} id
 * @param {string} description
 * @param {boolean} ended Whether there is nothing left to play here.
 * @param {() => void} onRemoved
 */
export function confirmRemoval(id, description, ended, onRemoved) {
  const game = getGame(id);
  const isDone = ended || !game || gaveUp(game) !== "";
  const loss = isDone ? "It will leave this list for good." : "You won’t be able to finish it.";
  const kept = `It stays in your profile’s history.${isDone ? "" : " Removing it does not resign it."}`;
  const effect = isInProfile(id) ? kept : loss;
  const warning = !isDone && lossWarning(game);
  offerRemoval(id, "Remove this game?", onRemoved, [
    el("p", {}, el("b", {}, description)),
    el("p", {}, effect, isLocal(id) && " Its record is erased from this device too."),
    ...(warning ? [el("p", {}, warning)] : []),
    el("button", { class: "button", type: "button", onclick: closeSheet }, "Keep it"),
  ]);
}

/** @param {import("../../lib/storage/store.js").Game} game One that is being played. Gives "" if it would wait for ever. */
function lossWarning(game) {
  const { id } = game;
  if (hasOthers(game) && getNews(id).isSlow) {
    return "Home will not say when it is your turn. If it waits for you for 14 days, you lose it.";
  }
  const mayBeRated = isInProfile(id) && seatsOf(game).length === 1 && game.standing?.hand && !game.standing.practice;
  return mayBeRated ? "If it is rated and waits for you for 14 days, you lose it." : "";
}

/** @type {(id: string, onRemoved: () => void) => void} */
export function explainGone(id, onRemoved) {
  const isElsewhere = SITE.standalone && !isLocal(id);
  const words = isElsewhere
    ? "It opens only on the server where it was played."
    : `${isLocal(id) ? "This device" : "The server"} no longer has it, so it can’t be played or reviewed.`;
  offerRemoval(id, isElsewhere ? "This game is not here" : "This game is gone", onRemoved, [
    el("p", {}, words),
    el("a", { class: "button", href: "/new" }, "New table"),
  ]);
}

/** @type {(id: string, title: string, onRemoved: () => void, content: HTMLElement[]) => void} */
function offerRemoval(id, title, onRemoved, content) {
  let confirmed = false;
  function remove() {
    confirmed = true;
    removeGame(id);
    if (getProfile() && !isLocal(id)) unlist(id);
    if (isLocal(id)) loadOrSay(import("../../lib/storage/erase-local.js")).then((module) => module?.eraseLocalGame(id));
  }
  openSheet({
    title,
    content: el("div", { class: "home-sheet" }, ...content, sheetButton("button danger", remove, "Remove")),
    onClose: () => confirmed && onRemoved(),
  });
}
