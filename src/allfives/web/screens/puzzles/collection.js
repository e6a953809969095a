// A game's list of puzzles: filtering it, finding the next one to try, and the addresses of its pages.

import { getChosenGame } from "../../games/chosen.js";
import { queryHere } from "../../lib/address.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { requestUnchecked } from "../../net/api.js";
import { loadCourse } from "../learn/courses.js";
import { solved } from "./progress.js";

/** @typedef {Record<string, string>} Filter By a field of the listed puzzles, the value wanted, or "" for any. */
/** @typedef {Record<string, string>} Listed Its `id`, `theme` and `difficulty`, and the field of the game's filter. */
/** @typedef {{today: string, themes: Record<string, string>, puzzles: Listed[], retired?: Listed[]}} Index */

/** @type {Record<string, string>} */
export const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** @param {string} game */
export async function loadCollection(game) {
  const course = await loadCourse(game);
  return new Collection(course, await requestUnchecked("GET", `${course.api}/puzzles`));
}

/** @type {(game: string, filter?: Filter) => string} Plain /puzzles opens at the chosen game, which may be another. */
export const listAddress = (game, filter) => withQuery("/puzzles", { game: game === getChosenGame() ? "" : game, ...filter });

export class Collection {
  /**
   * @param {import("../../table/study/course.js").Course} course
   * @param {Index} index
   */
  constructor({ game, puzzles }, index) {
    this.game = game;
    this.plan = puzzles;
    this.index = index;
    /** Also those that only an earlier release listed. */
    this.every = [...index.puzzles, ...(index.retired ?? [])];
  }

  /** @returns {Filter} The one in the page's address. An unknown value means any. */
  chosenFilter() {
    const { name, labels } = this.plan.filter;
    const offered = Object.entries({ theme: this.index.themes, difficulty: DIFFICULTIES, [name]: labels });
    const query = queryHere();
    return Object.fromEntries(
      offered.map(([field, values]) => [field, Object.keys(values).find((value) => value === query.get(field)) ?? ""]),
    );
  }

  /** @type {(id: string, filter?: Filter) => string} It opens the same puzzle in any browser. */
  addressOf(id, filter) {
    return withQuery(`/puzzles/${id}`, { game: this.game === DEFAULT_GAME ? "" : this.game, ...filter });
  }

  /** @param {Filter} filter */
  matching(filter, puzzles = this.index.puzzles) {
    return puzzles.filter((each) => Object.entries(filter).every(([field, value]) => !value || each[field] === value));
  }

  /** @param {Filter} filter A retired puzzle counts if it was solved. */
  tally(filter) {
    const ids = solved(this.game);
    const retired = this.index.retired?.filter(({ id }) => ids.has(id)) ?? [];
    const counted = this.matching(filter, [...this.index.puzzles, ...retired]);
    return { done: counted.filter(({ id }) => ids.has(id)).length, of: counted.length };
  }

  /** @type {(filter: Filter, after?: string) => Listed | undefined} Starts after the given id, and wraps round. */
  nextUnsolved(filter, after) {
    const [puzzles, done] = [this.matching(filter), solved(this.game)];
    const at = puzzles.findIndex(({ id }) => id === after) + 1;
    return [...puzzles.slice(at), ...puzzles.slice(0, at)].find(({ id }) => id !== after && !done.has(id));
  }
}

/** @type {(path: string, fields: Record<string, string>) => string} Empty fields are left out. */
function withQuery(path, fields) {
  const query = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
  return query ? `${path}?${query}` : path;
}
