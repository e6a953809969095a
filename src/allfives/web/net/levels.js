// Loads the CPU's levels, and picks the one to offer after a win.

import { DEFAULT_GAME } from "../lib/storage/store.js";
import { ApiError, request } from "./api.js";

/** @typedef {import("#api").Setup["levels"]} Levels */

/** @type {Promise<import("#api").Setup["games"]> | null} */
let loading = null;

/** Returns a game's levels, weakest first. If the request fails the list is empty, and the next call asks again. */
export async function loadLevels(game = DEFAULT_GAME) {
  loading ??= request("GET", "/api/setup").then(
    (setup) => setup.games,
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      loading = null;
      return [];
    },
  );
  return (await loading).find(({ name }) => name === game)?.levels ?? [];
}

/** @param {Levels} levels Hints, advice and reviews use the search of `expert`, which some machines cannot run. */
export const hasCoach = (levels) => levels.some(({ name }) => name === "expert");

/**
 * If a lone person has beaten CPUs, returns the level above the strongest of them. Otherwise null.
 * @param {import("#api").AnyView} view
 * @param {Levels} levels
 */
export function levelEarned({ seat, seats, winner }, levels) {
  if (seat === undefined || seats[seat].side !== winner) return null;
  if (seats.some((other, place) => place !== seat && other.kind !== "cpu")) return null;
  const beaten = levels.findLastIndex(({ name }) => seats.some(({ side, level }) => side !== winner && level === name));
  return beaten < 0 ? null : (levels[beaten + 1]?.name ?? null);
}
