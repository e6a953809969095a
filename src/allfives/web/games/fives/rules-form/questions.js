// The house rules as questions, with each answer in a player's words. A second meaning is for pegging.

/** @import {Question} from "../../../lib/rules-form/questions.js" */

/** @type {(least: number) => Question["answers"][number]} */
const getIn = (least) => [
  `${least}`,
  `${least}`,
  `Until a side is on the board, it loses any score under ${least}.`,
  `This is in pips: until a side is on the board, it loses any score that pegs less than ${least / 5}.`,
];

export const HAND_SIZE = "Tiles dealt to each";

/** @type {Question} */
export const SPINNER_ENDS = {
  option: "spinner_ends",
  title: "Counting a covered spinner",
  answers: [
    ["idle", "3 + 2 = 5", "Its bare ends add nothing, as in most rule books"],
    ["count", "3 + 2 + 6 + 6 = 17", "Its bare ends add their number: “all four ends count”"],
  ],
};

/** @type {Question[]} */
export const QUESTIONS = [
  {
    option: "first_lead",
    title: "Who leads the first hand",
    answers: [
      ["heaviest", "Heaviest double", "Whoever has the heaviest double must lead it."],
      ["lot", "Drawn by lot", "A player drawn by lot leads any tile."],
    ],
  },
  {
    option: "next_lead",
    title: "Who leads after that",
    answers: [
      ["winner", "The winner", "The last hand’s winner leads any tile. After a tie, it is as in the first hand."],
      ["domino", "Who went out", "Whoever went out leads any tile. After any block, it is as in the first hand."],
      ["rotate", "Each in turn", "The lead moves one seat to the left each hand, and may be any tile."],
    ],
  },
  {
    option: "spinners",
    title: "Which doubles are spinners",
    answers: [
      ["first", "The first", "The first double of a hand takes tiles on all four sides."],
      ["none", "None", "The layout stays one line, with two ends."],
      ["all", "All", "Every double takes tiles on all four sides."],
    ],
  },
  {
    option: "draw",
    title: "When you can’t play",
    answers: [
      ["yes", "Draw", "Draw from the boneyard until a tile fits."],
      ["no", "Pass", "Nobody draws. Tiles that were not dealt stay out."],
    ],
  },
  {
    option: "reserve",
    title: "Boneyard tiles never drawn",
    answers: [
      ["0", "None", "The boneyard can be drawn to its last tile."],
      ["1", "1", "The last tile stays in the boneyard."],
      ["2", "2", "The last two tiles stay in the boneyard."],
    ],
  },
  {
    option: "claims",
    title: "Who does the counting",
    answers: [
      ["auto", "The table", "Every score is added for you."],
      ["muggins", "The players", "Claim your score, or an opponent can call “muggins” and take it."],
    ],
  },
  {
    option: "get_in",
    title: "Smallest first score",
    answers: [
      ["0", "Any", "Any score gets a side on the board."],
      ...[5, 10, 15, 20].map(getIn),
    ],
  },
  {
    option: "blocked",
    title: "A blocked hand pays",
    answers: [
      ["difference", "The difference", "The lightest side scores the others’ pips, less its own."],
      ["total", "The total", "The lightest side scores all the others’ pips."],
    ],
  },
  {
    option: "rounding",
    title: "Round the pips left",
    answers: [
      ["sum", "All together", "Add the hands, then round: 7 + 7 = 14 pays 15.", "Add the hands, then round: 7 + 7 = 14 pegs 3."],
      [
        "each",
        "Hand by hand",
        "Round each hand, then add: 7 and 7 pay 5 + 5 = 10.",
        "Round each hand, then add: 7 and 7 peg 1 + 1 = 2.",
      ],
    ],
  },
  {
    option: "finish",
    title: "Reaching the target wins",
    answers: [
      ["at-once", "At once", "The game stops there, even in the middle of a hand."],
      ["hand-end", "After the hand", "The hand is played out and paid. The highest score wins; a tie plays on."],
    ],
  },
];
