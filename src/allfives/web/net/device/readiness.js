// Gets this device ready to play with no network, and says how far that has got.

import { ROOT, SITE } from "../../lib/site.js";
import { kernelOf, PROBLEMS } from "../../lib/worker-messages.js";
import { gamesInUse, onGameInUse, useGame } from "../games-in-use.js";
import { gameCached } from "../updates.js";
import { workerLink } from "./worker-link.js";

/**
 * @typedef {{is: "unknown" | "ready" | "not-stored" | "plain-http"} | {is: "downloading", fraction: number}
 *   | {is: "failed", message: string, mayRetry: boolean}} Readiness
 */

const NOT_FETCHED = "This game isn’t stored on this device yet. Check your connection, then try again.";
const GAMES = Object.keys(SITE.engine?.games ?? {});

/** @type {Map<string, import("../../lib/worker-messages.js").Cached>} By game, whether its pages open offline. */
const pages = new Map();
let hasBegun = false;

addEventListener("online", () => [...gamesInUse].some((game) => readiness(game).is === "failed") && getReady());
onGameInUse((game) => hasBegun && getGamesReady([game]));
// A stored game, such as one from a saved file, can need its Python before any of its pages is opened.
workerLink.addEventListener("change", () => GAMES.filter((game) => game in workerLink.status.files).forEach(useGame));

/** On a server's pages Python is not started, as most of their games are the server's. */
export async function getReady() {
  // Nothing could be kept, so nothing is fetched before it is needed.
  if (!SITE.standalone && !isSecureContext) return;
  hasBegun = true;
  await getGamesReady([...gamesInUse]);
}

/** @param {string[]} games */
async function getGamesReady(games) {
  workerLink.prepare(SITE.standalone, [...gamesInUse]);
  for (const game of games) pages.delete(game);
  await Promise.all(games.map(async (game) => pages.set(game, await gameCached(game))));
  workerLink.dispatchEvent(new Event("change"));
}

/** @type {(game: string) => Readiness} The game is named by its folder. */
export function readiness(game) {
  const { fraction, files, running, problem } = workerLink.status;
  const hasPython = [files.python, files.library].every((each) => each && each !== "not-downloaded");
  const own = GAMES.includes(game) ? [pages.get(game), files[game]] : [];
  const kernel = SITE.engine?.kernels[game] ? files[kernelOf(game)] : "kept";
  const mayRetry = problem?.code === PROBLEMS.download.code;
  if (problem && !(mayRetry && hasPython)) return { is: "failed", message: problem.message, mayRetry };
  if (fraction !== null && !(hasPython && kernel)) return { is: "downloading", fraction };

  const parts = [pages.get(game), files.python, files.library, kernel, ...own];
  if (parts.includes(undefined)) return { is: "unknown" };
  if (!isSecureContext) return { is: "plain-http" };
  if (parts.includes("not-stored")) return { is: "not-stored" };
  if (parts.includes("not-downloaded")) {
    const message = own.includes("not-downloaded") ? NOT_FETCHED : PROBLEMS.download.message;
    return { is: "failed", message, mayRetry: true };
  }
  // Only a start shows that this browser can run it.
  return { is: running || !SITE.standalone ? "ready" : "unknown" };
}

/** @type {(listener: () => void, signal: AbortSignal) => void} */
export const onReadiness = (listener, signal) => workerLink.addEventListener("change", listener, { signal });

/** Whether a game against easy or medium can begin with no network. */
export async function isEngineKept() {
  const files = SITE.engine ? [SITE.engine.files.python, SITE.engine.files.library] : [];
  const found = await Promise.all(files.map(({ path }) => globalThis.caches?.match(new URL(path, ROOT))));
  return found.length > 0 && found.every(Boolean);
}
