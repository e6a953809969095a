// Fills in stored results from each game's host: who played, and how much chance to win was given up.

import { isLocal } from "../../lib/local-ids.js";
import { listResults, saveResult } from "../../lib/storage/results.js";
import { saveOrigin } from "../../lib/storage/review-origins.js";
import { ApiError, request } from "../../net/api.js";
import { Review } from "../review/review.js";
import { askAbout } from "./ask.js";
import { MONTH_MS } from "./standard.js";

/** @import {Result} from "../../lib/storage/results.js" */
/** @typedef {{game: string, levels: string[], canReview: boolean}} Scope A game, with its levels from the weakest. */

/** A review costs seconds, so only the newest few are asked for, one at a time. */
const REVIEWS_PER_VISIT = 3;

/** The work under way for served games and for local ones. Neither waits for the other. */
const queues = [false, true].map((local) => ({ local, work: Promise.resolve() }));

/**
 * @param {Scope} scope
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export function completeResults(scope, signal, onChange) {
  for (const queue of queues) {
    queue.work = queue.work.then(() => complete(queue.local, scope, signal, onChange)).catch(reportError);
  }
}

/** @type {(local: boolean, ...rest: Parameters<typeof completeResults>) => Promise<void>} */
async function complete(local, { game, levels, canReview }, signal, onChange) {
  if (signal.aborted) return;
  const lacking = (/** @type {keyof Result} */ field) =>
    listResults(game)
      .filter((result) => isLocal(result.id) === local && !result.gone && result[field] === undefined)
      .reverse();

  try {
    const unchecked = lacking("uncounted");
    const answers = await askAbout(unchecked.map(({ id }) => id));
    unchecked.forEach((result, place) => saveResult({ ...result, ...factsOf(result, answers[place], levels) }));
    onChange();
    const unscored = canReview ? lacking("levels").filter(needsReview) : [];
    for (const result of unscored.slice(0, REVIEWS_PER_VISIT)) {
      if (signal.aborted) return;
      saveResult({ ...result, ...(await loadLoss(result, signal).catch(whyNoLoss)) });
      onChange();
    }
  } catch (error) {
    // If the host is busy or away, the next visit asks again.
    if (!(error instanceof ApiError)) throw error;
  }
}

/** @param {Result} result One that has only its loss is reviewed again while it counts for this month or the last. */
const needsReview = ({ against, uncounted, loss, at }) =>
  against && !uncounted && (loss === undefined || at > Date.now() - 2 * MONTH_MS);

/** @type {(result: Result, news: import("#api").TableNews, levels: string[]) => Partial<Result>} */
function factsOf({ seat }, { summary, problem }, levels) {
  if (!summary) return problem?.code === "no_such_table" ? { gone: true } : {};
  const { seats, practice, holds } = summary;
  const rivals = seats.filter(({ side }) => side !== seats[seat]?.side);
  const strongest = levels.findLast((name) => rivals.some(({ level }) => level === name));
  const left = holds.length && !holds.includes(seat) ? "seat" : null;
  return {
    practice,
    against: rivals.every(({ level }) => level) ? strongest : "friends",
    uncounted: left ?? (seats[seat]?.stand_in_plays && !seats[seat].resigned ? "stand-in" : null),
  };
}

/** @type {(error: unknown) => Partial<Result>} Throws again, unless the trouble is with this one game. */
function whyNoLoss(error) {
  if (!(error instanceof ApiError) || ![404, 409].includes(error.status)) throw error;
  return error.status === 404 ? { gone: true } : {};
}

/** @type {(result: Result, signal: AbortSignal) => Promise<Partial<Result>>} */
async function loadLoss({ id, seat }, signal) {
  const made = await request("POST", "/api/reviews", { body: { table: id } });
  // The review holds the game's record, so removing the game must find it and erase it too.
  if (isLocal(id)) saveOrigin(made.id, { table: id, seat });
  const review = await Review.open(made.id);
  await review.follow(signal, () => {}, false);
  return review.done ? { ...review.totals(seat), levels: review.lossesOfLevels(seat) } : {};
}
