// The middle of a Texas 42 table: the bids, the choice of trump, the trick, and how the hand stands.

import { el } from "../../lib/dom.js";
import { Slot } from "../../lib/slot.js";
import { sideButton } from "../../table/buttons.js";
import { Arranger } from "../../table/hand/arranger.js";
import { bidPage } from "./bid-page.js";
import { Choices } from "./choices.js";
import { reminderOf, standingInWords, trumpHeadline, trumpRules } from "./contract-words.js";
import { drawNotice, layDownOffer, noticeOf } from "./middle.js";
import { isForced, momentOf, partnerOf, takerOf } from "./moment.js";
import { Picker } from "./picker.js";
import { Places } from "./places.js";
import { openHands } from "./result.js";
import { contractPlate, sideScore, takings } from "./standing.js";
import { shows } from "./study.js";
import { oneOfSuit } from "./terms.js";
import { marksOn } from "./tiles.js";
import { openLastTrick } from "./tricks.js";
import { trumpPage } from "./trump-page.js";
import { wordsFor } from "./words.js";

/** @import {Texas42View} from "#api" */
/** @import {Frame, Moment} from "./moment.js" */
/** @import {State} from "./study.js" */
/** @import {Texas42Words as Words} from "./words.js" */
/** @typedef {Required<import("../../table/game.js").Felt<Texas42View>>} Members */

const STANDING_NOTE_MS = 7000;
/** @type {Record<string, import("./choices.js").Page>} */
const PAGES = { bid: bidPage, trump: trumpPage };

/** @type {(frame: Frame, state: State) => Moment} At a study table, a complete trick stays until the next is led. */
const momentAt = (frame, state) => momentOf(frame, !state.live || frame.next?.action === "trick");

/** @param {Frame} frame A last tile is simply played. */
const canLayDown = ({ view, hand }) => view.can_lay_down && hand.length > 1;

export class Felt {
  #table;
  #choices;
  #places = new Places();
  #middle = new Slot("middle");
  #reminder = el("p", { class: "reminder" });
  #lastTrick = sideButton("eye", "Last trick", () => this.#openLastTrick());
  #takings = [new Slot("takings"), new Slot("takings")];
  #hands = new Slot("hands-slot");
  #scores = [new Slot("score-slot"), new Slot("score-slot")];
  #contract = new Slot("contract-slot");
  /** @type {number[] | null} The scores last drawn. */
  #scored = null;

  /** @param {import("../../table/table.js").Table<Texas42View>} table */
  constructor(table) {
    this.#table = table;
    this.picker = new Picker(table);
    this.arranger = new Arranger(table);
    this.#choices = new Choices(table, (play) => this.picker.send({ play }));
    this.#lastTrick.setAttribute("aria-keyshortcuts", "L");
    const ring = el("div", { class: "ring" }, ...this.#places.elements, this.#middle.element, this.#choices.element);
    const corners = [this.#reminder, this.#lastTrick, ...this.#takings.map(({ element }) => element)];
    const board = el("div", { class: "trick-board" }, ring, ...corners, this.#hands.element);
    const strip = [this.#scores[0], this.#contract, this.#scores[1]].map(({ element }) => element);
    this.elements = { board, strip };
    for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) {
      this.#choices.element.addEventListener(type, (event) => this.#previewTrumps(event));
    }
  }

  /** @type {(frame: Frame, state: State) => import("../../table/hand/hand.js").HandState} */
  hand(frame, state) {
    const [{ view, hand }, moment] = [frame, momentAt(frame, state)];
    const isSorted = moment.trump !== null && shows(state, "trump");
    const tiles = isSorted ? view.sorted.filter((tile) => hand.includes(tile)) : [...hand].sort().reverse();
    const canPlay = state.interactive && moment.stage === "play";
    return {
      tiles,
      playable: canPlay ? tiles.filter((tile) => view.legal.includes(tile)) : [],
      chosen: this.picker.chosen ?? state.mark,
      hinted: state.live?.hint,
      marks: new Map(tiles.map((tile) => [tile, marksOn(tile, moment, state)])),
      misfits: state.live || state.interactive ? this.#misfits(frame, state, moment) : {},
      sortedBy: moment.trump ?? "",
    };
  }

  /** @type {(frame: Frame, state: State) => string} */
  prompt(frame, state) {
    const [{ view, turn, settled }, moment, words] = [frame, momentAt(frame, state), wordsFor(frame.view, state)];
    const last = moment.trick.at(-1);
    if (last?.trick) return `${words.actor(takerOf(moment.trick))} took it`;
    if (turn === null) return "";
    if (view.laid_down && frame.history.length >= view.laid_down.step) return "Playing it out";
    if (turn !== state.me || view.seats[turn].stand_in) return words.turn(turn, frame);
    if (moment.stage === "bid") return isForced(view, moment.bids) ? "You must bid" : "Your bid";
    if (moment.stage === "trump") return "Name trump";
    if (!last) return settled && canLayDown(frame) ? "Lead, or lay down" : "Your lead";
    if (!settled || moment.trump === "sevens") return "Your turn";
    if (view.legal.length === frame.hand.length) return "Your turn: any tile";
    return `Your turn: play a ${moment.trick[0].trump ? "trump" : oneOfSuit(String(last.called))}`;
  }

  /** @type {Members["seatMarks"]} */
  seatMarks(seat, frame) {
    const state = this.#table.config.state(frame);
    const { stage, contract, sittingOut } = momentOf(frame);
    const [kind, holder] = stage === "bid" ? ["shaker", frame.view.shaker] : ["bidder", contract?.seat];
    // A shared device has no "you", and turns to each player, so the seat opposite is named here.
    const isPartner = Number(state.live?.seats.length) > 1 && seat === partnerOf(state.near ?? 0);
    return [
      ...(seat === sittingOut ? [{ kind: "out", text: "out", spoken: "sitting out" }] : []),
      ...(seat === holder && shows(state, "bid") ? [{ kind, text: kind, spoken: `the ${kind}` }] : []),
      ...(isPartner ? [{ kind: "partner", text: "partner", spoken: "partner" }] : []),
    ];
  }

  /** @type {(frame: Frame, state: State, arrival: import("../../table/hand/hand.js").Arrival | null) => void} */
  show(frame, state, arrival) {
    const [{ view }, moment, words] = [frame, momentAt(frame, state), wordsFor(frame.view, state)];
    // The panel stays while its move is on the way to the server, so that nothing flickers.
    const isAsked = state.interactive || (state.live ? state.live.busy && !state.dock : Boolean(state.mark));
    const page = (isAsked && frame.settled && view.legal.length > 0 && PAGES[moment.stage]) || null;
    const result = state.live ? frame.result : null;
    const { board } = this.elements;
    board.dataset.stage = result ? "ended" : moment.stage;
    board.classList.toggle("asking", page !== null);
    board.classList.toggle("live", Boolean(state.live));

    this.#choices.show(page, words, moment);
    if (page !== trumpPage) this.#previewTrumps(null);
    this.#showMiddle(words, frame, moment, page !== null);
    const isReminded = shows(state, "trump") && !board.classList.contains("announcing");
    this.#reminder.textContent = isReminded ? reminderOf(words, moment) : "";
    this.#lastTrick.hidden = !state.live || !moment.gathered.length || Boolean(state.overlay);
    // The open hands fill the felt, and nothing is prompted then.
    const home = result ? this.#table.stateRow : board;
    if (this.#lastTrick.parentNode !== home) home.append(this.#lastTrick);
    const drawn = [view.hand_number, state.me, state.hide, view.seats.map(({ name }) => name), frame.history];
    this.#hands.show(result ? drawn : [], () => (result ? openHands(words, result) : ""));
    this.#showStanding(words, frame, state.live || !shows(state, "taker") ? moment : momentOf(frame), drawn);
    // Last, because a tile slides to where the rest has left its place.
    this.#places.show(words, frame, moment, arrival);
  }

  /** @type {Members["perform"]} Sends a trick to its taker. */
  perform(beat, _, ms) {
    const { seats } = this.#table;
    if (beat.action !== "trick" || !seats) return;
    for (const { tile, rect } of this.#places.taken) {
      tile.style.setProperty("--tile-height", `${rect.height}px`);
      this.#table.fly(tile, { from: rect, to: seats.tilesRect(beat.seat), ms });
    }
  }

  rectOf() {
    const { x, y, width, height } = this.elements.board.getBoundingClientRect();
    return new DOMRect(x + width / 2 - 10, y + height / 2 - 20, 20, 40);
  }

  /** @param {string} key */
  onKey(key) {
    if (key === "escape") this.#choices.back();
    if (key === "l" && !this.#lastTrick.hidden) this.#openLastTrick();
    if (key === "t") this.#sayStanding();
  }

  /** @type {(frame: Frame, state: State, moment: Moment) => Record<string, string>} Why a tap would do nothing. */
  #misfits({ view, hand }, state, moment) {
    if (moment.stage === "play" && state.interactive) return view.misfits;
    let reason = "";
    if (moment.sittingOut === view.seat) reason = "Your partner plays nello alone, so you sit this hand out.";
    else if (state.interactive) reason = moment.stage === "bid" ? "First bid, or pass." : "First name trump.";
    return Object.fromEntries(hand.map((tile) => [tile, reason]));
  }

  /** @type {(words: Words, frame: Frame, moment: Moment, isAsking: boolean) => void} */
  #showMiddle(words, frame, moment, isAsking) {
    const { live, interactive } = words.state;
    const notice = isAsking ? null : noticeOf(words, moment, frame.history.length);
    const offersLayDown = Boolean(live && interactive && canLayDown(frame));
    const layDown = () => layDownOffer(() => this.picker.send({ lay_down: true }));
    this.#middle.show([offersLayDown || notice], () => (offersLayDown ? layDown() : notice ? drawNotice(notice) : ""));
    this.elements.board.classList.toggle("announcing", offersLayDown || notice?.kind === "announced");
  }

  /** @type {(words: Words, frame: Frame, moment: Moment, drawn: unknown[]) => void} The near side's is on the left. */
  #showStanding(words, { scores, view }, moment, drawn) {
    const { state } = words;
    const hasScores = shows(state, "marks");
    const [before, first] = [(state.live && this.#scored) || scores, words.mySide ?? 0];
    [first, 1 - first].forEach((side, at) => {
      const key = [side, scores[side], view.options, words.side(side), hasScores];
      this.#scores[at].show(key, () => (hasScores ? sideScore(words, side, scores[side], before[side]) : ""));
      this.#takings[at].show([drawn, moment.gathered.length], () => takings(words, moment, side));
    });
    this.#scored = scores;
    this.#contract.show(drawn, () => contractPlate(words, moment));
  }

  /** @param {Event | null} event Lifts the tiles that the trump under the pointer, or with the focus, would make. */
  #previewTrumps(event) {
    const isOn = event?.type === "pointerover" || event?.type === "focusin";
    const button = isOn && event.target instanceof Element ? event.target.closest("button") : null;
    const tiles = button?.dataset.tiles?.split(" ") ?? [];
    for (const held of this.#table.hand.element.querySelectorAll("button")) {
      held.classList.toggle("would-be-trump", tiles.includes(held.dataset.tile ?? ""));
    }
  }

  #openLastTrick() {
    const { shown } = this.#table;
    if (!shown) return;
    const { frame, state } = shown;
    openLastTrick(wordsFor(frame.view, state), momentAt(frame, state), frame.result !== null);
  }

  #sayStanding() {
    const { shown } = this.#table;
    if (!shown?.state.live) return;
    const [words, moment] = [wordsFor(shown.frame.view, shown.state), momentOf(shown.frame)];
    const { contract, trump, trick, bids } = moment;
    const steps = (contract && trump ? [contract.step, ...trick] : bids).map((step) => `${words.step(step)}.`);
    const lines = contract && trump ? [`${trumpHeadline(trump)}.`, trumpRules(words, contract, trump)] : [];
    const standing = contract && trump ? standingInWords(words, moment, contract) : words.lead();
    // Confided, so that it leaves the felt at the next move.
    this.#table.confide([...lines, standing, ...steps].filter(Boolean).join(" "), STANDING_NOTE_MS);
  }
}
