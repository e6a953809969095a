// Connects the table to a game, on the server or on this device: views come in through the pacer, and actions go out.

import { el } from "../../lib/dom.js";
import { saveSeenTiles } from "../../lib/storage/shuffle-evidence.js";
import { getGame, getSettings, noteView } from "../../lib/storage/store.js";
import { loadOrSay, withStyles } from "../../lib/styles.js";
import { OFFLINE, TableConnection, troubleInWords } from "../../net/table-connection.js";
import { HOME, iconButton, iconLink, sideButton } from "../buttons.js";
import { Coach, isAlone } from "../coach/coach.js";
import { Ending } from "../ending/ending.js";
import { cover, faceDown } from "../hand/cover.js";
import { beatsOf, isSequel } from "../pacing/frames.js";
import { Pacer, tookBack } from "../pacing/pacer.js";
import { Table } from "../table.js";
import { SeatWords } from "../words.js";
import { Actions } from "./actions.js";
import { Device } from "./device.js";
import { TurnAlert, alertText } from "./turn-alert.js";

/** @import {AnyView} from "#api" */
/** @import {GameOf, Words} from "../game.js" */
/** @import {Frame} from "../pacing/frames.js" */
/** @typedef {{gameOf: GameOf, loadGame: (rules: string) => Promise<unknown>, titleOf: (game: string) => string}} Games */
/**
 * How the table and the waiting room ask their screen to show something else.
 * @typedef {object} Exits
 * @property {boolean} watching Whether the visitor came only to watch.
 * @property {() => void} onWaiting The game has not begun.
 * @property {() => void} onReopen The game has begun, or this browser's seat has changed.
 * @property {(error: import("../../net/api.js").ApiError) => void} onRefused
 * @property {(error: unknown) => void} onUnloaded The game's code could not be fetched.
 */

const WARMING_UP = "The CPU is warming up. It takes about a minute, and only this once.";
const ON_THE_SERVER = "This game is kept on the server, and opens once that can be reached.";
/** The rest of the table's code waits this long, or for a first move, so that it does not slow the first screen. */
const FETCH_REST_AFTER_MS = 10_000;

const importRest = () => import("./on-demand.js");
const importCompany = () => import("./company.js");

/** @param {AnyView} view Whether it needs nothing of company.js: one person plays CPUs, and nobody else is involved. */
const isPlain = (view) =>
  isAlone(view) &&
  view.pace === "relaxed" &&
  !view.spectators &&
  !view.seat_requests.length &&
  !view.seats.some((seat) => seat.stand_in || seat.resigned);

export class LiveTable {
  /** @type {Table} */
  #table;
  /** @type {Device} */
  #device;
  /** @type {Coach} */
  #coach;
  /** @type {import("./company.js").Company | null} */
  #company = null;
  /** @type {(code: typeof import("./company.js")) => import("./company.js").Company} Makes it, the first time. */
  #useCompany;
  #actions;
  #pacer;
  #ending;
  #exits;
  #titleOf;
  #alert = new TurnAlert();
  #status = el("p", { class: "trouble", role: "status" });
  #coverButton = sideButton("hide", "Cover", () => this.#cover());
  /** @type {AnyView[]} */
  #early = [];
  /** @type {AnyView | null} */
  #latest = null;
  /** When the newest view came from the host, by `Date.now`. It may then have waited for its code. */
  #heardAt = 0;
  #receivedAt = 0;
  /** Why the server cannot be reached, or "". */
  #offline = "";
  /** The last thing announced about whose turn it is, so that it is not said twice. */
  #announced = "";

  /**
   * @param {string} id
   * @param {import("../../lib/storage/store.js").Game | null} stored This browser's seats. Null for a spectator.
   * @param {Exits} exits
   * @param {Games} games
   * @param {AbortSignal} signal Aborted when the table is left.
   */
  constructor(id, stored, exits, { gameOf, loadGame, titleOf }, signal) {
    this.#exits = exits;
    this.#titleOf = titleOf;
    /** @type {(open: (rest: typeof import("./on-demand.js")) => unknown) => () => Promise<void>} */
    const opening = (open) => async () => {
      const rest = await loadOrSay(importRest());
      if (rest && !signal.aborted && !document.querySelector("dialog[open]")) open(rest);
    };
    // Fetched ahead, so that the sheets still open if the network drops. A module that fails is never tried again.
    const fetchRest = () => signal.aborted || this.#offline || importRest().catch(() => {});
    const openPeople = opening((rest) => table.shown && rest.openPeople(this.#useCompany(rest).presence));
    const openSettings = opening((rest) =>
      rest.openSettings(table, this.#useCompany(rest).presence, () => this.#onSettings()),
    );
    const people = iconButton("people", "People", openPeople);
    /** @type {Table} */
    const table = (this.#table = new Table({
      gameOf,
      signal,
      back: iconLink("home", HOME),
      tools: [
        iconButton("sheet", "Score sheet", opening((rest) => rest.openScoreSheet(table))),
        people,
        iconButton("menu", "Rules and settings", openSettings),
      ],
      state: (frame) => this.#state(frame),
      onAction: (seat, action) => {
        fetchRest();
        return actions.send(seat, action);
      },
      onDraw: () => this.#pacer.release(),
      onKey: (key) => this.#coach.onKey(key),
      onRender: (frame, words) => this.#onRender(frame, words),
    }));
    this.element = table.element;
    this.tray = table.tray;
    /** @type {import("../../net/connection.js").Listener<AnyView>} */
    const listener = {
      onUpdate: (view) => {
        this.#heardAt = Date.now();
        this.#receiveWhenLoaded(view, loadGame);
      },
      onTrouble: (trouble) => this.#onConnection(troubleInWords(trouble)),
      onRefused: exits.onRefused,
    };
    const live = new TableConnection(id, listener, signal);
    const device = (this.#device = new Device(stored?.tokens ?? {}, live, () => table.render()));
    const actions = (this.#actions = new Actions(table, live, device));
    this.#coach = new Coach(table, actions);
    this.#ending = new Ending(table, actions, this.#coach, () => this.#company?.lastHand.dismiss());
    this.#useCompany = ({ Presence, LastHand, Rating }) => {
      if (this.#company) return this.#company;
      const presence = new Presence(table, actions, new Rating(id), people, stored, exits);
      if (this.#latest) presence.receive(this.#latest, this.#heardAt);
      return (this.#company = { presence, lastHand: new LastHand(device, (view) => this.#pacer.push(view), signal) });
    };
    table.stateRow.append(this.#coverButton);
    table.feltArea.append(this.#status);

    this.#pacer = new Pacer({
      gameOf,
      // A game that this browser has never shown starts from the deal; any other, from the present.
      fromDeal: stored !== null && !stored.standing?.hand,
      speed: () => getSettings().speed,
      isLocal: (seat) => device.holds(seat),
      isHandedOn: (view) => device.isHandedOn(view),
      beforeScore: (award, ms) => {
        table.flyPoints(award, ms);
        table.felt?.beforeScore?.(award);
      },
      perform: (frame, beat, ms) => table.perform(frame, beat, ms),
      show: (frame) => this.#show(frame),
    });
    const onHidden = () => {
      if (device.shared) this.#cover();
      this.#pacer.skip();
    };
    document.addEventListener("visibilitychange", () => document.hidden && onHidden(), { signal });
    signal.addEventListener("abort", () => {
      this.#pacer.stop();
      this.#alert.show("");
    });
    // Another tab may bring a second person's seat here, and the hand on show must then be covered.
    const isOneMore = () => Object.keys(getGame(id)?.tokens ?? {}).length > device.seats.length;
    addEventListener("storage", () => stored && isOneMore() && exits.onReopen(), { signal });
    setTimeout(fetchRest, FETCH_REST_AFTER_MS);
    device.watch(device.me);
  }

  /** @type {(view: AnyView, loadGame: Games["loadGame"]) => void} Views wait, in order, for their code. */
  #receiveWhenLoaded(view, loadGame) {
    const { gameOf, signal } = this.#table.config;
    const lacksFinale = view.winner !== null && !this.#ending.hasFinale;
    const lacksCompany = !this.#company && !isPlain(view);
    const isLoaded = gameOf(view.rules) && !lacksFinale && !lacksCompany;
    if (view.phase === "waiting" || (isLoaded && !this.#early.length)) return this.#receive(view);
    if (this.#early.push(view) > 1) return;
    const finale = lacksFinale && withStyles(importRest()).then((rest) => this.#ending.addFinale(rest, view));
    const company = lacksCompany && importCompany().then((code) => signal.aborted || this.#useCompany(code));
    Promise.all([loadGame(view.rules), finale, company]).then(
      () => this.#early.splice(0).forEach((each) => signal.aborted || this.#receiveWhenLoaded(each, loadGame)),
      (error) => signal.aborted || this.#exits.onUnloaded(error),
    );
  }

  /** @param {AnyView} view */
  #receive(view) {
    const { me, seats } = this.#device;
    const before = this.#table.shown?.frame.view;
    if (view.phase === "waiting") return this.#exits.onWaiting();
    noteView(view);
    // Another device may have moved this seat before the deal.
    if (me !== null && view.seat !== me && !getGame(view.id)?.tokens[me]) return this.#exits.onReopen();
    if (seats.length) saveSeenTiles(view);
    this.#company?.presence.receive(view, this.#heardAt);
    const opening = !before && this.#table.config.gameOf(view.rules).words(view, { me }).opening();
    if (!this.#latest) this.#coach.prepare(view);
    if (opening) this.#table.tell(opening);
    if (view.seq !== this.#latest?.seq) {
      if (before && tookBack(before, view)) this.#table.say("Taken back. This game is practice.");
      this.#table.felt?.picker.clear();
    }
    this.#latest = view;
    this.#receivedAt = performance.now();
    this.#device.coverAfterMove(view);
    if (this.#company) this.#company.lastHand.receive(view);
    else this.#pacer.push(view);
  }

  /** @param {string} offline */
  #onConnection(offline) {
    this.#offline = offline;
    if (offline) this.#table.felt?.picker.clear();
    this.#showStatus();
    this.#table.render();
  }

  #cover() {
    this.#table.felt?.picker.clear();
    this.#device.uncover(null);
  }

  #onSettings() {
    this.#pacer.review();
    this.#table.render();
  }

  /** @param {Frame} frame To show between beats. If the table now waits for someone, screen readers are told. */
  #show(frame) {
    const [table, { view, history, result, settled }] = [this.#table, frame];
    const isFirst = !table.shown;
    table.show(frame);
    if (!table.shown) return;
    const { words, state } = table.shown;
    if (isFirst) {
      table.tell(`Hand ${view.hand_number}. ${words.scores(frame.scores)}`);
      if (words.lead()) table.tell(words.lead());
      for (const beat of beatsOf(table.config.gameOf(view.rules), frame)) table.tell(words.beat(beat, frame));
      if (result) table.tell(words.beat({ action: "end" }, frame));
    }
    if (!settled && !state.drawing) return;
    const won = view.winner !== null && settled && `${words.victory(view.winner)}. ${words.scores(view.scores)}`;
    const line = won || (!result && table.felt?.prompt(frame, state).replace(/[^?…]$/, "$&."));
    const moment = `${view.hand_number} ${history.length} ${line}`;
    if (line && moment !== this.#announced) table.tell(line);
    this.#announced = moment;
  }

  /** @type {(frame: Frame) => import("../table.js").State} */
  #state(frame) {
    const [{ view }, { me, seats, open }] = [frame, this.#device];
    // A view that is waiting for its code has already made this frame out of date.
    const busy = this.#actions.busy || this.#early.length > 0;
    const isFree = frame.settled && !this.#offline && !busy;
    return {
      me,
      interactive: isFree && view.seat === open && frame.turn === open && !view.seats[open].stand_in,
      drawing: this.#pacer.waitingForTap,
      near: this.#device.nearSeat(frame),
      ...(frame.result ? this.#ending.parts(frame, frame.result) : { dock: this.#dock(frame) }),
      live: { seats, busy, receivedAt: this.#receivedAt, coached: isAlone(view), hint: this.#coach.hintFor(view) },
    };
  }

  /** @param {Frame} frame Whether the game waits for a move: all has been shown, or a trick lies for the next player. */
  #isAtRest({ settled, next }) {
    return settled || (next !== null && isSequel(next) && this.#pacer.waitingForTap);
  }

  /** @param {Frame} frame Gives what takes the hand's place, if anything: a cover, or a spectator's line. */
  #dock(frame) {
    const [device, { view }] = [this.#device, frame];
    if (device.me !== null && view.seats[device.me].resigned && view.scores.length > 2) {
      const text = `${new SeatWords(view, device.me).gaveUp(device.me)}, and are watching.`;
      return { key: ["resigned"], build: () => el("p", { class: "watching" }, text) };
    }
    if (view.seat === device.open && !view.seats[view.seat].tiles_hidden) return null;
    if (!device.seats.length) {
      return { key: [], build: () => el("p", { class: "watching" }, "You are watching this game.") };
    }
    const { turn } = view;
    if (this.#isAtRest(frame) && turn !== null && device.isHandedOn(view)) {
      const name = new SeatWords(view, null).name(turn);
      const uncover = () => {
        device.uncover(turn);
        this.#pacer.release();
      };
      return { key: ["cover", name], build: () => cover(name, uncover) };
    }
    const held = frame.held[device.nearSeat(frame)];
    return { key: ["face down", held], build: () => faceDown(held) };
  }

  /** @type {(frame: Frame, words: Words) => void} */
  #onRender(frame, words) {
    const { practice, title, hand_number } = frame.view;
    this.#table.setHeading(practice ? "Practice" : title, `Hand ${hand_number} · ${words.goal()}`);
    this.element.classList.toggle("practice", Boolean(practice));
    this.#company?.presence.showOnSeats();
    this.#coverButton.hidden = !this.#device.shared || this.#device.open === null;
    this.#showStatus();
    const alert = this.#isAtRest(frame) ? alertText(frame.view, words, this.#device.seats) : "";
    this.#alert.show(alert, this.#titleOf(frame.view.game), getSettings().chime);
    this.#coach.show(frame, words);
  }

  /** Says why the game is not going on, if it is not. */
  #showStatus() {
    const frame = this.#table.shown?.frame;
    const view = frame?.settled ? frame.view : null;
    const warming = view?.warming_up && WARMING_UP;
    const offline = this.#offline === OFFLINE && !frame ? `${OFFLINE} ${ON_THE_SERVER}` : this.#offline;
    const text = offline || view?.cpu_problem || warming || "";
    // A screen reader announces every change to the element, so it is left alone while the text is the same.
    if (text === (this.#status.firstChild?.textContent ?? "")) return;
    this.#status.textContent = text;
    if (text !== view?.cpu_problem) return;
    this.#status.append(" ", el("a", { class: "button primary", href: `/new?game=${view.game}` }, "New table"));
  }
}
