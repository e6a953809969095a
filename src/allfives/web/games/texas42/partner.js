// The level of a person's CPU partner.

/** It is never weaker than this, since a foolish partner spoils the game. */
export const PARTNER_LEVEL = "medium";

/** @param {string} level That of the opponents. */
export const partnerLevelAgainst = (level) => (level === "easy" ? PARTNER_LEVEL : level);
