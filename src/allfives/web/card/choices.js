// What was last chosen for a new card, and how cards are shown.

import { idFor } from "../lib/storage/store.js";
import { VersionedStore } from "../lib/storage/versioned-store.js";

/** @typedef {ReturnType<typeof getChoices>} Choices */

const choices = new VersionedStore("score-choices");

/** The default game's last card, and the ways of showing any card. */
export function getChoices() {
  const { rules, seats, players, teams, display, across } = choices.read() ?? {};
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  return {
    rules: text(rules), // in notation
    seats: [3, 4].includes(seats) ? seats : 2,
    players: [0, 1, 2, 3].map((seat) => text(players?.[seat])),
    teams: [0, 1].map((side) => text(teams?.[side])),
    display: text(display),
    across: across === true, // whether the first scores are turned to face the far side of the table
  };
}

/** @param {Partial<Choices>} changes */
export function saveChoices(changes) {
  choices.write({ ...getChoices(), ...changes });
}

/** @type {(game: string) => any} Another game's last card, in a form that the game checks itself. */
export const getChoicesFor = (game) => choices.read(idFor(game));

/** @type {(game: string, value: unknown) => void} */
export const saveChoicesFor = (game, value) => choices.write(value, idFor(game));
