// Runs requests one at a time through Python. Each change is stored before anyone is told of it.

import { append, onOthersWrites, readStream, StorageError } from "../lib/storage/event-log.js";
import { refusal } from "../lib/worker-messages.js";
import { EngineError, lacksMemory } from "./engine.js";
import { Steps } from "./steps.js";

/** @import {Answer, Asked} from "../lib/worker-messages.js" */
/** @typedef {(answer: Answer) => void} Send */
/** @typedef {{asked: Asked, send: Send, sent?: string}} Watch */
/** @typedef {{game: string, kernel: null} | {game: null, kernel: string}} Lack A game's Python, or a game's kernel. */

const FAULT = { code: "server_fault", message: "allfives has a fault, and nothing was changed. Try again." };

/** A page shows the message of `warming_up` on these paths, and then asks again. */
const ASKED_AGAIN = /\/(hint|advice)$/;
const NO_KERNEL = { code: "warming_up", message: "The coach will answer once it has downloaded. That needs a connection." };
/** A kernel that is not yet on its way has this long to be found in the cache, or to start its download. */
const KERNEL_WAITS_MS = 500;

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** A review's request searches for a while, so it waits until the player's requests have paused for this long. */
const REVIEW_WAITS_MS = 150;

export class Host {
  /** The number of the player's requests that have no answer yet. */
  #unanswered = 0;
  #lastAnsweredAt = 0;
  /** @type {Promise<unknown>} The last work to have joined the queue. */
  #queue = Promise.resolve();
  /** @type {Map<number, Watch>} */
  #watches = new Map();
  #isRefreshWaiting = false;
  #steps = new Steps(
    (asked, onDownload) => this.#answer(asked, onDownload),
    () => this.#refreshWatches(),
  );
  #engine;
  #onCrash;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {() => void} onCrash Python cannot go on, so the page must start another worker.
   */
  constructor(engine, onCrash) {
    this.#engine = engine;
    this.#onCrash = onCrash;
    onOthersWrites(() => this.#refreshWatches());
  }

  /** @type {(asked: Asked, send: Send) => Promise<void>} */
  async request(asked, send) {
    if (asked.path.includes("/findings")) {
      const isPlayerBusy = async () => this.#unanswered || performance.now() < this.#lastAnsweredAt + REVIEW_WAITS_MS;
      while (await this.#inTurn(isPlayerBusy)) await pause(REVIEW_WAITS_MS);
      return send(await this.#answer(asked));
    }
    this.#unanswered++;
    const answer = await this.#answer(asked);
    this.#unanswered--;
    this.#lastAnsweredAt = performance.now();
    send(answer);
  }

  /** @type {(id: number, asked: Asked, send: Send) => void} */
  watch(id, asked, send) {
    const watch = { asked, send };
    this.#watches.set(id, watch);
    this.#refresh(watch);
  }

  /** @param {number} id */
  unwatch(id) {
    this.#watches.delete(id);
  }

  /** Any change may matter to any watch, since a card's view depends on the rest of its evening. */
  #refreshWatches() {
    if (this.#isRefreshWaiting) return;
    this.#isRefreshWaiting = true;
    this.#inTurn(async () => (this.#isRefreshWaiting = false));
    for (const watch of this.#watches.values()) this.#refresh(watch);
  }

  /** @param {Watch} watch */
  async #refresh(watch) {
    const answer = await this.#answer(watch.asked);
    if (answer.body !== watch.sent) watch.send(answer);
    watch.sent = answer.body;
  }

  /** @type {<T>(work: () => Promise<T>) => Promise<T>} */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {Asked} asked
   * @param {() => void} [onDownload] Called if the answer has to wait for a kernel's download.
   * @returns {Promise<Answer>}
   */
  async #answer(asked, onDownload) {
    try {
      /** @type {string[]} */
      const triedGames = [];
      for (;;) {
        const outcome = await this.#inTurn(() => this.#run(asked, triedGames));
        if ("status" in outcome) return outcome;
        // What it lacks may have to be downloaded, and other requests go on meanwhile.
        if (outcome.game !== null) {
          triedGames.push(outcome.game);
          await this.#engine.addGame(outcome.game);
        } else {
          if (this.#engine.isDownloading(outcome.kernel)) onDownload?.();
          const attached = this.#engine.attachKernel(outcome.kernel);
          if (ASKED_AGAIN.test(asked.path)) {
            await Promise.race([attached, pause(KERNEL_WAITS_MS)]);
            if (this.#engine.isDownloading(outcome.kernel)) return refusal(NO_KERNEL, 429);
          }
          await attached;
        }
      }
    } catch (error) {
      if (error instanceof EngineError) return refusal(error.problem);
      if (error instanceof StorageError) {
        const isNewer = error.code === "newer_release";
        return refusal({ code: isNewer ? error.code : "storage_failed", message: error.message }, isNewer ? 409 : 503);
      }
      if (/** @type {Error} */ (error).name !== "PythonError" || lacksMemory(error)) this.#onCrash();
      console.error(error);
      return refusal(FAULT, 500);
    }
  }

  /** @type {(asked: Asked, triedGames: string[]) => Promise<Answer | Lack>} */
  async #run({ body, ...asked }, triedGames) {
    const python = await this.#engine.python();
    const [text, file] = typeof body === "string" ? [body] : [null, body];
    /** @type {Record<string, unknown>} */
    let streams = {};
    for (;;) {
      const problems = Object.fromEntries(this.#steps.problems);
      const message = { ...asked, body: text, streams, cpu_problems: problems, tried_games: triedGames };
      const { needs, reply, appends, due } = python.answer(message, file);
      if (needs?.kernel || needs?.game) return needs;
      if (needs) {
        for (const stream of needs.streams) streams[stream] = await readStream(stream);
      } else if (!appends.length || (await this.#store(appends))) {
        if (appends.length) this.#refreshWatches();
        for (const [table, seconds] of Object.entries(due)) this.#steps.runAfter(table, seconds);
        return reply;
      } else {
        streams = {};
      }
    }
  }

  /** @type {(appends: Parameters<typeof append>[0]) => Promise<boolean>} False if another tab wrote first. */
  async #store(appends) {
    try {
      await append(appends);
      return true;
    } catch (error) {
      const { code } = /** @type {StorageError} */ (error);
      if (code === "conflict") return false;
      // A game matters more than a quick start.
      if (code === "storage_full" && (await this.#engine.snapshots.erase())) return this.#store(appends);
      throw error;
    }
  }
}
