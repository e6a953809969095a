// Starts a game, and names a player who gave no name.

import { isLocal } from "../lib/local-ids.js";
import { cleanName } from "../lib/names.js";
import { screenSignal } from "../lib/router.js";
import { removeGame } from "../lib/storage/store.js";
import { askToPersist } from "../lib/storage/versioned-store.js";
import { ApiError, request } from "./api.js";
import { saveTokens, takeSeat } from "./seating.js";

/** @typedef {import("#api").Position | import("#api").Texas42Position} Position Of any game. */
/** @typedef {import("#api").Body<"PUT", `/api/tables/${string}/pace`>} Pace */

export const DEFAULT_NAME = "Player";

/**
 * Makes the table, seats everyone who plays on this device, and stores their tokens.
 * @param {import("../lib/storage/store.js").TableSetup & {pace?: Pace, rated?: boolean}} setup
 * @param {Position} [from] Makes it a practice game that starts there.
 * @returns {Promise<string>} The table's id.
 */
export async function startGame(setup, from) {
  const seats = setup.seats.map((seat) => (seat.kind === "cpu" ? `cpu:${seat.level}` : "open"));
  const orOnDevice = setup.seats.every((seat) => seat.kind !== "friend");
  const screen = screenSignal();
  const body = { rules: setup.rules, seats, from, rated: setup.rated, ...setup.pace };
  const table = await request("POST", "/api/tables", { body, orOnDevice });
  /** @type {Record<number, string>} */
  const tokens = {};
  try {
    // A first game waits for the download, and the player may have gone on to something else.
    if (screen.aborted && isLocal(table.id)) throw new ApiError(409, "left", "The game was not started.");
    for (const [seat, who] of setup.seats.entries()) {
      if (who.kind !== "person") continue;
      const name = cleanName(who.name) || defaultName(setup.seats, seat);
      Object.assign(tokens, await takeSeat(table, { name, seat }));
    }
  } catch (error) {
    removeGame(table.id);
    if (isLocal(table.id)) await (await import("../lib/storage/erase-local.js")).eraseLocalGame(table.id);
    throw error;
  }
  saveTokens(table.id, { tokens, hostToken: table.host_token });
  if (isLocal(table.id)) askToPersist(true);
  return table.id;
}

/**
 * The name of a person who gives none. Other players see it, and the record holds it.
 * @param {import("../lib/storage/store.js").SeatSetup[]} seats
 * @param {number} seat
 */
export function defaultName(seats, seat) {
  return seats.filter((who) => who.kind !== "cpu").length === 1 ? DEFAULT_NAME : `${DEFAULT_NAME} ${seat + 1}`;
}

/** @param {string} name Shown to its owner, for whom the default name is "You". */
export const nameForOwner = (name) => (name === DEFAULT_NAME ? "You" : name);
