// The options of Texas 42 as questions, with each answer in a player's words.

/** @import {Question} from "../../../lib/rules-form/questions.js" */

/** @type {Question} */
export const SCORING = {
  option: "scoring",
  title: "Keep score in",
  answers: [
    ["marks", "Marks", "A hand wins one mark, or as many as were bid."],
    ["points", "Points", "Each side scores what it takes. Set the bidders, and you add their bid; they get nothing."],
  ],
};

/** @type {Question[]} */
export const QUESTIONS = [
  {
    option: "all_pass",
    title: "When everyone passes",
    answers: [
      ["reshake", "Shake again", "The hand is thrown in, and the next player shakes."],
      ["forced", "Shaker must bid", "After three passes, the shaker has to bid at least 30."],
    ],
  },
  {
    option: "follow_me",
    title: "Doubles in follow me (no trump)",
    answers: [
      ["high", "Always high", "With no trump, a double is the highest of its suit."],
      ["any", "Bidder chooses", "The bidder says whether doubles are high, low, or a suit of their own."],
    ],
  },
  {
    option: "nello",
    title: "Nello: bidding to lose every trick",
    answers: [
      ["no", "No", "Every bid is to take tricks."],
      ["yes", "Yes", "On a bid of 42 or more. The bidder’s partner sits out, and doubles are a suit of their own."],
      [
        "any",
        "Yes, any kind",
        "On a bid of 42 or more. The partner sits out, and the bidder says whether doubles are high, low, or their own suit.",
      ],
    ],
  },
  {
    option: "plunge",
    title: "Plunge: a bid on four doubles",
    answers: [
      ["no", "No", "Four doubles give no special bid."],
      ["yes", "Yes", "It is worth four marks or more. Your partner names trump and leads, and you need every trick."],
    ],
  },
  {
    option: "splash",
    title: "Splash: a bid on three doubles",
    answers: [
      ["no", "No", "Three doubles give no special bid."],
      ["yes", "Yes", "It is worth three marks or more. Your partner names trump and leads, and you need every trick."],
    ],
  },
  {
    option: "sevens",
    title: "Sevens: nearest to seven pips wins",
    answers: [
      ["no", "No", "Tricks are always won by suit."],
      ["yes", "Yes", "On a bid of 42 or more. Everyone plays their tile nearest to seven pips, and the bidders need every trick."],
    ],
  },
];
