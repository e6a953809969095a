// The buttons for Muggins: claiming one's own points, and calling the points that another player missed.

import { el } from "../../lib/dom.js";
import { Slot } from "../../lib/slot.js";
import { useStyles } from "../../lib/styles.js";
import { movesOf } from "../../table/pacing/frames.js";
import { either } from "../../table/words.js";
import { isMuggins, playThatLaid } from "./plays.js";
import { inPoints, worth } from "./scoring.js";

useStyles("games/fives/muggins.css");

/** @import {View} from "#api" */
/** @typedef {import("../../table/table.js").Table<View>} Table */
/** @import {FivesWords} from "./words.js" */

/** The row under the layout. It asks for a claim or a call, and keeps the last call in view. */
export class MugginsRow {
  #buttons = new Slot("calls");
  element = this.#buttons.element;
  /** The seats for which the server has been asked for no clock. */
  #asked = "";
  #failedAt = -1;

  /** @type {(table: Table, picker: import("./play-picker.js").PlayPicker, words: FivesWords) => void} */
  show(table, picker, words) {
    if (!table.shown) return;
    const { frame, state } = table.shown;
    const [{ view }, { live }] = [frame, state];
    const alone = live ? peopleIfAllHere(view, live.seats) : [];
    if (live && !live.busy) this.#askForNoClock(table, view, alone);
    if (picker.claiming) {
      const build = () => claimRow(view, (amount) => picker.claim(amount), () => table.putBack());
      return this.#buttons.show(["claim", view.seq], build);
    }
    const seats = live && frame.settled ? view.callers.filter((seat) => live.seats.includes(seat)) : [];
    const note = live ? lastCall(frame, words, live.seats) : "";
    const timed = view.call_seconds !== null && !alone.length;
    // Not by `seq`: another person's answer must not close the amounts under this one's finger.
    const asking = seats.length && [view.hand_number, view.layout.length, view.phase, seats, timed];
    this.#buttons.show([asking, note], () => {
      const noted = note && el("p", { class: "call-note" }, note);
      if (!live || !seats.length) return noted;
      const row = callRow(table, words, seats, timed ? live.receivedAt + 1000 * Number(view.call_seconds) : null);
      row.prepend(noted);
      return row;
    });
  }

  /** @type {(table: Table, view: View, seats: number[]) => Promise<void>} */
  async #askForNoClock(table, view, seats) {
    if (!isMuggins(view) || view.winner !== null) return;
    if (this.#asked === String(seats) || this.#failedAt === view.seq) return;
    this.#asked = String(seats);
    // An action draws the table again, so it waits until this drawing is over.
    await null;
    for (const seat of seats) {
      if (await table.config.onAction(seat, { no_clock: true })) continue;
      [this.#asked, this.#failedAt] = ["", view.seq];
      return;
    }
  }
}

/** @type {(words: FivesWords, here: number[]) => string} While the game waits for a call. `here` is this device's. */
export function callPrompt(words, here) {
  const names = words.view.callers.flatMap((seat) => (here.includes(seat) ? words.name(seat) : []));
  if (!names.length) return "Waiting for a call";
  return here.length > 1 ? `Muggins, ${either.format(names)}?` : "Call muggins?";
}

/** @type {(view: View, here: number[]) => number[]} The people with no stand-in; none if one is elsewhere. */
function peopleIfAllHere({ seats }, here) {
  const people = seats.flatMap(({ kind, stand_in }, seat) => (kind === "person" && !stand_in ? seat : []));
  return people.every((seat) => here.includes(seat)) ? people : [];
}

/**
 * A call's words stay until someone on this device lays another tile, however quickly the others play.
 * @type {(frame: import("../../table/pacing/frames.js").Frame<View>, words: FivesWords, here: number[]) => string}
 */
function lastCall(frame, words, here) {
  const plays = movesOf(frame);
  const since = plays.findLastIndex(({ seat }) => here.includes(seat));
  const call = plays.slice(since < 0 ? -frame.held.length : since).findLast((play) => play.muggins)?.muggins;
  return call ? words.award({ ...call, taken: true }) : "";
}

/** @param {View} view To list every score up to the most that its layout could make. The real count has no say. */
function amounts({ options, layout }) {
  const spinners = layout.filter((placed) => placed.spinner).length;
  // Each further spinner can open two more arms, of six each.
  const most = options.spinners === "none" ? 20 : 40 + 12 * Math.max(0, spinners - 1);
  return Array.from({ length: Math.floor(most / 5) }, (_, index) => worth(options, 5 * (index + 1)));
}

/** @type {(view: View, verb: string, onPick: (amount: number) => void) => HTMLElement[]} Named "Claim 5" and so on. */
function amountButtons(view, verb, onPick) {
  return amounts(view).map((amount) => {
    const onclick = () => onPick(amount);
    const name = `${verb} ${inPoints(view.options, amount)}`;
    return el("button", { type: "button", class: "chip", "aria-label": name, onclick }, amount);
  });
}

/** @type {(name: string, onclick: () => void, lead?: boolean) => HTMLElement} */
const plainButton = (name, onclick, lead = false) =>
  el("button", { type: "button", class: "chip plain", "data-lead": lead, onclick }, name);

/** @type {(view: View, onClaim: (amount?: number) => void, onUndo: () => void) => HTMLElement} */
function claimRow(view, onClaim, onUndo) {
  return el(
    "div",
    { class: "amounts", role: "group", "aria-label": "Claim your points" },
    plainButton("No claim", () => onClaim(), true),
    ...amountButtons(view, "Claim", onClaim),
    plainButton("Undo", onUndo),
  );
}

/**
 * A "Muggins!" button for each seat that may call, which opens into the amounts.
 * @param {Table} table
 * @param {FivesWords} words
 * @param {number[]} seats
 * @param {number | null} deadline By `performance.now`.
 */
function callRow(table, words, seats, deadline) {
  const { view } = words;
  const row = el("div", { class: "amounts", role: "group", "aria-label": "Call muggins" });
  const clock = deadline === null ? "" : countdown(deadline);
  const latest = () => table.shown?.frame.view ?? view;
  const paused = view.phase === "calling";
  const letGo = plainButton("Let it go", letItGo, paused);

  async function letItGo() {
    let /** @type {View | void} */ now = latest();
    for (const seat of seats) {
      if (!now || now.layout.length !== view.layout.length) return;
      if (now.callers.includes(seat)) now = await table.config.onAction(seat, { seq: now.seq, muggins: null });
    }
  }

  /** @type {(seat: number, amount: number) => Promise<void>} */
  async function call(seat, amount) {
    const after = await table.config.onAction(seat, { seq: latest().seq, muggins: amount });
    if (!after) return;
    const play = after.hand_number === view.hand_number ? playThatLaid(after, view.layout.length - 1) : undefined;
    if (play?.muggins?.seat === seat) return;
    const [called, wasRight] = [inPoints(view.options, amount), worth(view.options, play?.count ?? 0) === amount];
    table.say(wasRight ? `Too late to call ${called}` : `No points for a call of ${called}`);
  }

  /** @param {number} seat */
  const open = (seat) => {
    const buttons = amountButtons(view, "Call", (amount) => call(seat, amount));
    row.replaceChildren(clock, ...buttons, letGo);
    buttons[0].focus();
  };
  const buttons = seats.map((seat) => {
    const name = seat === words.me ? "Muggins!" : `Muggins! ${words.name(seat)}`;
    const label = seats.length > 1 ? words.name(seat) : name;
    return el("button", { type: "button", class: "chip call", "aria-label": name, onclick: () => open(seat) }, label);
  });
  row.append(clock, ...buttons, paused ? letGo : "");
  return row;
}

/** @param {number} deadline By `performance.now`. */
function countdown(deadline) {
  const clock = el("span", { class: "countdown", role: "timer", "aria-label": "Seconds left to call" });
  const whole = Math.max(1, (deadline - performance.now()) / 1000);
  const tick = () => {
    const seconds = Math.max(0, (deadline - performance.now()) / 1000);
    clock.textContent = String(Math.ceil(seconds));
    clock.style.setProperty("--left", String(seconds / whole));
    if (seconds > 0) setTimeout(() => clock.isConnected && tick(), 100);
  };
  tick();
  return clock;
}
