// The screen at /play: it takes a seat at a listed table, and shows who is here until the game begins.
// `?game=NAME` names the game, which is otherwise the chosen one.

import { getChosenGame, saveChosenGame } from "../../games/chosen.js";
import { GAMES, isGame } from "../../games/index.js";
import { partOrNull } from "../../games/not-fetched.js";
import { queryHere } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { navigate } from "../../lib/router.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { SITE } from "../../lib/site.js";
import { Slot } from "../../lib/slot.js";
import { getGame, getLevel, getName, saveName } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { reasonFor, request } from "../../net/api.js";
import { loadLevels } from "../../net/levels.js";
import { startGame } from "../../net/start-game.js";
import { Clocks } from "../../table/people/clocks.js";
import { paceName } from "../../table/people/pace.js";
import { hostNameForm } from "../room/host-name.js";
import { RoomSeats } from "../room/seats.js";
import { isHostGone } from "../room/status.js";
import { OtherTables } from "./others.js";
import { companyInWords, peopleAt, seekerFor } from "./seeker.js";

/** @import {AnyView} from "#api" */

useStyles("screens/room/room.css", "screens/play/play.css");

/** @type {import("../../lib/router.js").Show} */
export function show(root, _, signal) {
  if (SITE.standalone) return navigate("/", { replace: true });
  const named = queryHere().get("game") ?? "";
  const game = isGame(named) ? named : getChosenGame();
  saveChosenGame(game);
  document.title = `Play someone · ${GAMES[game].title}`;
  root.append(new Waiting(game, signal).element);
}

class Waiting {
  #seeker;
  #others;
  #seats = new RoomSeats(() => {});
  #trouble = el("p", { class: "room-trouble", role: "status" });
  #status = el("p", { class: "play-status", role: "status" });
  #pace = el("p", { class: "room-wait" });
  #buttons = new Slot("play-buttons");
  #clocks = new Clocks();
  /** The last that was shown. @type {AnyView | null} */
  #view = null;
  #busy = false;
  #signal;

  /**
   * @param {string} game
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.#signal = signal;
    this.#seeker = seekerFor(game);
    this.#others = new OtherTables(this.#seeker, () => this.#show(), signal);
    const naming = hostNameForm((name) => this.#rename(name), signal, "for the others to see");
    naming.hidden = getName() !== "";
    const home = el("a", { class: "icon-button", href: "/", "aria-label": "Home" }, icon("home"));
    const heading = el("h1", {}, "Play someone ", el("small", {}, GAMES[game].title));
    const words = el("div", {}, this.#status, this.#pace);
    const seating = el("div", { class: "room-seating" }, this.#seats.element, words, this.#buttons.element);
    this.element = el(
      "div",
      { class: "room play baize" },
      el("div", { class: "room-head" }, home, heading),
      this.#trouble,
      el("div", { class: "room-cards" }, seating, naming, this.#others.element),
    );
    this.#seeker.addEventListener("change", () => this.#show(), { signal });
    this.#show();
  }

  #show() {
    const { view, trouble, isTurnedAway, isOver } = this.#seeker;
    if (isOver) return;
    const write = (/** @type {HTMLElement} */ line, text = "") => line.textContent === text || (line.textContent = text);
    write(this.#trouble, trouble);
    write(this.#status, isTurnedAway ? "The host gave your seat away." : statusInWords(view));
    this.#seats.element.hidden = isTurnedAway;
    this.#others.show();
    // Between two tables the last one stays on show, so that nothing jumps.
    if (!view && !isTurnedAway && this.#buttons.element.hasChildNodes()) return;
    if (view && view !== this.#view) this.#clocks.receive((this.#view = view));
    const { count } = this.#others;
    const others = count ? ` ${count} other ${count > 1 ? "tables are" : "table is"} open.` : "";
    write(this.#pace, view ? `${paceName(view)}.${others}` : "");
    if (view) this.#seats.show(view, [Number(view.seat)], () => null, true);
    this.#showButtons(view);
  }

  /** @param {AnyView | null} view */
  #showButtons(view) {
    const { isTurnedAway, cpuTable } = this.#seeker;
    const open = view?.seats.filter(({ kind }) => kind === "open").length ?? 0;
    const canFill = view !== null && open > 0 && isHostGone(view, this.#clocks);
    /** @type {(look: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (look, label, onclick) => el("button", { type: "button", class: `button ${look}`, onclick }, label);
    const fill = `Give the CPU the empty ${open > 1 ? "seats" : "seat"}`;
    const meanwhile = isUnderWay(cpuTable) ? "Back to the CPU meanwhile" : "Play the CPU meanwhile";
    this.#buttons.show([isTurnedAway, view !== null, canFill && fill], () => {
      guardLastTap();
      return el(
        "div",
        {},
        isTurnedAway && button("primary", "Look again", () => this.#seeker.lookAgain()),
        view && button("primary", meanwhile, () => this.#run(() => this.#playMeanwhile())),
        canFill && button("quiet", fill, () => this.#run(() => this.#fill())),
        button("quiet", "Cancel", () => this.#cancel()),
      );
    });
  }

  #cancel() {
    this.#seeker.stop();
    navigate("/", { replace: true });
  }

  /** The game's standard table, and the level of Play now. */
  async #cpus() {
    const { game } = this.#seeker;
    const [lobby, levels] = await Promise.all([partOrNull(game, "lobby"), loadLevels(game)]);
    const level = levels.some(({ name }) => name === getLevel(game)) ? getLevel(game) : (levels[0]?.name ?? "easy");
    return { lobby: /** @type {import("../../games/parts.js").Lobby} */ (lobby), level };
  }

  async #playMeanwhile() {
    let id = this.#seeker.cpuTable;
    if (!isUnderWay(id)) {
      const { lobby, level } = await this.#cpus();
      // It is left when someone comes, and a rated game that is left is lost.
      const own = { kind: /** @type {const} */ ("person"), name: getName() };
      id = await startGame({ rules: lobby.rules, seats: [own, ...lobby.cpus(level)], rated: false });
    }
    if (this.#signal.aborted || this.#seeker.isOver) return;
    this.#seeker.playMeanwhile(id);
    navigate(`/t/${id}`);
  }

  /** With other people here every CPU has one level, so that neither side has the better. */
  async #fill() {
    const { lobby, level } = await this.#cpus();
    const { view, connection } = this.#seeker;
    if (!view || !connection) return;
    const { length } = view.seats;
    for (const [place, usual] of lobby.cpus(level).entries()) {
      const seat = (Number(view.seat) + place + 1) % length;
      if (this.#seeker.view?.seats[seat]?.kind !== "open") continue;
      const own = usual.kind === "cpu" ? usual.level : level;
      const chosen = peopleAt(view) > 1 ? (lobby.partnerLevel ?? level) : own;
      await connection.send("PUT", `seats/${seat}`, connection.token, { seat: `cpu:${chosen}` });
    }
  }

  /** @param {string} name The game may have begun while it was being typed. */
  async #rename(name) {
    saveName(name);
    const place = this.#seeker.isOver ? null : this.#seeker.place;
    const id = place?.id ?? this.#view?.id ?? "";
    const token = place?.token ?? Object.values(getGame(id)?.tokens ?? {})[0];
    if (token) await request("PUT", `/api/tables/${id}/name`, { token, body: { name } });
  }

  /** @param {() => Promise<void>} work Only one runs at a time, and a refusal is shown. */
  async #run(work) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await work();
    } catch (error) {
      const reason = reasonFor(error);
      // Someone may have taken the seat first, and the game has then begun.
      if (!this.#seeker.isOver) toast(reason);
    } finally {
      this.#busy = false;
    }
  }
}

/** @param {string} id */
function isUnderWay(id) {
  const game = id ? getGame(id) : null;
  return game !== null && game.standing?.winner == null;
}

/** @param {AnyView | null} view */
function statusInWords(view) {
  return view ? companyInWords(view) || "Waiting for someone to come…" : "Finding a table…";
}
