// The presets and the rules in words, repeated here so that rules can be chosen with no network.
// Tests check them against the Python rules.

/** @import {Options, RulesInForce, Setup} from "#api" */

const PLAYERS = 4;
/** @type {Record<string, {usual: number, min: number, max: number}>} By `scoring`. */
export const TARGETS = { marks: { usual: 7, min: 1, max: 21 }, points: { usual: 250, min: 50, max: 1000 } };
/** @type {Record<string, string[]>} The allowed values of each option but `target`. The first is the default. */
const VALUES = {
  scoring: ["marks", "points"],
  all_pass: ["reshake", "forced"],
  follow_me: ["high", "any"],
  nello: ["no", "yes", "any"],
  plunge: ["no", "yes"],
  splash: ["no", "yes"],
  sevens: ["no", "yes"],
};
const { scoring, ...others } = Object.fromEntries(Object.entries(VALUES).map(([option, [first]]) => [option, first]));
const USUAL = { scoring, target: TARGETS[scoring].usual, ...others };

/** @type {Setup["presets"]} */
export const PRESETS = [
  {
    name: "texas-42",
    title: "Texas 42",
    summary: "Bid, name trump and take tricks with a partner, as tournaments play it.",
    options: { [PLAYERS]: USUAL },
  },
  {
    name: "social-42",
    title: "Social 42",
    summary: "With nello, plunge and splash. If three pass, the shaker must bid.",
    options: {
      [PLAYERS]: { ...USUAL, all_pass: "forced", follow_me: "any", nello: "any", plunge: "yes", splash: "yes" },
    },
  },
];

/**
 * @param {string} rules A preset's name, and then options that differ from it, such as `texas-42 nello=yes`.
 * @returns {RulesInForce | string} A string says why they cannot be played.
 */
export function rulesInForce(rules, players = PLAYERS) {
  const [name, ...changes] = rules.split(" ");
  const preset = PRESETS.find((each) => each.name === name);
  if (!preset) return "Choose the game again.";
  if (players !== PLAYERS) return "Texas 42 is for four players.";
  const { target: typed, ...chosen } = Object.fromEntries(changes.map((change) => change.split("=")));
  const isAllowed = (/** @type {string} */ option) =>
    Object.hasOwn(VALUES, option) && VALUES[option].includes(chosen[option]);
  if (!Object.keys(chosen).every(isAllowed)) return "Choose the house rules again.";
  const options = { ...preset.options[PLAYERS], ...chosen };
  const { usual, min, max } = TARGETS[options.scoring];
  options.target = typed === undefined ? usual : /^\d+$/.test(typed) ? Number(typed) : 0;
  if (options.target < min || options.target > max) return `The ${options.scoring} to win must be from ${min} to ${max}.`;
  return { rules, title: preset.title, options, rules_in_words: inWords(options) };
}

/** @type {(options: Options) => string[]} */
function scoringInWords({ scoring, target }) {
  if (scoring === "marks") {
    return [
      "A hand is worth one mark, or the marks that were bid: to the bidders if made, to the others if set.",
      `The first side to ${target === 1 ? "one mark" : `${target} marks`} wins.`,
    ];
  }
  return [
    "If a bid under 42 is made, each side scores what it took. If it is set, the bidders score nothing, " +
      "and the others score what they took plus the bid.",
    "A bid of 42 or more scores the bid alone, for the side that wins the hand.",
    `The first side to ${target} points wins. If both get there in one hand, the bidders win.`,
  ];
}

/** @type {(options: Options) => string[]} */
function inWords(options) {
  /** @type {(kind: string, number: string) => string} */
  const onDoubles = (kind, number) =>
    `${kind}, with ${number} doubles: at least ${number} marks, and the partner names trump and leads.`;
  const nelloDoubles = options.nello === "yes" ? "Doubles are a suit of their own." : "Doubles may be a suit, high or low.";
  return [
    "Four play, in two partnerships, with seven tiles each.",
    "Each bids once or passes. A bid is 30 to 41 points, or marks, which need all seven tricks.",
    options.all_pass === "forced"
      ? "If the first three pass, the shaker must bid."
      : "If all four pass, the hand is thrown in.",
    "The high bidder names a suit or doubles as trump, or no trump (follow me), and leads.",
    "A lead calls the suit of its higher half, unless it is a trump. A trump belongs to no other suit.",
    "Follow the suit that was led if you can. The highest trump takes the trick, or else the highest of that suit.",
    "A trick is 1 point. 5-5 and 6-4 add 10 each, and 5-0, 4-1 and 3-2 add 5 each.",
    ...scoringInWords(options),
    options.follow_me === "any" && "In follow me, the bidder says whether doubles are high, low or a suit of their own.",
    options.nello !== "no" &&
      `Nello, on a bid of 42 or more: the partner sits out, and the bidder must lose every trick. ${nelloDoubles}`,
    options.plunge === "yes" && onDoubles("Plunge", "four"),
    options.splash === "yes" && onDoubles("Splash", "three"),
    options.sevens === "yes" &&
      "Sevens, on a bid of 42 or more: everyone plays their tile nearest to seven pips, and the nearest wins.",
  ].flatMap((sentence) => sentence || []);
}
