// What Texas 42's CPU levels usually give up per choice. games/parts.js describes each member.

/** @type {import("../../parts.js").Losses} Every review of 42 has the other levels' losses. The coach is `expert`. */
export const losses = { usual: { expert: 0 }, decimals: 2 };
