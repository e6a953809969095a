// Published rules that the form sets up with one tap. docs/rules.md gives their sources, and a test keeps both alike.

/** @typedef {{name: string, rules: Record<number, string>}} Published `rules` is by the number of players. */

const BY_LOT = "first_lead=lot next_lead=domino";

/** @type {(rules: (players: number) => string) => Published["rules"]} */
const forAll = (rules) => Object.fromEntries([2, 3, 4].map((players) => [players, rules(players)]));

/** @type {Published[]} */
export const PUBLISHED = [
  {
    name: "Pagat’s All Fives",
    rules: {
      2: `all-fives hand_size=9 target=250 blocked=total ${BY_LOT}`,
      3: `all-fives hand_size=7 target=200 blocked=total ${BY_LOT}`,
      4: `all-fives target=200 blocked=total ${BY_LOT}`,
    },
  },
  { name: "Five-Up to 61", rules: forAll(() => `five-up hand_size=5 blocked=total ${BY_LOT} pegging=yes`) },
  { name: "Pagat’s Muggins", rules: forAll(() => `muggins ${BY_LOT}`) },
  { name: "Hoyle’s Muggins", rules: forAll(() => "muggins hand_size=7 reserve=2") },
  {
    name: "American Sniff",
    rules: forAll((players) => `all-fives hand_size=${9 - players} spinner_ends=count ${BY_LOT}`),
  },
];

/** @type {(published: Published) => import("../../../lib/rules-form/draft.js").RuleSet} */
export const publishedSet = ({ rules }) => ({ rules: (players) => rules[players], players: (now) => now, setsTeams: false });
