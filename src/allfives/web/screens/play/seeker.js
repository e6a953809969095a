// Keeps a seat at a listed table until its game begins, and then opens that. It lasts from the screen at /play to a
// game against the CPU, and gives the seat up as soon as nobody is there to play.

import { notFetched, partOrNull } from "../../games/not-fetched.js";
import { here } from "../../lib/address.js";
import { navigate, screenSignal } from "../../lib/router.js";
import { getGame } from "../../lib/storage/store.js";
import { remember } from "../../lib/storage/tab-memory.js";
import { dismissToast, toast } from "../../lib/toast.js";
import { ApiError, reasonFor } from "../../net/api.js";
import { ensureProfile } from "../../net/profile/own.js";
import { TableConnection, troubleInWords } from "../../net/table-connection.js";
import { hasOthers } from "../home/status.js";
import { askForTable, forgetPlace, getPlace, isKept, isSeatedAt, leave, lookAt, sitAt } from "./lobby.js";
import { openGame } from "./opening.js";

/** @import {AnyView} from "#api" */
/** @import {Offer, Place} from "./lobby.js" */

export const ASK_EVERY_MS = 4000;
/** If this many tables fill in a row before a seat is had, the next try waits for the timer. */
const MOST_TRIES = 5;
const STOPPED = "You are no longer waiting for a game.";
/** A phone stops a page that is out of sight, and its player would not learn that the game had begun. */
const PHONE = matchMedia("(pointer: coarse)");

/** @type {Seeker | null} */
let current = null;

/** @param {string} game Gives the search that is under way, or starts one. */
export function seekerFor(game) {
  if (current?.game === game) return current;
  current?.stop();
  return (current = new Seeker(game));
}

/** @param {AnyView} view */
export const peopleAt = (view) => view.seats.filter(({ kind }) => kind === "person").length;

/** @param {AnyView | null} view Gives "" while the player is alone. */
export const companyInWords = (view) =>
  view && peopleAt(view) > 1 ? `${peopleAt(view)} of ${view.seats.length} players are here.` : "";

/** It dispatches `change` whenever there is something new to show. */
export class Seeker extends EventTarget {
  /** Of the table at which it waits. @type {AnyView | null} */
  view = null;
  /** @type {Place | null} */
  place = null;
  /** @type {TableConnection | null} */
  connection = null;
  /** A host gave the seat away. To sit down again unasked would undo that. */
  isTurnedAway = false;
  /** The game against the CPU that is played meanwhile, or "". */
  cpuTable = "";
  #life = new AbortController();
  #following = new AbortController();
  #isPaused = false;
  /** Why the last step failed, and why the table cannot be followed. Each may be "". */
  #troubles = { step: "", table: "" };
  /** Steps run one at a time, so that two can never each take a seat. @type {Promise<unknown>} */
  #steps = Promise.resolve();
  #queued = 0;

  /** @param {string} game */
  constructor(game) {
    super();
    this.game = game;
    const { signal } = this.#life;
    const timer = setInterval(() => this.#queued || this.#look(), ASK_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("pagehide", () => this.#pause(true), { signal });
    addEventListener("pageshow", () => this.#pause(false), { signal });
    document.addEventListener("visibilitychange", () => this.#pause(document.hidden && PHONE.matches), { signal });
    this.#followScreens();
    dismissToast(STOPPED);
    ensureProfile();
    this.#look();
  }

  get isOver() {
    return this.#life.signal.aborted;
  }

  get trouble() {
    return this.#troubles.table || this.#troubles.step;
  }

  get #isWanted() {
    return !this.isOver && !this.#isPaused && !this.isTurnedAway;
  }

  /** Gives the seat up for good. */
  stop() {
    if (this.isOver) return;
    this.#end();
    this.#step(() => this.#giveUp());
  }

  stopAndSay() {
    toast(STOPPED);
    this.stop();
  }

  lookAgain() {
    this.isTurnedAway = false;
    this.#look();
  }

  /** @param {string} id Another listed table with the same rules. */
  moveTo(id) {
    return this.#step(async () => {
      const table = await lookAt({ id });
      if (!table?.listed || !(await this.#move(table))) toast("That table has no seat for you now.");
    }).then(() => this.place || this.#look());
  }

  /** @param {string} id */
  playMeanwhile(id) {
    this.cpuTable = id;
    remember("meanwhile", id);
  }

  #end() {
    this.#life.abort();
    if (current === this) current = null;
    remember("meanwhile", "");
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** The search goes on at /play, and from there through games against CPUs alone. Any other screen ends it. */
  #followScreens() {
    const wasAt = here().pathname.split("/")[1];
    const onLeft = () => {
      const [, screen, id] = here().pathname.split("/");
      const game = screen === "t" && this.cpuTable && wasAt !== "play" && getGame(id);
      // A game that has just been started from the last one has no standing yet.
      if (game && !(game.standing && hasOthers(game))) this.playMeanwhile(id);
      // The next screen's signal is made just after this one is aborted.
      if (screen === "play" || (screen === "t" && id === this.cpuTable)) queueMicrotask(() => this.#followScreens());
      else this.stopAndSay();
    };
    screenSignal().addEventListener("abort", onLeft, { signal: this.#life.signal });
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    if (!isPaused) return void this.#look();
    // It is sent at once, as the page may not run again. A seat that is still being asked for counts too.
    const place = this.place ?? getPlace();
    this.#release();
    const leaving = place && leave(place).catch(reasonFor);
    this.#step(async () => leaving);
  }

  /** @param {() => Promise<unknown>} work */
  #step(work) {
    this.#queued += 1;
    return (this.#steps = this.#steps.then(async () => {
      try {
        await work();
        this.#troubles.step = "";
      } catch (error) {
        if (error instanceof ApiError) this.#troubles.step = troubleInWords(error);
        else reportError(error);
      }
      this.#queued -= 1;
      this.#changed();
    }));
  }

  /** Takes a seat. While alone at one, moves to any table at which someone has waited longer. */
  #look() {
    return this.#step(async () => {
      if (!this.#isWanted) return;
      const lobby = await partOrNull(this.game, "lobby");
      if (!lobby) throw new ApiError(404, "not_fetched", notFetched(this.game));
      if (!this.place) await this.#resume();
      else if (this.view && peopleAt(this.view) === 1) {
        const table = await askForTable(lobby, this.place.id);
        const isOther = table.id !== this.place?.id && !(await isSeatedAt(table.id));
        if (this.#isWanted && isOther) await this.#move(table);
      }
      for (let tries = 0; this.#isWanted && !this.place && tries < MOST_TRIES; tries++) {
        const table = await askForTable(lobby);
        if (await isSeatedAt(table.id)) return this.#openOwn(table.id);
        await this.#sit(table);
      }
    });
  }

  /** @param {string} id A listed table at which the player sat down by its link, or which they made. */
  #openOwn(id) {
    if (!this.#isWanted) return;
    this.#end();
    toast("You are already waiting at this table.");
    navigate(`/t/${id}`, { replace: here().pathname === "/play" });
  }

  /** Takes up a seat that this browser still has, as in another tab, or if the game began before it could be left. */
  async #resume() {
    const place = getPlace();
    // Mostly the seat has been given up, and to ask with its token would only be refused.
    const table = place && (await lookAt({ id: place.id }));
    const view = place && table && peopleAt(table) > 0 ? await lookAt(place) : null;
    if (!place || view?.seat === undefined) return;
    if (view.phase === "waiting") return place.game === this.game ? this.#hold(place) : leave(place);
    if (view.phase !== "over" && !view.seats[view.seat].stand_in) this.#begin(place, view);
  }

  /** @param {Offer} table */
  async #sit(table) {
    const place = this.#isWanted && (await sitAt(this.game, table));
    if (place) await this.#hold(place);
  }

  /** @param {Offer} table Returns false if it was full, and the old seat has been given up for nothing. */
  async #move(table) {
    await this.#giveUp();
    await this.#sit(table);
    return this.place !== null || this.isOver;
  }

  /** @param {Place} place */
  async #hold(place) {
    this.place = place;
    if (!this.#isWanted) return this.#giveUp();
    /** @type {import("../../net/connection.js").Listener<AnyView>} */
    const listener = {
      onUpdate: (view) => {
        if (view.phase !== "waiting") return this.#begin(place, view);
        this.view = view;
        this.#changed();
      },
      onTrouble: (trouble) => {
        this.#troubles.table = troubleInWords(trouble);
        this.#changed();
      },
      onRefused: () => {
        this.isTurnedAway = isKept(place) && Boolean(this.view?.seats.some(({ host }) => host));
        this.#release();
        this.#look();
      },
    };
    this.#following = new AbortController();
    this.connection = new TableConnection(place.id, listener, this.#following.signal);
    this.connection.watch(place.token);
  }

  #release() {
    this.#following.abort();
    this.#troubles.table = "";
    this.place = this.view = this.connection = null;
  }

  /** If the game began first, it is opened all the same: someone is waiting for this player. */
  async #giveUp() {
    const { place } = this;
    this.#release();
    if (!place) return;
    if (await leave(place)) return void (getPlace()?.token === place.token && forgetPlace());
    const view = await lookAt(place);
    if (view) this.#begin(place, view);
  }

  /** @type {(place: Place, view: AnyView) => void} */
  #begin({ token }, view) {
    if (view.seat === undefined) return;
    this.#release();
    this.#end();
    forgetPlace();
    openGame(view, view.seat, token, this.cpuTable !== "");
  }
}
