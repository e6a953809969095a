// The options that a study table may add to its state, for a lesson or a drill.

/** @typedef {"trump" | "bid" | "points" | "count" | "called" | "taker" | "marks" | "notice"} Part */
/**
 * @typedef {object} StudyOptions
 * @property {Part[]} [hide] What has not been taught yet, would give an answer away, or has no room.
 * @property {(tile: string, seat: number) => void} [onPick] Makes the tiles of the trick buttons.
 */
/** @typedef {import("../../table/table.js").State & StudyOptions} State */

/** @type {(state: State, part: Part) => boolean} */
export const shows = ({ hide }, part) => !hide?.includes(part);
