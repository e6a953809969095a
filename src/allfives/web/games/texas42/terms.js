// The names that Texas 42 gives to suits, trumps and bids. A trump is known by its name in notation, such as "5".

/** All the points in a hand, and so the size of a bid of one mark. */
export const HAND_POINTS = 42;
export const LOWEST_BID = 30;
export const LEAST_MARKS = { plunge: 4, splash: 3 };

const NUMBERED_SUITS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes"];
/** @type {Record<string, number>} */
const COUNT = { "5-5": 10, "6-4": 10, "5-0": 5, "4-1": 5, "3-2": 5 };
/** @type {Record<string, [name: string, doubles?: string]>} The choices that make no suit trump. */
const WITHOUT_TRUMPS = {
  none: ["follow me", "doubles high"],
  "none-low": ["follow me", "doubles low"],
  "none-suit": ["follow me", "doubles their own suit"],
  nello: ["nello", "doubles their own suit"],
  "nello-high": ["nello", "doubles high"],
  "nello-low": ["nello", "doubles low"],
  sevens: ["sevens"],
};

export const TRUMPS = [...NUMBERED_SUITS.keys(), "doubles", ...Object.keys(WITHOUT_TRUMPS)].map(String);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} "1 trick" or "2 tricks". */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} marks */
export const marksInWords = (marks) => counted(marks, "mark");

/** @param {number} points */
export const pointsInWords = (points) => counted(points, "point");

/** @param {string} tile With its higher half first. Gives what it adds to a trick: 10, 5 or 0. */
export const countOf = (tile) => COUNT[tile] ?? 0;

/** @param {string} suit "0" to "6", or "doubles". Gives "fours" for "4". */
export const suitName = (suit) => NUMBERED_SUITS[Number(suit)] ?? suit;

/** @param {string} suit Gives "four" for "4", and "double" for "doubles". */
export const oneOfSuit = (suit) => suitName(suit).replace("sixes", "six").replace(/s$/, "");

/** @param {string} trump Whether it makes a suit trump, unlike follow me, nello and sevens. */
export const hasTrumps = (trump) => !(trump in WITHOUT_TRUMPS);

/** @param {string | null | undefined} trump */
export const isNello = (trump) => Boolean(trump?.startsWith("nello"));

/** @param {string} trump Gives "fives", "doubles", "follow me", "nello" or "sevens", whatever doubles do there. */
export const trumpKind = (trump) => WITHOUT_TRUMPS[trump]?.[0] ?? suitName(trump);

/** @param {string} trump Gives what doubles do in follow me or nello, such as "doubles low"; otherwise "". */
export const doublesRule = (trump) => WITHOUT_TRUMPS[trump]?.[1] ?? "";

/** @param {string} trump Gives "fives" or "nello", or for a less usual form "nello, doubles low". */
export const trumpName = (trump) => trumpKind(trump) + (trump.includes("-") ? `, ${doublesRule(trump)}` : "");

/** @param {string} move Such as "trump 5", which gives "5". */
export const trumpOf = (move) => move.replace("trump ", "");

/** @type {(tile: string, trump: string) => boolean} */
export const isTrump = (tile, trump) => (trump === "doubles" ? tile[0] === tile[2] : tile.split("-").includes(trump));

/** @param {number} points A bid's size. Gives the marks that it wins or loses. */
export const marksOf = (points) => Math.max(1, Math.floor(points / HAND_POINTS));

/** @param {number} points A bid's size. Gives "31" or "42", and from 84 on "2 marks". */
export const bidName = (points) => (points > HAND_POINTS ? marksInWords(marksOf(points)) : String(points));
