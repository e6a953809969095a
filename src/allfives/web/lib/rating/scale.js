// The numbers of the rating. They repeat ratings/scale.py, which explains them, and a test holds the two together.

/** @type {Record<string, Record<string, number>>} By game and level. */
export const LEVEL_POINTS = {
  fives: { easy: 1388, medium: 1500, hard: 1699, expert: 1794 },
  "texas-42": { easy: 1375, medium: 1500, hard: 1620, expert: 1731 },
};

/** @type {Record<string, Record<string, number>>} By game and seating. */
export const SPREADS = {
  fives: { "1v1": 174, "2v2": 442, "1v1v1": 264, "1v1v1v1": 255 },
  "texas-42": { "2v2": 347 },
};

export const START = 1500;
export const START_SIGMA = 200;
export const DRIFT = 8;
export const PROVISIONAL_ABOVE = 200;
export const WIDEST_GAP = 600;
export const LOWEST = 100;
