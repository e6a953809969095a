// How a game of Texas 42 is won, in a few words.

/** @param {import("#api").Options} options Gives "to 7 marks" or "to 250 points". */
export const goalOf = ({ target, scoring }) => `to ${target} ${target === 1 ? "mark" : scoring}`;
