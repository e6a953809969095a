// The sheet that corrects a hand: who bid what, and how it ended.

import { numberField, removeOrSave } from "../../../card/parts.js";
import { openPointsCorrection } from "../../../card/points.js";
import { handNumber, wholeNumber } from "../../../card/words.js";
import { radios } from "../../../lib/controls.js";
import { el } from "../../../lib/dom.js";
import { closeSheet, openSheet } from "../../../lib/sheet.js";
import { capital } from "../terms.js";
import { seatName } from "./names.js";
import { ALL_SEATS, bidsUnder, endWith, entryOf, handIn, needsTaken, shakerIn } from "./scoring.js";
import { openShakeCorrection } from "./shake.js";
import { bidInWords, payInWords, problemWithTaken, scoreInWords } from "./words.js";

/** @import {CardGame} from "../../../card/game.js" */
/** @import {Answer} from "../../../lib/controls.js" */
/** @import {Facts, Hand} from "./scoring.js" */

/** @type {CardGame["openCorrection"]} */
export function openCorrection(editor, card, entry, onClose) {
  if (!entry.facts) openPointsCorrection(editor, card, entry, { least: 1, unit: scoreInWords(card, 1), onClose });
  else if (shakerIn(entry) !== undefined) openShakeCorrection(editor, card, entry, onClose);
  else openHandCorrection(editor, card, entry, onClose);
}

/** @type {CardGame["openCorrection"]} */
function openHandCorrection(editor, card, entry, onClose) {
  const { options } = card;
  const was = handIn(entry);
  /** @type {{end: string, bidder: string}} */
  const chosen = { end: was?.end ?? "passed", bidder: `${was?.bidder ?? ""}` };
  /** @type {(name: "end" | "bidder", legend: string, look: string, answers: Answer[]) => HTMLElement} */
  function ask(name, legend, look, answers) {
    const set = (/** @type {string} */ value) => (chosen[name] = value);
    const control = radios({ name, legend, look, answers }, () => chosen[name], set);
    control.sync();
    return control.element;
  }
  /** @type {Answer[]} */
  const ends = [
    ["made", "Made"],
    ["set", "Set"],
  ];
  if (options.all_pass !== "forced") ends.push(["passed", "All passed"]);

  const bids = bidsUnder(options);
  const names = bids.map(bidInWords);
  const bid = el("select", { class: "field" }, ...names.map((name) => el("option", {}, capital(name))));
  bid.selectedIndex = was ? names.indexOf(bidInWords(was)) : 0;
  const taken = numberField("Points taken", was?.taken);
  const takenRow = el("label", {}, "Points taken", taken);
  /** @type {Answer[]} */
  const bidders = ALL_SEATS.map((seat) => [`${seat}`, seatName(card, seat)]);
  const played = el(
    "div",
    { class: "score-form" },
    ask("bidder", "Who bid", "segmented score-choice card42-bidders", bidders),
    el("div", { class: "score-pair card42-fields" }, el("label", {}, "Bid", bid), takenRow),
  );
  const outcome = el("p", { role: "status" });

  /** @returns {Facts | string} A string says what is missing or wrong. */
  function read() {
    if (chosen.end === "passed") return { end: "passed" };
    if (!chosen.bidder) return "Choose who bid.";
    const end = /** @type {Hand["end"]} */ (chosen.end);
    const hand = { end, bidder: Number(chosen.bidder), ...bids[bid.selectedIndex] };
    if (needsTaken(options, hand)) {
      return problemWithTaken(card, hand, taken.value) || { ...hand, taken: wholeNumber(taken.value) };
    }
    // A program may note the points taken on a card of marks too. They stay while they still fit.
    const fits = was?.taken !== undefined && was.bid === hand.bid && endWith(hand.bid, was.taken) === hand.end;
    return fits && was.bidder === hand.bidder ? { ...hand, taken: was.taken } : hand;
  }

  function sync() {
    const facts = read();
    const hand = typeof facts !== "string" && handIn({ facts });
    played.hidden = chosen.end === "passed";
    takenRow.hidden = !needsTaken(options, bids[bid.selectedIndex]);
    outcome.className = typeof facts === "string" ? "score-fault" : "score-hint";
    outcome.textContent = typeof facts === "string" ? facts : hand ? payInWords(card, hand) : "Nobody scores.";
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const facts = read();
    if (typeof facts === "string") return (chosen.bidder ? taken : played.querySelector("input"))?.focus();
    closeSheet(event);
    editor.correct(entry, { ...entryOf(options, facts), note: entry.note });
  }

  sync();
  const content = el(
    "form",
    { class: "score-form", onsubmit, oninput: sync },
    ask("end", "How it ended", "segmented card42-ends", ends),
    played,
    el("div", { class: "card42-outcome" }, outcome),
    removeOrSave(() => editor.correct(entry, null)),
  );
  const earlier = card.entries.slice(0, card.entries.indexOf(entry));
  openSheet({ title: `Correct hand ${handNumber({ ...card, entries: earlier })}`, content, onClose });
}
