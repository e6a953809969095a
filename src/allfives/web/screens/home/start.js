// The parts of Home that follow the chosen game: its title and picture, and the ways to start.

import { lobby as defaultLobby } from "../../games/fives/lobby.js";
import { GAMES, addPart } from "../../games/index.js";
import { notFetchedNotice, partOrNull } from "../../games/not-fetched.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { serverLink } from "../../lib/named-server.js";
import { navigate } from "../../lib/router.js";
import { SITE } from "../../lib/site.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { offlineStatus, showStatusFor } from "./offline-status.js";
import { openLinkSheet } from "./open-link.js";
import { picture } from "./picture.js";
import { levelPicker, playFriendButton, playNowButton } from "./play-now.js";

// It comes with Home's own code, so that a first visit waits for no further request.
addPart(DEFAULT_GAME, "lobby", defaultLobby);

export class Start {
  title = el("h1");
  line = el("p");
  picture = el("div", { class: "home-picture" });
  #problem = el("p", { class: "home-problem", role: "alert" });
  #play = el("div", { class: "home-play" });
  /** @type {HTMLElement} */
  #friend = el("a", { class: "button home-friend", href: "/new?shared" }, icon("people"), "Pass and play");
  #someone = el(
    "button",
    { type: "button", class: "button home-friend", onclick: () => navigate(`/play?game=${this.#game}`) },
    icon("globe"),
    "Play someone",
  );
  #exercise = el("a", { hidden: true });
  #analyse = el("a", { href: "/analyse", hidden: true }, "Analyse");
  #canAnalyse = true;
  #game = "";
  #status;

  /**
   * @param {HTMLElement} foot It goes under the links.
   * @param {AbortSignal} signal
   */
  constructor(foot, signal) {
    this.#status = offlineStatus(signal);
    this.element = el(
      "div",
      { class: "home-start", onclick: () => this.#problem.replaceChildren() },
      el("div", { class: SITE.engine ? "home-status has-room" : "home-status" }, this.#status),
      this.#play,
      el("div", { class: "home-others" }, this.#friend, !SITE.standalone && this.#someone),
      this.#problem,
      el(
        "div",
        { class: "home-more" },
        el("a", { class: "button", href: "/new" }, icon("plus"), "New table"),
        el("a", { class: "button", href: "/learn" }, icon("book"), "Learn"),
        el("a", { class: "button", href: "/score" }, icon("list"), "Keep score"),
      ),
      el(
        "div",
        { class: "home-links" },
        this.#exercise,
        this.#analyse,
        SITE.standalone
          ? serverLink("Play a friend at")
          : el("button", { type: "button", onclick: openLinkSheet }, "Open a link"),
      ),
      foot,
    );
  }

  /** @param {string} game The buttons are its own at once, so that a quick tap cannot start the game before. */
  async show(game) {
    this.#game = game;
    this.title.textContent = GAMES[game].title;
    this.#exercise.hidden = this.#analyse.hidden = true;
    for (const part of [this.line, this.picture, this.#problem]) part.replaceChildren();
    const level = levelPicker(game);
    const onFailure = (/** @type {string} */ reason) => this.#fail(reason);
    this.#play.replaceChildren(playNowButton(level.chosen, onFailure, game), level.element);
    if (!SITE.standalone) this.#friend.replaceWith((this.#friend = playFriendButton(level.chosen, onFailure, game)));

    const lobby = await partOrNull(game, "lobby");
    if (game !== this.#game) return;
    // The line must not say that a game which did not load is ready.
    this.#status.hidden = !lobby || !SITE.engine;
    if (!lobby) return this.picture.replaceChildren(notFetchedNotice(game));
    showStatusFor(lobby.folder);
    this.line.textContent = lobby.line;
    this.picture.replaceChildren(picture(lobby.scene()));
    level.setLabel(lobby.levelLabel);
    const { href, label } = lobby.exercise;
    this.#exercise.replaceWith((this.#exercise = el("a", { href }, label)));
    this.#analyse.hidden = !this.#canAnalyse;
  }

  disableAnalyse() {
    this.#canAnalyse = false;
    this.#analyse.hidden = true;
  }

  focus() {
    this.#play.querySelector("button")?.focus();
  }

  /** @param {string} reason If it is on the screen already, it is only read out. */
  #fail(reason) {
    const isShown = [this.#status, this.picture].some((part) => !part.hidden && part.textContent?.includes(reason));
    this.#problem.textContent = reason;
    this.#problem.className = isShown ? "visually-hidden" : "home-problem";
  }
}
