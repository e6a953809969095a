// What All Fives' CPU levels usually give up per choice. games/parts.js describes each member.

/** @type {import("../../parts.js").Losses} For two players to 100, from `python -m benchmarks.coach levels`. */
export const losses = { usual: { easy: 0.035, medium: 0.026, hard: 0.009, expert: 0.0002 }, decimals: 1 };
