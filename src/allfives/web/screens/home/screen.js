// The screen at /: the games that are waiting, ways to start one, links to the other screens, and the player's record.

import { getChosenGame } from "../../games/chosen.js";
import { loadPart } from "../../games/index.js";
import { gameSwitch } from "../../games/switch.js";
import { el } from "../../lib/dom.js";
import { FILE_BUTTON } from "../../lib/kept-elsewhere.js";
import { largeSwitch } from "../../lib/large.js";
import { SITE } from "../../lib/site.js";
import { listResults } from "../../lib/storage/results.js";
import { listGames } from "../../lib/storage/store.js";
import { loadOrSay, withStyles } from "../../lib/styles.js";
import { hasCoach, loadLevels } from "../../net/levels.js";
import { GameLists } from "./games.js";
import { endedNote, profileLink } from "./profile-link.js";
import { safariNote } from "./safari.js";
import { Start } from "./start.js";

/** @type {import("../../lib/router.js").Show} */
export function show(root, _, signal) {
  let game = getChosenGame();
  const backUp = el("button", { type: "button", onclick: openBackupSheet }, FILE_BUTTON);
  const start = new Start(el("div", { class: "home-foot" }, backUp, largeSwitch()), signal);
  const newRecord = () => el("section", { class: "record", "aria-labelledby": "record-title", hidden: true });
  let [record, resultsShown] = [newRecord(), 0];
  const games = new GameLists({ onEmptied: () => start.focus(), onNews: () => showResults() }, signal);
  const profile = !SITE.standalone && profileLink(signal);
  const ended = !SITE.standalone && endedNote(() => start.focus(), signal);

  root.append(
    el(
      "div",
      { class: "home baize" },
      el("div", { class: "home-title" }, start.title, start.line, gameSwitch(game, choose), profile),
      el("div", { class: "home-scene" }, start.picture, games.waiting, games.offline),
      start.element,
      el("div", { class: "home-mine" }, ended, games.others, safariNote(listGames(), () => start.focus()), record),
    ),
  );
  choose(game);

  /** @param {string} chosen */
  function choose(chosen) {
    game = chosen;
    start.show(game);
    // Results that are still being filled in for the game before go to a section that is off the page.
    record.replaceWith((record = newRecord()));
    resultsShown = 0;
    showResults();
  }

  /** Runs again when a game ends while Home is open, or the network comes back. */
  async function showResults() {
    const [shown, section] = [game, record];
    const [levels, defaultLevels] = await Promise.all([loadLevels(shown), loadLevels()]);
    if (!levels.length || section !== record) return;
    if (!hasCoach(defaultLevels)) {
      start.disableAnalyse();
      games.disableReviews();
    }
    const { length } = listResults(shown);
    if (length === resultsShown) return;
    resultsShown = length;
    showRecord(section, { game: shown, levels: levels.map(({ name }) => name), canReview: hasCoach(levels) }, signal);
  }
}

async function openBackupSheet() {
  const sheet = await loadOrSay(import("./backup/sheet.js"));
  if (!document.querySelector("dialog[open]")) sheet?.openBackupSheet();
}

/**
 * @param {HTMLElement} section
 * @param {import("./complete-results.js").Scope} scope
 * @param {AbortSignal} signal
 */
async function showRecord(section, scope, signal) {
  // A TypeError means that a module could not be fetched. Home is then shown without the record.
  const loading = Promise.all([
    import("./record.js"),
    import("./complete-results.js"),
    loadPart(scope.game, "losses"),
    SITE.standalone ? withStyles(import("./local-rating.js")) : null,
  ]);
  const modules = await loading.catch((error) => {
    if (!(error instanceof TypeError)) throw error;
  });
  if (!modules) return;
  const [{ recordCard }, { completeResults }, losses, rating] = modules;
  function refresh() {
    section.replaceChildren(...recordCard(scope, losses, rating?.localRatingPart(scope.game)));
    section.hidden = !section.hasChildNodes();
  }
  refresh();
  completeResults(scope, signal, refresh);
}
