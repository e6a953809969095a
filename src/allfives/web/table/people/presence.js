// Shows who is connected and what they say, and the notice of what the table is waiting for.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { Slot } from "../../lib/slot.js";
import { getSettings } from "../../lib/storage/store.js";
import { SeatWords } from "../words.js";
import { Clocks, GRACE_SECONDS, TICK_MS } from "./clocks.js";
import { NoticeLine, report } from "./notice.js";
import { SeatRequests } from "./seat-requests.js";
import { SeatSearch } from "./seat-search.js";
import { handedBackNotice, standInNotice, waitNotice } from "./waits.js";

/** @typedef {"here" | "away" | "stand-in" | null} Status Null for a CPU, and for a seat played on this device. */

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
  #live;
  #button;
  #hostToken;
  /** @type {SeatWords | null} */
  #words = null;
  #clocks = new Clocks();
  /** The last notice that was read out, without its countdown. */
  #told = "";
  /** @type {Status[]} By seat. */
  statuses = [];
  /** @type {Set<string>} The ids of the phrases already shown. */
  #heard = new Set();

  /**
   * @param {import("../table.js").Table} table
   * @param {import("../live/actions.js").Actions} actions
   * @param {HTMLElement} button The one that opens the sheet of people.
   * @param {import("../../lib/storage/store.js").Game | null} stored
   * @param {import("../live/live-table.js").Exits} exits
   */
  constructor(table, { live, device }, button, stored, exits) {
    this.#table = table;
    this.#live = live;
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

  /** Whether anyone plays on another device. */
  get hasFriends() {
    return this.#words?.view.seats.some((_, seat) => this.#isElsewhere(seat)) ?? false;
  }

  /** @param {number} seat Whether a person on another device has it. */
  #isElsewhere(seat) {
    const view = this.#words?.view;
    return view?.seats[seat].kind === "person" && !isLocal(view.id) && !this.device.holds(seat);
  }

  get canTalk() {
    return this.hasFriends && this.device.seats.length > 0;
  }

  /** @param {import("#api").AnyView} view One that has just come. */
  receive(view) {
    const words = (this.#words = new SeatWords(view, this.device.me));
    this.#clocks.receive(view);
    this.requests.receive(view);
    if (!this.device.seats.length) this.search.receive(view);
    for (const { id, seat, phrase } of view.phrases) {
      if (this.#heard.has(id) || !Object.hasOwn(PHRASES, phrase)) continue;
      this.#heard.add(id);
      if (!getSettings().phrases) continue;
      this.#table.seats?.quote(seat, PHRASES[phrase]);
      this.#table.tell(`${words.who(seat)}: ${PHRASES[phrase]}`);
    }
    this.#show();
  }

  /** @param {import("#api").NewPhrase["phrase"]} phrase */
  say(phrase) {
    const { device } = this;
    report(this.#live.send("POST", "phrases", device.token(device.open ?? device.seats[0]), { phrase }));
  }

  #show() {
    const words = this.#words;
    if (!words) return;
    const { seats, spectators } = words.view;
    const before = this.statuses;
    this.statuses = seats.map(({ stand_in }, seat) => {
      if (stand_in) return "stand-in";
      if (!this.#isElsewhere(seat)) return null;
      return this.#clocks.away(seat) >= GRACE_SECONDS ? "away" : "here";
    });
    this.statuses.forEach((now, seat) => {
      if (!now || !before.length || now === before[seat]) return;
      const [name, where] = [words.who(seat, "you"), now === "here" ? "back" : "away"];
      this.#table.tell(now === "stand-in" ? `The CPU stands in for ${name}.` : `${name} is ${where}.`);
    });
    this.#table.seats?.showPresence(this.statuses);
    this.#buttonFace.show([spectators, this.canTalk], () => {
      this.#button.title = `People${this.canTalk ? " and phrases" : ""}${spectators ? `, ${spectators} watching` : ""}`;
      this.#button.setAttribute("aria-label", this.#button.title);
      const count = spectators > 0 && el("small", {}, icon("eye"), spectators);
      return el("span", { "aria-hidden": "true" }, icon(this.canTalk ? "chat" : "people"), count);
    });
    const notice = this.#notice(words);
    this.#notices.show(notice);
    const told = JSON.stringify([notice?.text.replace(/\d:\d\d/, ""), notice?.action?.label]);
    if (notice && told !== this.#told) this.#table.tell(`${notice.text} ${notice.action?.label ?? ""}`.trim());
    this.#told = told;
  }

  /** @type {(words: SeatWords) => import("./notice.js").Notice | null} The one that matters most. */
  #notice(words) {
    const { device } = this;
    const token = device.tokens[0] ?? this.#hostToken;
    if (isLocal(words.view.id)) return device.seats.length ? null : this.search.notice;
    if (!token) return this.search.notice;
    const standIn = (/** @type {number} */ seat) => report(this.#live.send("POST", "stand-in", token, { seat }));
    const comeBack = () => {
      for (const seat of device.seats) report(this.#live.send("DELETE", "stand-in", device.token(seat)));
    };
    return (
      this.requests.notice ??
      standInNotice(words, device.seats, comeBack) ??
      waitNotice(words, device.seats, this.#clocks, standIn) ??
      (device.seats.length ? handedBackNotice(words) : this.search.notice)
    );
  }
}
