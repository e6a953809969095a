// Loads a game's course when it is wanted, and gives the addresses of its pages.

import { getChosenGame } from "../../games/chosen.js";
import { isGame, loadGame, loadPart } from "../../games/index.js";
import { queryHere } from "../../lib/address.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { withStyles } from "../../lib/styles.js";

/** @import {Course} from "../../table/study/course.js" */

/** The game that the address names with `?game=`, or else `otherwise`. */
export function gameHere(otherwise = DEFAULT_GAME) {
  const game = queryHere().get("game") ?? "";
  return isGame(game) ? game : otherwise;
}

/** @param {string} game Rejects with a TypeError if its code could not be fetched. */
export const loadCourse = (game) => loadPart(game, "course");

/** @type {<M>(course: Course, part: Promise<M>) => Promise<M>} Waits for a part's styles, and for the game's table. */
export const withTable = async ({ rules }, part) => (await Promise.all([withStyles(part), loadGame(rules)]))[0];

/** @type {(course: Course, path: string) => string} The address of a lesson, the drills or the page after a part. */
export const pageOf = ({ game }, path) => (game === DEFAULT_GAME ? path : `${path}?game=${game}`);

/** @param {Pick<Course, "game">} course Plain /learn opens at the chosen game, which may be another. */
export const hubOf = ({ game }) => (game === getChosenGame() ? "/learn" : `/learn?game=${game}`);
