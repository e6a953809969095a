// The page's end of its worker. It starts the worker, and starts another if that one dies.

import { ROOT, SITE } from "../../lib/site.js";
import { PROBLEMS, refusal } from "../../lib/worker-messages.js";
import { isScriptThere } from "../script-check.js";

/** @import {Answer, Asked, FromWorker, Problem, Status, ToWorker} from "../../lib/worker-messages.js" */
/**
 * @typedef {object} Call A request that has yet to be answered, or a watch.
 * @property {ToWorker & {type: "request" | "watch"}} message
 * @property {(answer: Answer) => void} onAnswer
 */

const PING_MS = 5000;
/** Python holds up the worker while it starts or thinks, which on a slow phone can take this long. */
const MOST_PINGS_UNANSWERED = 12;
/** After this many workers have died within this time, no more are started. */
const [MOST_DEATHS, DEATHS_WITHIN_MS] = [3, 5 * 60_000];
/** @type {Status} */
const IDLE = { fraction: null, files: {}, running: false, problem: null };

class WorkerLink extends EventTarget {
  /** A "change" event follows each change to this. */
  status = IDLE;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;
  #pings = 0;
  #pingTimer = 0;
  /** After a worker has died while starting, the next does not trust the snapshot. */
  #cold = false;
  #hasFailedToLoad = false;
  /** @type {number[]} When each recent worker died. */
  #deaths = [];
  /** @type {Problem | null} Why no more workers are started. */
  #gaveUp = null;
  /** @type {ToWorker | null} The last `prepare`. */
  #preparing = null;

  /**
   * @param {boolean} start Whether to start Python, once it has been downloaded.
   * @param {string[]} games Those whose Python and kernel are downloaded too.
   */
  prepare(start, games) {
    this.#post((this.#preparing = { type: "prepare", start, games }));
  }

  /** @type {(asked: Asked) => Promise<Answer>} */
  request(asked) {
    return new Promise((resolve) => this.#call("request", asked, resolve));
  }

  /** @type {(asked: Asked, onAnswer: Call["onAnswer"]) => () => void} Returns a function that ends the watch. */
  watch(asked, onAnswer) {
    const id = this.#call("watch", asked, onAnswer);
    return () => this.#calls.delete(id) && this.#worker?.postMessage({ type: "unwatch", id });
  }

  /** @type {(type: "request" | "watch", asked: Asked, onAnswer: Call["onAnswer"]) => number} */
  #call(type, asked, onAnswer) {
    const message = { type, id: ++this.#lastId, asked };
    this.#calls.set(message.id, { message, onAnswer });
    this.#post(message);
    return message.id;
  }

  /** @param {ToWorker} message */
  #post(message) {
    if (this.#gaveUp) return this.#fail(this.#gaveUp);
    try {
      (this.#worker ??= this.#start()).postMessage(message);
    } catch {
      this.#fail(PROBLEMS.browser);
    }
  }

  #start() {
    const engine = /** @type {NonNullable<typeof SITE.engine>} */ (SITE.engine);
    const url = new URL(engine.worker, ROOT);
    const worker = new Worker(url, { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data, worker);
    worker.onerror = (event) => {
      if (worker !== this.#worker) return;
      if (!event.message) this.#explainLoadFailure(worker, url);
      else if (this.status.running) this.#restart();
      else this.#fail(PROBLEMS.browser);
    };
    worker.postMessage({ type: "hello", root: ROOT, engine, cold: this.#cold });
    this.#pings = 0;
    this.#pingTimer = setInterval(() => this.#ping(), PING_MS);
    this.#changed({ problem: null });
    return worker;
  }

  /** @type {(worker: Worker, url: URL) => Promise<void>} */
  async #explainLoadFailure(worker, url) {
    const arrives = await isScriptThere(url);
    if (worker !== this.#worker) return;
    if (arrives && !this.#hasFailedToLoad) this.#restart();
    else this.#fail(arrives ? PROBLEMS.browser : PROBLEMS.download);
    this.#hasFailedToLoad = arrives;
  }

  /** @type {(message: FromWorker, worker: Worker) => void} */
  #receive(message, worker) {
    this.#pings = 0;
    if (message.type === "status") {
      this.#changed(message.status);
    } else if (message.type === "answer") {
      this.#answer(message.id, message.answer);
    } else if (message.type === "crashed") {
      this.#restart();
    } else if (message.lock) {
      navigator.locks.request(message.lock, () => worker === this.#worker && this.#restart()).catch(() => {});
    }
  }

  /** @type {(id: number, answer: Answer) => void} */
  #answer(id, answer) {
    const call = this.#calls.get(id);
    if (!call) return;
    if (call.message.type === "request") this.#calls.delete(id);
    call.onAnswer(answer);
  }

  /** Pings are counted, and not seconds, since a phone that sleeps stops the page and the worker alike. */
  #ping() {
    if (!this.#calls.size || document.hidden) return;
    if (++this.#pings > MOST_PINGS_UNANSWERED) this.#restart();
    else this.#worker?.postMessage({ type: "ping" });
  }

  /**
   * Each call is sent again. An action that had been stored acts once, as it names the `seq` that it answers.
   * A new table may be made twice, and the first is then never listed.
   */
  #restart() {
    this.#deaths = [...this.#deaths.filter((at) => at > Date.now() - DEATHS_WITHIN_MS), Date.now()];
    if (this.#deaths.length >= MOST_DEATHS) return this.#fail(PROBLEMS.stopped);
    this.#cold = !this.status.running;
    this.#stop(null);
    if (this.#preparing) this.#post(this.#preparing);
    for (const { message } of [...this.#calls.values()]) this.#post(message);
  }

  /** @param {Problem} problem */
  #fail(problem) {
    if (problem !== PROBLEMS.download) this.#gaveUp = problem;
    this.#stop(problem);
    for (const id of [...this.#calls.keys()]) this.#answer(id, refusal(problem));
  }

  /** @param {Problem | null} problem */
  #stop(problem) {
    this.#worker?.terminate();
    this.#worker = null;
    clearInterval(this.#pingTimer);
    this.#changed({ fraction: null, running: false, problem });
  }

  /** @param {Partial<Status>} changes */
  #changed(changes) {
    this.status = { ...this.status, ...changes };
    this.dispatchEvent(new Event("change"));
  }
}

export const workerLink = new WorkerLink();
