// What Home, New table and the waiting room show of each game. None of it needs the game's table.

import { el } from "../lib/dom.js";
import { withStyles } from "../lib/styles.js";
import { GAME_TITLES } from "./chosen.js";
import * as fives from "./fives/lobby.js";

/** @import {SeatSetup} from "../lib/storage/store.js" */
/**
 * @typedef {object} Lobby
 * @property {string} folder The game's, under games/.
 * @property {string} rules Those of "Play now" and "Play a friend".
 * @property {string} line Under Home's title.
 * @property {() => Scene} scene
 * @property {string} levelLabel Says which seats Home's level is for.
 * @property {(level: string) => SeatSetup[]} cpus The seats after the player's own, for "Play now".
 * @property {(level: string) => LineUp[]} lineUps The first is for "Play a friend". The waiting room offers the rest.
 * @property {string} [partnerLevel] Only a game that is always played in pairs has this level, for a CPU partner. Its
 *   waiting room says who a person's partner is, and has one button that gives every open seat to such a CPU.
 * @property {{href: string, label: string}} exercise Home's link to something short to solve.
 * @property {boolean} hasCoach Whether the game has Analyse and reviews.
 * @property {(options: import("#api").Options) => string} goal How a game is won, such as "to 100".
 * @property {(score: number, rules: string) => string} unit What follows a score in a list of games. It may be empty.
 */
/**
 * Home's picture.
 * @typedef {object} Scene
 * @property {string} label
 * @property {HTMLElement} tiles
 * @property {number[]} sides Of the four people round the table.
 */
/**
 * Who has the seats after the host's.
 * @typedef {object} LineUp
 * @property {string} label
 * @property {string} about A sentence for the host.
 * @property {SeatSetup[]} seats
 */

/** @type {Record<string, () => Promise<{lobby: Lobby}>>} */
const LOBBIES = {
  fives: async () => fives,
  "texas-42": () => withStyles(import("./texas42/lobby.js")),
};

/** @param {string} game Rejects with a TypeError if the game's code could not be fetched, or is a newer release's. */
export const loadLobby = async (game) => (await LOBBIES[game]()).lobby;

/** @param {string} game Null where `loadLobby` rejects. */
export const lobbyOrNull = (game) =>
  loadLobby(game).catch((error) => (error instanceof TypeError ? null : Promise.reject(error)));

/** @param {string} game */
export const notFetched = (game) => `${GAME_TITLES[game]} isn’t on this device yet. It needs a connection the first time.`;

/** @param {string} game A browser asks again for a module that failed only in a new page. */
export function notFetchedNotice(game) {
  const retry = el("button", { class: "button primary", type: "button", onclick: () => location.reload() }, "Try again");
  return el("div", { class: "notice" }, el("p", { role: "alert" }, notFetched(game)), retry);
}
