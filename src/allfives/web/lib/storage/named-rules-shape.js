// The stored shape of named house rules. It needs no page, so that a saved file's can be checked anywhere.

/**
 * `rules` is in notation, for that many players. Without `game`, they are the default game's.
 * @typedef {{name: string, rules: string, players: number, game?: string}} NamedRules
 */

/** @type {(value: any) => value is NamedRules} */
export const isNamedRules = (value) =>
  typeof value?.name === "string" && typeof value.rules === "string" && [2, 3, 4].includes(value.players);
