// Says in a few words how one of this browser's games stands, and where a tap on it leads.

import { isLocal } from "../../lib/local-ids.js";
import { SITE } from "../../lib/site.js";
import { getNews } from "../../lib/storage/news.js";
import { getProfile } from "../../lib/storage/profile.js";
import { holdsSeat } from "../../lib/storage/store.js";

/** @import {Game} from "../../lib/storage/store.js" */
/**
 * @typedef {object} Status
 * @property {"calling" | "going" | "ended"} kind "calling" means that other people are waiting for this player.
 * @property {string} words
 * @property {string} [next] What a tap offers, where the words do not say.
 * @property {string | null} href Null for a game that is gone.
 */

const both = new Intl.ListFormat("en-GB");
/** @type {Record<string, string>} */
const SEAT_PROBLEMS = {
  seat_moved: "Your seat moved to another device",
  seat_handed_back: "Your seat was handed to another device",
};

/** @param {Game} game */
export const seatsOf = (game) => Object.keys(game.tokens).map(Number);

/** @param {Game} game */
export const isOver = (game) => game.standing?.winner != null;

/** @param {Game} game Whether people on other devices play in it. Until the server has said, they may. */
export function hasOthers(game) {
  if (isLocal(game.id)) return false;
  const { seating, sides } = game.standing ?? {};
  return !seating || !sides || seatsOf(game).length + seating.cpus.length < sides.flatMap(({ seats }) => seats).length;
}

/** @param {string} id Whether this device's profile has taken the game in. */
export function isInProfile(id) {
  const profile = getProfile();
  return profile !== null && getNews(id).inProfile === profile.id;
}

/** @param {Game} game Whether the player is told that it is their turn. */
export const callsOnTurn = (game) => hasOthers(game) || Boolean(getNews(game.id).isSlow);

/** @param {Game} game */
export function waitingRematch({ id }) {
  const { rematch } = getNews(id);
  return rematch && !holdsSeat(rematch.id) ? rematch : null;
}

/** @param {Game} game Returns the server's code for why this browser has no seat there, or null if it has. */
export function seatProblem({ id, tokens }) {
  const problem = getNews(id).seatProblem;
  return problem && String(problem.tokens) === String(Object.values(tokens)) ? problem.code : null;
}

/** @type {(game: Game, canReview: boolean) => Status} */
export function statusOf(game, canReview) {
  const href = `/t/${encodeURIComponent(game.id)}`;
  const { tableProblem, putOff } = getNews(game.id);
  if (tableProblem === "no_such_table") return { kind: "ended", words: whereItIsNot(game.id), href: null };
  if (tableProblem) return { kind: "ended", words: "Can’t be opened now", next: "See why", href };
  const lost = seatProblem(game);
  if (lost) return { kind: "ended", words: SEAT_PROBLEMS[lost] ?? "Your seat was given away", next: "Open", href };
  const rematch = waitingRematch(game);
  if (rematch) {
    const kind = putOff ? "going" : "calling";
    return { kind, words: "Rematch waiting", next: "Join", href: `/t/${encodeURIComponent(rematch.id)}` };
  }
  if (!isOver(game)) return { ...progress(game), href };
  const words = outcome(game);
  // The table has Rematch as well as Review.
  if (game.standing?.seating && hasOthers(game)) return { kind: "ended", words, next: "Rematch", href };
  if (!canReview) return { kind: "ended", words, href };
  return { kind: "ended", words, next: "Review", href: `/review?table=${encodeURIComponent(game.id)}` };
}

/** @param {string} id The static site may have replaced a server at its address, whose games are still listed. */
function whereItIsNot(id) {
  if (isLocal(id)) return "No longer on this device";
  return SITE.standalone ? "Played on a server" : "No longer on this server";
}

/** @type {(game: Game) => Omit<Status, "href">} */
function progress(game) {
  const { standing } = game;
  const isMine = (/** @type {number} */ seat) => seat in game.tokens;
  if (standing?.hand === 0) return { kind: "going", words: "Waiting for players" };
  if (gaveUp(game)) return { kind: "going", words: gaveUp(game), next: "Watch" };
  if (!standing?.seating || !callsOnTurn(game)) return { kind: "going", words: "Continue" };
  const { awaited, away, cpus } = standing.seating;
  if (away.some(isMine)) return { kind: "calling", words: "A stand-in has your seat", next: "Return" };
  if (awaited.some(isMine)) return { kind: "calling", words: "Your turn" };
  const names = standing.sides.flatMap(({ seats, names }) =>
    names.filter((_, at) => awaited.includes(seats[at]) && ![...cpus, ...away].includes(seats[at])),
  );
  return { kind: "going", words: names.length ? `Waiting for ${both.format(names)}` : "Continue" };
}

/** @param {Game} game Says how the device's one player gave it up, or gives "". */
export function gaveUp(game) {
  const [{ resigned, abandoned } = {}, [seat, another]] = [game.standing?.seating, seatsOf(game)];
  if (another !== undefined || !resigned?.includes(seat)) return "";
  return abandoned?.includes(seat) ? "Lost after 14 days" : "You resigned";
}

/** @param {Game} game */
function outcome(game) {
  const [{ standing }, [seat, another]] = [game, seatsOf(game)];
  if (standing?.winner == null || seat === undefined || another !== undefined) return "Finished";
  if (gaveUp(game)) return gaveUp(game);
  if (standing.seating?.helped.includes(seat)) return "A stand-in played for you";
  return standing.sides[standing.winner].seats.includes(seat) ? "Won" : "Lost";
}
