// Asks how this browser's games stand, and goes on asking the server while Home is in front.

import { isLocal } from "../../lib/local-ids.js";
import { SITE } from "../../lib/site.js";
import { getNews, saveNews } from "../../lib/storage/news.js";
import { BY_PROFILE, getProfile, tokenToSend } from "../../lib/storage/profile.js";
import { getGame, listGames, noteSummary, removeGame, saveGame } from "../../lib/storage/store.js";
import { ApiError, request } from "../../net/api.js";
import { wasVacated } from "../room/giving-up.js";
import { hasOthers, isOver, waitingRematch } from "./status.js";

/** @import {Game} from "../../lib/storage/store.js" */

const ASK_EVERY_MS = 5000;
/** With a profile and no game that can change from moment to moment. Another device may still start one. */
const ASK_SELDOM_MS = 30_000;
const TABLES_A_REQUEST = 20;
/** Only the last few finished games, and only for a week, are watched for a rematch. */
const REMATCH_GAMES = 5;
const REMATCH_MS = 7 * 24 * 3600_000;

/**
 * Stores the news of those that are this browser's games.
 * @param {string[]} ids All local or all served, since one request goes to one host.
 * @returns {Promise<import("#api").TableNews[]>}
 */
export async function askAbout(ids) {
  const answers = [];
  for (let start = 0; start < ids.length; start += TABLES_A_REQUEST) {
    const tables = ids.slice(start, start + TABLES_A_REQUEST).map((id) => ({ id, tokens: tokensOf(getGame(id)) }));
    const reply = await summaries(tables);
    const found = await findMovedSeats(reply.filter((_, place) => tables[place].tokens.length === 1));
    for (const [place, news] of reply.entries()) {
      const moved = found.find(({ id }) => id === news.id);
      keep(moved ?? news, moved ? [BY_PROFILE] : tables[place].tokens);
      answers.push(moved ?? news);
    }
  }
  return answers;
}

/** @param {{id: string, tokens: string[]}[]} asked */
function summaries(asked) {
  const tables = asked.map(({ id, tokens }) => ({ id, tokens: tokens.map(tokenToSend) }));
  return request("POST", "/api/summaries", { body: { tables } });
}

/** @param {import("#api").TableNews[]} answers Another device of the profile may have replaced a seat's token. */
async function findMovedSeats(answers) {
  const isNewlyMoved = (/** @type {import("#api").TableNews} */ { id, summary }) =>
    summary?.seat_problem?.code === "seat_moved" && !getNews(id).seatProblem;
  const moved = getProfile() ? answers.filter(isNewlyMoved).map(({ id }) => ({ id, tokens: [BY_PROFILE] })) : [];
  return (moved.length ? await summaries(moved) : []).filter(({ id, summary }) => {
    const [game, seat] = [getGame(id), summary?.holds[0]];
    if (game && seat != null) saveGame({ ...game, tokens: { [seat]: BY_PROFILE } });
    return game && seat != null;
  });
}

/** @returns {Promise<Set<string> | null>} The games that the profile has told of. Null if the server is out of reach. */
async function askThroughProfile() {
  const module = getProfile() && (await import("./ask-profile.js").catch(() => null));
  return (module ? module.askProfileGames() : Promise.resolve(new Set())).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    return error.status === 401 ? new Set() : null;
  });
}

/**
 * @param {() => Game[]} shown The games on the screen.
 * @param {{onServer: (reached: boolean) => void, onDevice: () => void}} listener Told of each host's answers.
 * @param {AbortSignal} signal
 * @returns {() => void} Asks again at once.
 */
export function keepAsking(shown, { onServer, onDevice }, signal) {
  let [timer, rounds] = [0, 0];

  /** @param {boolean} all Otherwise only about the games that someone else can change. */
  async function ask(all) {
    clearTimeout(timer);
    if (document.hidden || signal.aborted) return;
    const round = ++rounds;
    const told = await askThroughProfile();
    const isUntold = (/** @type {Game} */ { id }) => (told ? !told.has(id) : !getNews(id).isSlow);
    const shared = sharedGames().filter(isUntold);
    const unsettled = shown().filter((game) => !isLocal(game.id) && isUnsettled(game) && isUntold(game));
    const games = all ? [...shared, ...unsettled] : shared.slice(0, TABLES_A_REQUEST);
    const reached = (await isAnswered(games)) && (told !== null || games.length > 0);
    if (signal.aborted || round !== rounds) return;
    onServer(reached);
    const isQuiet = reached && getProfile() && sharedGames().every(({ id }) => getNews(id).isSlow);
    timer = setTimeout(ask, isQuiet ? ASK_SELDOM_MS : ASK_EVERY_MS, !reached);
  }

  /** Only this browser changes a local game, so there is no need to go on asking. */
  async function askDevice() {
    if (document.hidden || signal.aborted) return;
    const games = shown().filter((game) => isLocal(game.id) && isUnsettled(game) && isWorthTheWorker(game));
    if (games.length && (await isAnswered(games)) && !signal.aborted) onDevice();
  }

  function askNow() {
    ask(true);
    askDevice();
  }
  document.addEventListener("visibilitychange", askNow, { signal });
  for (const event of ["online", "offline", "focus", "profile"]) addEventListener(event, askNow, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  askNow();
  return askNow;
}

/** @param {Game[]} games */
const isAnswered = (games) =>
  askAbout([...new Set(games.map(({ id }) => id))]).then(
    () => true,
    (error) => (error instanceof ApiError ? false : Promise.reject(error)),
  );

/** @param {Game} game */
const isUnsettled = (game) => !isOver(game) || getNews(game.id).tableProblem;

/** @param {Game} game The worker takes seconds to start, and a server's page may have no other use for it. */
const isWorthTheWorker = ({ id, standing }) => SITE.standalone || !standing || getNews(id).tableProblem;

/** Those with people on other devices that are unfinished or may get a rematch, the latest first. */
function sharedGames() {
  const lastChange = (/** @type {Game} */ game) => Math.max(game.playedAt, getNews(game.id).changedAt ?? 0);
  const games = listGames()
    .filter((game) => hasOthers(game) && getNews(game.id).tableProblem !== "no_such_table")
    .sort((a, b) => lastChange(b) - lastChange(a));
  const recent = games.filter((game) => isOver(game) && Date.now() - lastChange(game) < REMATCH_MS);
  return games.filter((game) => !isOver(game) || waitingRematch(game) || recent.slice(0, REMATCH_GAMES).includes(game));
}

/** @param {Game | null} game */
const tokensOf = (game) => Object.values(game?.tokens ?? {});

/** @type {(news: import("#api").TableNews, asked: string[]) => void} */
function keep({ id, summary, problem }, asked) {
  const game = getGame(id);
  // Another tab may have removed the game, played on or taken another seat meanwhile.
  if (!game || String(tokensOf(game)) !== String(asked)) return;
  const heardAt = Date.now();
  if (!summary) return saveNews(id, { heardAt, tableProblem: problem?.code });
  const seen = game.standing?.seq ?? -1;
  if (summary.seq < seen) return;
  const lost = summary.holds.every((seat) => seat === null) && summary.seat_problem;
  // The player has left that waiting room, by closing its page or on another device.
  if (lost && (wasVacated(id) || (!summary.hand_number && asked[0] === BY_PROFILE))) return removeGame(id);
  saveNews(id, {
    heardAt,
    ...(summary.seq > seen && { changedAt: heardAt }),
    tableProblem: null,
    seatProblem: lost ? { code: lost.code, tokens: asked } : null,
    rematch: summary.rematch_waiting ? summary.rematch : null,
  });
  noteSummary(id, summary);
}
