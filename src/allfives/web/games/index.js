// The one list of games. A part's code and style sheets are fetched only when it is asked for.

import { withStyles } from "../lib/styles.js";

/** @import {Listing, Parts} from "./parts.js" */

/** @type {Record<string, Listing>} By a view's `game`. */
export const GAMES = {
  fives: {
    title: "All Fives",
    presets: ["all-fives", "five-up", "muggins", "cutthroat", "bones", "partners"],
    parts: {
      table: async () => (await import("./fives/game.js")).fives,
      lobby: async () => (await import("./fives/lobby.js")).lobby,
      form: async () => (await import("./fives/rules-form/form.js")).form,
      card: async () => (await import("./fives/card/index.js")).game,
      course: async () => (await import("./fives/learn/course.js")).course,
      review: async () => (await import("./fives/review/reviewer.js")).reviewer,
      analyst: async () => (await import("./fives/analyse/analyst.js")).analyst,
      losses: async () => (await import("./fives/review/losses.js")).losses,
    },
  },
  "texas-42": {
    title: "Texas 42",
    presets: ["texas-42", "social-42"],
    parts: {
      table: async () => (await import("./texas42/game.js")).texas42,
      lobby: async () => (await import("./texas42/lobby.js")).lobby,
      form: async () => (await import("./texas42/rules-form/form.js")).form,
      card: async () => (await import("./texas42/card/index.js")).game,
      course: async () => (await import("./texas42/learn/course.js")).course,
      review: async () => (await import("./texas42/review/reviewer.js")).reviewer,
      analyst: async () => (await import("./texas42/analyse/analyst.js")).analyst,
      losses: async () => (await import("./texas42/review/losses.js")).losses,
    },
  },
};

/** @type {Record<string, Partial<Parts>>} */
const loaded = {};

/** @param {string} name */
export const isGame = (name) => Object.hasOwn(GAMES, name);

/** @param {string} rules In notation, which starts with a preset. Undefined if no game has that preset. */
export const gameNameOf = (rules) =>
  Object.keys(GAMES).find((name) => GAMES[name].presets.includes(rules.split(" ")[0]));

/** @type {<K extends keyof Parts>(game: string, part: K, code: Parts[K]) => Parts[K]} For one imported already. */
export const addPart = (game, part, code) => ((loaded[game] ??= {})[part] = code);

/** @type {<K extends keyof Parts>(game: string, part: K) => Promise<Parts[K]>} A TypeError if it cannot be fetched. */
export async function loadPart(game, part) {
  if (!isGame(game)) throw new TypeError(`This page has no game "${game}".`);
  return loaded[game]?.[part] ?? addPart(game, part, await withStyles(GAMES[game].parts[part]()));
}

/** @param {string} rules In notation, or a game's name. */
export const loadGame = (rules) => loadPart(gameNameOf(rules) ?? rules, "table");

/** @type {import("../table/game.js").GameOf} */
export const gameOf = (rules) => /** @type {Parts["table"]} */ (loaded[gameNameOf(rules) ?? rules]?.table);
