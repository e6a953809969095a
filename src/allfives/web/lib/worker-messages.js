// The messages between a page and its worker, which runs the game on this device.
// A server's page may be of a later release than the site's worker, so only ever add to these.

/** @typedef {{method: string, path: string, token: string | null, body?: string | ArrayBuffer}} Asked */
/** @typedef {{status: number, headers: Record<string, string>, body: string}} Answer As an HTTP reply has them. */
/** @typedef {{code: string, message: string}} Problem */
/** @typedef {"kept" | "not-stored" | "not-downloaded"} Cached */

/**
 * @typedef {object} Status
 * @property {number | null} fraction How much of the download has come; null while none is under way.
 * @property {Record<string, Cached | undefined>} files What has become of the shared files, each game's Python and
 *   each kernel. The failure of a game's download counts only here, so that it says nothing against the other games.
 * @property {boolean} running Whether Python has started.
 * @property {Problem | null} problem Why the last download or start failed.
 */

/**
 * `hello` comes first. With `cold`, the memory snapshot is not used. `prepare` downloads the engine and the
 * `games` with their kernels, and with `start` also starts it.
 * A `watch` is answered now and after every change, until its `unwatch`.
 * @typedef {{type: "hello", root: string, engine: import("./site.js").Engine, cold: boolean}
 *   | {type: "prepare", start: boolean, games?: string[]} | {type: "ping"}
 *   | {type: "request" | "watch", id: number, asked: Asked} | {type: "unwatch", id: number}} ToWorker
 */

/**
 * The worker holds the Web Lock that `alive` names for as long as it lives.
 * @typedef {{type: "answer", id: number, answer: Answer} | {type: "status", status: Status}
 *   | {type: "alive", lock?: string} | {type: "crashed"}} FromWorker
 */

/** @type {Record<"download" | "browser" | "stopped", Problem>} */
export const PROBLEMS = {
  download: {
    code: "download_failed",
    message: "The game’s download broke off. Check your connection, then try again.",
  },
  browser: {
    code: "cannot_run",
    message: "This browser can’t run a game by itself. Update it, or use another. On an iPhone, Lockdown Mode stops it.",
  },
  stopped: {
    code: "worker_stopped",
    message: "The game stopped, perhaps for lack of memory. Close some tabs, then reload this page. Your games are safe.",
  },
};

/** @param {string} game Its folder. The result names its kernel in a status's `files`. */
export const kernelOf = (game) => `kernel of ${game}`;

/** @type {(problem: Problem, status?: number) => Answer} */
export function refusal(problem, status = 503) {
  return { status, headers: { "Content-Type": "application/json" }, body: JSON.stringify(problem) };
}
