// The End hand sheet: it asks who went out and for the pips left, and works out the payout. It also corrects one.

import { button, endedByAnother, numberField, setEnabled, sideName } from "../../../card/parts.js";
import { handNumber, shorten, tellApart, wholeNumber } from "../../../card/words.js";
import { el } from "../../../lib/dom.js";
import { closeSheet, openSheet } from "../../../lib/sheet.js";
import { tileSvg } from "../../../lib/tile.js";
import { addUp, inPoints, settle, sum } from "../scoring.js";
import { nextLead, rotatedLeader } from "./leads.js";
import { tilePicker } from "./tile-picker.js";
import { entryInWords, getIn, seats, shortSideName, tiedNote, victory } from "./words.js";

/** @import {Scorecard as Card, ScorecardEntry as Entry} from "#api" */
/** @import {Editor, HandDraft, Line, Written} from "../../../card/game.js" */
/** @typedef {Omit<HandDraft, "hand">} Answers */

const PIPS_IN_THE_SET = 168;

/** @type {(editor: Editor, card: Card) => void} What is typed is kept, so that Back or a reload loses nothing. */
export function openHandEnd(editor, card) {
  const hand = handNumber(card);
  const { draft } = editor;
  const content = handForm(card, {
    answers: draft?.hand === hand ? draft : { typed: [] },
    earlier: () => (editor.card ?? card).entries,
    action: "Score it",
    onChange: (answers) => (editor.draft = { ...answers, hand }),
    onSubmit(written) {
      editor.draft = null;
      editor.add(written, card);
    },
  });
  content.prepend(...endedByAnother(editor, card, entryInWords));
  openSheet({ title: "End the hand", content });
}

/** @type {(editor: Editor, card: Card, entry: Entry, onClose: () => void) => void} */
export function openHandCorrection(editor, card, entry, onClose) {
  const earlier = card.entries.slice(0, card.entries.indexOf(entry));
  const { ending } = entry;
  const content = handForm(card, {
    answers: ending ? { out: ending.out, typed: ending.left.map((pips) => `${pips}`), led: ending.led } : { typed: [] },
    earlier: () => earlier,
    action: "Save",
    onSubmit: (written) => editor.correct(entry, written),
  });
  openSheet({ title: `Correct hand ${handNumber({ ...card, entries: earlier })}`, content, onClose });
}

/**
 * @param {Card} card
 * @param {object} form
 * @param {Answers} form.answers Those that it starts with.
 * @param {() => Line[]} form.earlier The entries before this one.
 * @param {string} form.action
 * @param {(answers: Answers) => void} [form.onChange]
 * @param {(written: Written) => void} form.onSubmit
 */
function handForm(card, { answers, earlier, action, onChange, onSubmit }) {
  const players = seats(card);
  const names = players.map(({ name, mark }) => name + mark);
  const sideOf = (/** @type {number} */ seat) => seat % card.sides.length;
  /** @param {number} seat */
  const label = (seat) => sideName(sideOf(seat), tellApart(players[seat].name, names), players[seat].mark);
  /** The seat that went out; null for a block, undefined until one is chosen. */
  let { out } = answers;
  /** @type {number | null} The seat whose tiles are being tapped. */
  let picking = null;
  const mustCount = (/** @type {number} */ seat) => out === null || (out !== undefined && sideOf(seat) !== sideOf(out));

  const endings = [...names.keys(), null].map((seat) => {
    const face = seat === null ? "Nobody: blocked" : label(seat);
    return { seat, element: button("button", () => choose(seat), face) };
  });
  const picker = tilePicker((seat, pips) => {
    hands[seat].field.value = `${pips}`;
    sync();
  });
  const hands = names.map((name, seat) => {
    const field = numberField(`Pips left with ${name}`, mustCount(seat) ? answers.typed[seat] : "");
    field.addEventListener("input", () => picker.clear(seat));
    const tiles = button("button score-pick", () => pick(seat), tileSvg("5-2", { upright: false }));
    tiles.setAttribute("aria-label", `Tap the tiles left with ${name}`);
    return { field, tiles, row: el("div", { class: "score-hand" }, label(seat), field, tiles) };
  });
  const lead = card.options.next_lead === "rotate" ? leadField(names, rotatedLeader(card, earlier()), answers.led) : null;
  /** @param {number[]} pips */
  const payout = (pips) => payoutEntry(card, earlier(), { left: pips, out: out ?? null, ...lead?.answer() });
  const pipsLeft = el("div", { class: "score-hands" }, el("h3", {}, "Pips left"), ...hands.map(({ row }) => row));
  const outcome = el("div", { class: "score-outcome", role: "status" });
  const confirm = el("button", { class: "button primary" }, action);
  const foot = el("div", { class: "score-foot" }, outcome, confirm);
  const unanswered = () => hands.find(({ field }, seat) => mustCount(seat) && !field.value.trim());

  /** @param {number | null} seat */
  function choose(seat) {
    out = seat;
    if (picking !== null && !mustCount(picking)) picking = null;
    for (const other of hands.keys()) if (!mustCount(other)) picker.clear(other);
    sync();
    unanswered()?.field.focus();
  }

  /** @param {number} seat */
  function pick(seat) {
    picking = picking === seat ? null : seat;
    picker.setSeat(seat, names[seat]);
    hands[seat].row.after(picker.element);
    sync();
    if (picking !== null) hands[seat].row.scrollIntoView({ block: "start" });
  }

  /** Returns the pips by seat, or a message if they are wrong, or null while some are missing. */
  function readPips() {
    const pips = hands.map(({ field }, seat) => (mustCount(seat) && field.value.trim() ? wholeNumber(field.value) : 0));
    if (pips.some(Number.isNaN)) return "Type the pips as a whole number, such as 13.";
    if (sum(pips) > PIPS_IN_THE_SET) return `The whole set has only ${PIPS_IN_THE_SET} pips.`;
    return out === undefined || unanswered() ? null : pips;
  }

  function sync() {
    for (const { seat, element } of endings) element.setAttribute("aria-pressed", String(seat === out));
    hands.forEach(({ row, tiles }, seat) => {
      row.hidden = !mustCount(seat);
      tiles.setAttribute("aria-expanded", String(seat === picking));
    });
    if (out !== undefined) onChange?.({ out, typed: hands.map(({ field }) => field.value), ...lead?.answer() });
    picker.element.hidden = picking === null;
    pipsLeft.hidden = foot.hidden = out === undefined;
    const pips = readPips();
    setEnabled(confirm, Array.isArray(pips));
    if (!Array.isArray(pips)) {
      const message = pips ?? "Type the pips, or tap the tiles.";
      return outcome.replaceChildren(el("p", { class: pips ? "score-fault" : "score-hint" }, message));
    }
    const { working, words } = payout(pips);
    outcome.replaceChildren(el("b", {}, working), " ", el("p", {}, words));
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const pips = readPips();
    if (!Array.isArray(pips)) return unanswered()?.field.focus();
    closeSheet(event);
    onSubmit(payout(pips).written);
  }

  const question = el("h3", { id: "who-went-out" }, "Who went out?");
  const choice = el("div", { class: "score-choice", role: "group", "aria-labelledby": question.id });
  choice.append(...endings.map(({ element }) => element));
  sync();
  return el("form", { class: "score-form", onsubmit, oninput: sync }, lead?.element, question, choice, pipsLeft, foot);
}

/**
 * Asks who led the hand, which a card cannot otherwise know when the lead rotates.
 * @param {string[]} names By seat.
 * @param {number | null} expected Whose turn it was, by the earlier hands.
 * @param {number} [led] The answer given before.
 */
function leadField(names, expected, led) {
  const unknown = expected === null && el("option", { value: "" }, "Choose…");
  const select = el("select", { class: "field" }, unknown, ...names.map((name, value) => el("option", { value }, name)));
  select.value = `${led ?? expected ?? ""}`;
  // The expected leader is not stored, so that a correction of an earlier hand carries on to this one.
  const answer = () => (select.value && Number(select.value) !== expected ? { led: Number(select.value) } : {});
  return { element: el("label", { class: "score-led" }, "Who led this hand?", select), answer };
}

/**
 * Returns the entry for a hand's end, with its arithmetic and a sentence to show.
 * @param {Card} card
 * @param {Line[]} earlier
 * @param {import("#api").HandEnding} ending
 */
function payoutEntry(card, earlier, ending) {
  const { options, sides } = card;
  const paid = settle(options, ending.left, ending.out);
  const note = paid ? `${ending.out === null ? "Blocked" : "Domino"}: ${paid.working}.` : tiedNote(card);
  const { side = 0, points = 0 } = paid ?? {};
  const written = { side, points, pips: paid?.pips ?? null, ends_hand: true, note, ending };
  const { winner, entries } = addUp(options, sides.length, [...earlier, { ...written, key: "" }]);
  const { who, words: leads } = nextLead(card, entries) ?? {};
  const leader = who ? `${shorten(who.name)}${who.mark ?? ""} ` : "";
  const next = winner === null ? leader + leads : `${victory(card, winner)} the game.`;
  if (!paid) return { written, working: "A tie", words: `Nobody scores. ${next}` };

  const short = winner === null && entries.at(-1)?.awarded !== points;
  const amount = inPoints(options, points);
  const paidTo = `${amount} to ${shortSideName(card, side)}.`.replace(/([.…])\.$/, "$1");
  const gain = short ? `Lost: it takes ${getIn(card)}.` : paidTo;
  const alone = winner === null && !short && options.teams !== "yes" && who?.side === side;
  const words = alone ? `${leader}scores ${amount}, and leads next.` : `${gain} ${next}`;
  return { written, working: paid.working, words };
}
