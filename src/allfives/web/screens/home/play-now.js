// The buttons "Play now" and "Play a friend", and the picker for the CPU's level.

import { saveChosenGame } from "../../games/chosen.js";
import { notFetched, partOrNull } from "../../games/not-fetched.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { navigate } from "../../lib/router.js";
import { SITE } from "../../lib/site.js";
import { DEFAULT_GAME, getLevel, getName, saveLevel } from "../../lib/storage/store.js";
import { reasonFor } from "../../net/api.js";
import { loadLevels } from "../../net/levels.js";
import { startGame } from "../../net/start-game.js";

/** @import {Lobby} from "../../games/parts.js" */
/** @typedef {(reason: string) => void} OnFailure */
/** @typedef {() => string | Promise<string>} Level That of the CPUs who play against the player. */

/** @type {(level: Level, onFailure: OnFailure, game?: string) => HTMLElement} */
export function playNowButton(level, onFailure, game = DEFAULT_GAME) {
  const button = el("button", { type: "button", class: "button primary" }, icon("play"), "Play now");
  return startsGame(button, game, async (lobby) => lobby.cpus(await level()), onFailure);
}

/** @type {(level: Level, onFailure: OnFailure, game: string) => HTMLElement} The waiting room has the link to send. */
export function playFriendButton(level, onFailure, game) {
  const button = el("button", { type: "button", class: "button home-friend" }, icon("people"), "Play a friend");
  return startsGame(button, game, async (lobby) => lobby.lineUps(await level())[0].seats, onFailure);
}

/**
 * @param {HTMLElement} button
 * @param {string} game
 * @param {(lobby: Lobby) => Promise<import("../../lib/storage/store.js").SeatSetup[]>} others
 * @param {OnFailure} onFailure
 */
function startsGame(button, game, others, onFailure) {
  /** @param {string} reason */
  function fail(reason) {
    button.removeAttribute("aria-disabled");
    onFailure(reason);
  }
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    saveChosenGame(game);
    // The profile is made while the table is.
    if (!SITE.standalone) import("../../net/profile/own.js").then((own) => own.ensureProfile(), () => {});
    try {
      const lobby = await partOrNull(game, "lobby");
      if (!lobby) return fail(notFetched(game));
      const id = await startGame({
        rules: lobby.rules,
        seats: [{ kind: "person", name: getName() }, ...(await others(lobby))],
      });
      if (button.isConnected) navigate(`/t/${id}`);
    } catch (error) {
      fail(reasonFor(error));
    }
  });
  return button;
}

/** @param {string} game */
export function levelPicker(game) {
  const select = el("select", {}, el("option", {}, getLevel(game)));
  const caption = el("small", { "aria-hidden": "true" });
  select.addEventListener("input", () => saveLevel(select.value, game));
  const loaded = loadLevels(game).then((levels) => {
    if (!levels.length) return;
    select.replaceChildren(...levels.map(({ name, summary }) => el("option", { title: summary }, name)));
    const stored = levels.findIndex(({ name }) => name === getLevel(game));
    select.selectedIndex = Math.max(stored, 0);
  });
  /** @param {string} label */
  function setLabel(label) {
    caption.textContent = label;
    select.setAttribute("aria-label", label);
  }
  setLabel("CPU level");
  return {
    element: el("label", { class: "home-level" }, caption, select),
    setLabel,
    /** Waits for the list, as the server may not offer the stored level. */
    chosen: () => loaded.then(() => select.value),
  };
}
