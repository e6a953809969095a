// Writes a chance as a percentage.

/** @param {number} chance From 0 to 1. */
export const percent = (chance, decimals = 0) => `${(chance * 100).toFixed(decimals)}%`;
