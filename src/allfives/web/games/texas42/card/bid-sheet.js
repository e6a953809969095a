// The sheet that follows a tap on "Ann made it" or "Ann was set". It asks for the bid, and then for any points taken.

import { button, endedByAnother, numberField } from "../../../card/parts.js";
import { wholeNumber } from "../../../card/words.js";
import { el } from "../../../lib/dom.js";
import { openSheet } from "../../../lib/sheet.js";
import { capital, HAND_POINTS, marksInWords, marksOf } from "../terms.js";
import { bidsUnder, CONTRACT_MARKS, endWith, entryOf, needsTaken, range } from "./scoring.js";
import { bidInWords, ENDS, entryInWords, playerName, problemWithTaken, shortSideName } from "./words.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {Editor} from "../../../card/game.js" */
/** @import {Bid, Hand} from "./scoring.js" */

/** @type {Record<string, number>} Bids of more marks than these are rare, and are behind More marks. */
const USUAL_MARKS = { "": 4, ...CONTRACT_MARKS, nello: 2 };

/** @type {(editor: Editor, card: Card, bidder: number, end: Hand["end"]) => void} */
export function openBid(editor, card, bidder, end) {
  const bids = bidChoice(card, (bid) => {
    const hand = { end, bidder, ...bid };
    if (needsTaken(card.options, hand)) show(takenForm(card, hand, score, () => show(bids)));
    else score(hand);
  });
  const step = el("div", {}, bids);
  const content = el("div", { class: "score-form" }, ...endedByAnother(editor, card, entryInWords), step);
  const sheet = openSheet({ title: `${playerName(card, bidder)} ${ENDS[end]}`, content });

  /** @param {HTMLElement} question */
  function show(question) {
    step.replaceChildren(question);
    question.querySelector("h3")?.focus();
  }

  /** @param {Hand} hand */
  function score(hand) {
    sheet.close();
    editor.add(entryOf(card.options, hand), card);
  }
}

/** @type {(name: string, onclick: () => void, main: string | number, under?: string | false) => HTMLElement} */
function choice(name, onclick, main, under) {
  const element = button("button", onclick, el("b", {}, main), " ", under && el("small", {}, under));
  element.setAttribute("aria-label", name);
  return element;
}

/** @param {string} words It takes the focus when its step appears. */
const question = (words) => el("h3", { tabindex: -1 }, words);

/** @type {(card: Card, onChoose: (bid: Bid) => void) => HTMLElement} */
function bidChoice({ options }, onChoose) {
  /** @param {Bid} each */
  function bidButton(each) {
    const { bid, contract } = each;
    const marks = bid >= HAND_POINTS && marksInWords(marksOf(bid));
    const name = contract ? `${capital(contract)} ${marks}` : `Bid ${bid}${marks ? ` ${marks}` : ""}`;
    return choice(name, () => onChoose(each), contract ? capital(contract) : bid, marks);
  }
  const grid = (/** @type {Bid[]} */ bids) => el("div", { class: "card42-bids" }, ...bids.map(bidButton));
  const all = bidsUnder(options);
  const rare = all.filter(({ bid, contract = "" }) => marksOf(bid) > USUAL_MARKS[contract]);
  return el(
    "div",
    { class: "score-form" },
    question("What was the bid?"),
    grid(all.filter((bid) => !rare.includes(bid))),
    el("details", { class: "card42-more" }, el("summary", {}, "More marks"), grid(rare)),
  );
}

/** @type {(card: Card, hand: Hand, score: (hand: Hand) => void, back: () => void) => HTMLElement} */
function takenForm(card, hand, score, back) {
  const { bid, bidder } = hand;
  const scoreWith = (/** @type {number} */ taken) => score({ ...hand, end: endWith(bid, taken), taken });
  const amounts = hand.end === "made" ? range(bid, HAND_POINTS) : range(0, bid - 1).reverse();
  const buttons = amounts.map((taken) => {
    const others = `to ${HAND_POINTS - taken}`;
    return choice(`Took ${taken} ${others}`, () => scoreWith(taken), taken, others);
  });
  const field = numberField("Points taken");
  field.placeholder = "Type them";
  const problem = el("p", { class: "score-fault", role: "alert" });
  const otherEnd = `Score it as ${hand.end === "made" ? "set" : "made"}`;
  const otherwise = button("button", () => scoreWith(wholeNumber(field.value)), otherEnd);
  otherwise.hidden = true;

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    problem.textContent = problemWithTaken(card, hand, field.value);
    if (!problem.textContent) return scoreWith(wholeNumber(field.value));
    otherwise.hidden = !(wholeNumber(field.value) <= HAND_POINTS);
    field.focus();
  }

  function oninput() {
    problem.textContent = "";
    otherwise.hidden = true;
  }
  return el(
    "form",
    { class: "score-form", onsubmit, oninput },
    question(`The bid was ${bidInWords(hand)}. How many points did ${shortSideName(card, bidder % 2)} take?`),
    el("div", { class: "score-pair" }, field, el("button", { class: "button" }, "Score")),
    problem,
    otherwise,
    el("div", { class: "card42-bids is-taken" }, ...buttons),
    button("button quiet", back, "Change the bid"),
  );
}
