// Shows who is connected and what they say, and the notice of what the table is waiting for.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { openSheet } from "../../lib/sheet.js";
import { Slot } from "../../lib/slot.js";
import { getProfile } from "../../lib/storage/profile.js";
import { getSettings } from "../../lib/storage/store.js";
import { SeatWords } from "../words.js";
import { Clocks, GRACE_SECONDS, TICK_MS } from "./clocks.js";
import { followMuted, isMuted } from "./muting.js";
import { NoticeLine, report } from "./notice.js";
import { paceLine, turnMessages } from "./pace.js";
import { offerNotice } from "./resign.js";
import { SeatRequests } from "./seat-requests.js";
import { SeatSearch } from "./seat-search.js";
import { TurnClock } from "./turn-clock.js";
import { clockNotice, handedBackNotice, slowNotice, standInNotice, waitNotice } from "./waits.js";

/**
 * Null for a CPU, for a seat played on this device, and for someone who is away from a slow game.
 * @typedef {"here" | "away" | "stand-in" | "resigned" | "abandoned" | null} Status
 */

/** @type {Record<string, string>} */
export const PHRASES = {
  hello: "Hello!",
  nice: "Nice one!",
  ouch: "Ouch!",
  thanks: "Thanks!",
  thinking: "Thinking…",
  "good-game": "Good game!",
};

export class Presence {
  #notices = new NoticeLine("notices");
  #buttonFace = new Slot("people-face");
  #table;
  #turnClock;
  #button;
  #hostToken;
  /** For the newest view, which the table may not have shown yet. @type {SeatWords | null} */
  #words = null;
  #clocks = new Clocks();
  /** The last notice that was read out, without its countdown. */
  #told = "";
  /** @type {Status[]} By seat. */
  statuses = [];
  /** @type {Set<string>} The ids of the phrases already shown. */
  #heard = new Set();
  /** @type {HTMLDialogElement | null} */
  #resignSheet = null;

  /**
   * @param {import("../table.js").Table} table
   * @param {import("../live/actions.js").Actions} actions
   * @param {import("./rating.js").Rating} rating
   * @param {HTMLElement} button The one that opens the sheet of people.
   * @param {import("../../lib/storage/store.js").Game | null} stored
   * @param {import("../live/live-table.js").Exits} exits
   */
  constructor(table, { live, device }, rating, button, stored, exits) {
    this.#table = table;
    this.live = live;
    this.rating = rating;
    this.#turnClock = new TurnClock(table, device);
    this.device = device;
    this.#button = button;
    this.#hostToken = stored?.hostToken ?? null;
    this.exits = exits;
    const show = () => this.#show();
    const held = () => stored ?? { tokens: {}, hostToken: null };
    this.search = new SeatSearch(exits, show, table.config.signal);
    this.requests = new SeatRequests(held, (text) => table.say(text), show);
    button.replaceChildren(this.#buttonFace.element);
    table.tray.prepend(this.#notices.element);
    const timer = setInterval(show, TICK_MS);
    table.config.signal.addEventListener("abort", () => clearInterval(timer));
  }

  get words() {
    return this.#words;
  }

  /** Whether anyone plays on another device. */
  get hasFriends() {
    return this.#words?.view.seats.some((_, seat) => this.isElsewhere(seat)) ?? false;
  }

  /** @param {number} seat Whether a person on another device has it. */
  isElsewhere(seat) {
    const view = this.#words?.view;
    return view?.seats[seat].kind === "person" && !isLocal(view.id) && !this.device.holds(seat);
  }

  get canTalk() {
    return this.hasFriends && this.device.seats.length > 0;
  }

  /** @type {(view: import("#api").AnyView, heardAt: number) => void} For one that has just come. */
  receive(view, heardAt) {
    const before = this.#words?.view;
    const words = (this.#words = new SeatWords(view, this.device.me));
    const isStoodIn = (/** @type {typeof before} */ each) => this.device.seats.some((seat) => each?.seats[seat].stand_in);
    if (isStoodIn(view) && !isStoodIn(before)) this.rating.refresh().then(() => this.#show());
    if (view.phase === "over" || view.resign_offer?.seat !== before?.resign_offer?.seat) this.#resignSheet?.close();
    if (view.phase !== "over" && before?.resign_offer && !view.resign_offer && view.seat === before.seat) {
      this.#table.say("The offer to resign is off. Play goes on.");
    }
    this.#turnClock.receive(view, heardAt);
    followMuted(view);
    this.#clocks.receive(view);
    this.requests.receive(view);
    if (!this.device.seats.length) this.search.receive(view);
    for (const { id, seat, phrase } of view.phrases) {
      if (this.#heard.has(id) || !Object.hasOwn(PHRASES, phrase)) continue;
      this.#heard.add(id);
      if (!getSettings().phrases || isMuted(view, seat)) continue;
      this.#table.seats?.quote(seat, PHRASES[phrase]);
      this.#table.tell(`${words.who(seat)}: ${PHRASES[phrase]}`);
    }
    this.#show();
  }

  /** @param {import("#api").NewPhrase["phrase"]} phrase */
  say(phrase) {
    const { device } = this;
    report(this.live.send("POST", "phrases", device.token(device.open ?? device.seats[0]), { phrase }));
  }

  /** @param {HTMLDialogElement} sheet It is closed once its words no longer hold: at the end, or if the offer changes. */
  trackResignSheet(sheet) {
    this.#resignSheet = sheet;
  }

  /** Call it whenever the table is drawn, which may make the seats anew. */
  showOnSeats() {
    this.#table.seats?.showPresence(this.statuses);
    this.#turnClock.show();
  }

  #show() {
    const words = this.#words;
    if (!words) return;
    const { seats, spectators, pace } = words.view;
    const before = this.statuses;
    this.statuses = seats.map(({ stand_in, resigned, abandoned }, seat) => {
      // With two sides the game is over, and it matters more who is still there for a rematch.
      if (resigned && words.view.scores.length > 2) return abandoned ? "abandoned" : "resigned";
      if (stand_in) return "stand-in";
      if (!this.isElsewhere(seat)) return null;
      if (this.#clocks.away(seat) < GRACE_SECONDS) return "here";
      return pace === "slow" ? null : "away";
    });
    this.statuses.forEach((now, seat) => {
      if (!now || !before.length || now === before[seat]) return;
      const [name, where] = [words.who(seat, "you"), now === "away" ? "away" : pace === "slow" ? "here" : "back"];
      if (now === "resigned" || now === "abandoned") this.#table.say(`${words.gaveUp(seat)}, and a CPU plays on.`);
      else if (now !== "stand-in") this.#table.tell(`${name} is ${where}.`);
      else if (this.device.holds(seat)) return; // the notice says it
      else if (this.#turnClock.ranOut.has(seat)) this.#table.say(`Time ran out. The CPU stands in for ${name}.`);
      else this.#table.tell(`The CPU stands in for ${name}.`);
    });
    this.showOnSeats();
    this.#buttonFace.show([spectators, this.canTalk], () => {
      this.#button.title = `People${this.canTalk ? " and phrases" : ""}${spectators ? `, ${spectators} watching` : ""}`;
      this.#button.setAttribute("aria-label", this.#button.title);
      const count = spectators > 0 && el("small", {}, icon("eye"), spectators);
      return el("span", { "aria-hidden": "true" }, icon(this.canTalk ? "chat" : "people"), count);
    });
    const notice = this.#notice(words);
    this.#notices.show(notice);
    const labels = notice?.isStanding ? [] : [notice?.action, notice?.other].flatMap((choice) => choice?.label ?? []);
    const told = JSON.stringify([notice?.text.replace(/\d+:\d\d/, ""), labels]);
    if (notice && told !== this.#told) this.#table.tell(`${notice.text} ${labels.join(", or ")}`.trim());
    this.#told = told;
  }

  /** @type {(words: SeatWords) => import("./notice.js").Notice | null} The one that matters most. */
  #notice(words) {
    const { device } = this;
    const token = device.tokens[0] ?? this.#hostToken;
    if (isLocal(words.view.id)) return device.seats.length ? null : this.search.notice;
    if (!token) return this.search.notice;
    const standIn = (/** @type {number} */ seat) => report(this.live.send("POST", "stand-in", token, { seat }));
    const comeBack = () => {
      for (const seat of device.seats) report(this.live.send("DELETE", "stand-in", device.token(seat)));
    };
    const known = { ranOut: this.#turnClock.ranOut, isRated: Boolean(this.rating.now?.rated) };
    const explain = () => {
      const content = el("div", { class: "confirmation" }, paceLine(words.view), turnMessages());
      openSheet({ title: "A slow game", content });
    };
    const byPace = {
      relaxed: () => waitNotice(words, device.seats, this.#clocks, standIn),
      timed: () => clockNotice(words, device.seats, this.#clocks, this.#turnClock.secondsLeft),
      slow: () => slowNotice(words, device.seats, this.#clocks, getProfile() && explain),
    };
    return (
      this.requests.notice ??
      offerNotice(this, words) ??
      standInNotice(words, device.seats, comeBack, known) ??
      byPace[words.view.pace]() ??
      (device.seats.length ? handedBackNotice(words) : this.search.notice)
    );
  }
}
