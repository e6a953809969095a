// The buttons for a game that is over: Rematch, Review, and a sheet with the rest.

import { queryHere } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { loadOrSay } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";
import { hasCoach, levelEarned, loadLevels } from "../../net/levels.js";
import { primaryButton, sideButton } from "../buttons.js";
import { recordLink } from "../score-sheet/sheet.js";
import { joinRematch, stepUp, swapSeats } from "./next-game.js";

/** @import {AnyView} from "#api" */

export class GameOver {
  #table;
  #actions;
  #onLook;
  #checking = false;
  /** @type {import("../../net/levels.js").Levels} */
  #levels = [];

  /**
   * @param {import("../table.js").Table} table
   * @param {import("../live/actions.js").Actions} actions
   * @param {() => void} onLook The player wants to see the last hand.
   */
  constructor(table, actions, onLook) {
    this.#onLook = onLook;
    this.#table = table;
    this.#actions = actions;
  }

  /** @param {AnyView} view */
  async prepare({ game }) {
    this.#levels = await loadLevels(game);
    this.#table.render();
  }

  get canReview() {
    return hasCoach(this.#levels);
  }

  /** @param {AnyView} view */
  buttons(view) {
    const seated = this.#actions.device.seats.length > 0;
    // Someone who has only lost their seat can ask for it back in the rematch's room.
    const watching = queryHere().has("watch") ? "?watch" : "";
    const next = view.rematch && `/t/${view.rematch.id}${watching}`;
    return [
      seated && primaryButton("Rematch", () => this.#actions.goToTable(() => joinRematch(view.id))),
      !seated && next && el("a", { class: "button", href: next }, "Watch the rematch"),
      this.canReview && el("a", { class: "button", href: `/review?table=${view.id}` }, "Review"),
      sideButton("more", "More", () => this.#openMore(view)),
    ];
  }

  /** @param {AnyView} view */
  #openMore(view) {
    const { device } = this.#actions;
    const go = (/** @type {() => Promise<string>} */ start) => () => this.#actions.goToTable(start);
    const seated = device.seats.length > 0;
    const alone = seated && view.seats.filter((seat) => seat.kind === "person").length === 1;
    const level = view.practice ? null : levelEarned(view, this.#levels);
    const tryLevel = (/** @type {string} */ next) => stepUp(view, next, this.#outgrown(view, next));
    const content = el(
      "div",
      { class: "more" },
      level && sheetButton("button", go(() => tryLevel(level)), icon("chip"), `Try ${level}`),
      sheetButton("button", this.#onLook, icon("eye"), "See the last hand"),
      alone && sheetButton("button", go(() => swapSeats(view, device.tokens[0])), icon("swap"), "Swap seats"),
      seated && sheetButton("button", () => this.#checkShuffle(view), icon("shield"), "Check the shuffle"),
      recordLink(view),
      view.strangers && el("a", { class: "button", href: `/play?game=${view.game}` }, icon("globe"), "Play someone else"),
      el("a", { class: "button", href: `/new?game=${view.game}` }, icon("plus"), "New table"),
    );
    openSheet({ title: "More", content });
  }

  /** @type {(view: AnyView, level: string) => string[]} The levels too weak for a partner against that one. */
  #outgrown(view, level) {
    const { partnerLevelAgainst } = this.#table.config.gameOf(view.rules);
    const names = partnerLevelAgainst ? this.#levels.map(({ name }) => name) : [];
    return names.slice(0, names.indexOf(level));
  }

  /** @param {AnyView} view */
  async #checkShuffle(view) {
    if (this.#checking) return;
    this.#checking = true;
    try {
      const check = await loadOrSay(import("../fair/sheet.js"));
      await check?.openCheck(view, this.#table.config.gameOf(view.rules));
    } catch (error) {
      toast(reasonFor(error));
    } finally {
      this.#checking = false;
    }
  }
}
