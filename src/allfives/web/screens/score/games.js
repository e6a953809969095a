// Finds a card's game among those that this page has loaded. load-game.js adds to them.

/** @import {CardGame} from "../../card/game.js" */
/** @typedef {{rules: string}} HasRules In notation, which starts with a preset. */

/** @type {Map<string, CardGame>} */
const byPreset = new Map();

/** @param {HasRules} card */
const presetOf = ({ rules }) => `${rules}`.split(" ")[0];

/** @type {(card: HasRules, game: CardGame) => void} It is then the game of every card with that preset. */
export const setGameOf = (card, game) => void byPreset.set(presetOf(card), game);

/** @param {HasRules} card */
export const isLoaded = (card) => byPreset.has(presetOf(card));

/** @param {HasRules} card Its game has been loaded. */
export const gameOf = (card) => /** @type {CardGame} */ (byPreset.get(presetOf(card)));
