// Gets Python, each game and each kernel ready when they are needed, and reports how far that has got.

import { kernelOf, PROBLEMS } from "../lib/worker-messages.js";
import { decompress, download, openCache, unpack } from "./files.js";
import { compile, Python } from "./python.js";
import { Snapshots } from "./snapshots.js";

/** @import {Cached, Problem, Status, ToWorker} from "../lib/worker-messages.js" */
/** @typedef {string} Name One of `SHARED`, a game's folder for its Python, or the `kernelOf` a game. */

/** The engine could not be downloaded or started. */
export class EngineError extends Error {
  name = "EngineError";

  /**
   * @param {Problem} problem
   * @param {unknown} cause
   */
  constructor(problem, cause) {
    super(problem.message, { cause });
    this.problem = problem;
  }
}

/** @param {any} error From JavaScript or from Python. */
export const lacksMemory = (error) => error instanceof RangeError || /^MemoryError/m.test(error?.message);

/** The smallest module that has a SIMD type. It is the newest part of WebAssembly that a kernel needs. */
const USES_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

const canRun = () => "WebAssembly" in self && WebAssembly.validate(USES_SIMD);

/** @type {Name[]} */
const SHARED = ["python", "library"];

export class Engine {
  /** @type {Status} */
  #status = { fraction: null, files: {}, running: false, problem: null };
  /** @type {Map<string, Promise<any>>} What is under way or done. A failed download is taken out, to be tried again. */
  #tasks = new Map();
  /** @type {Map<Name, number>} The bytes of each file that are here. */
  #received = new Map();
  /** @type {Set<Name>} The files that the status's `fraction` is of. */
  #counted = new Set(SHARED);
  /** @type {Set<string>} The games that the page has asked for. */
  #wanted = new Set();
  /** @type {Map<Name, Blob>} The files that could not be stored. */
  #unstored = new Map();
  /** @type {Record<Name, BlobPart[]>} What has come of each download that is not finished. */
  #parts = {};
  /** @type {Record<Name, import("../lib/site.js").EngineFile>} */
  #files;
  #root;
  #cold;
  #cache;
  #onStatus;

  /**
   * @param {ToWorker & {type: "hello"}} hello
   * @param {(status: Status) => void} onStatus
   */
  constructor({ root, engine, cold }, onStatus) {
    const kernels = Object.entries(engine.kernels).map(([game, file]) => [kernelOf(game), file]);
    this.#files = { ...engine.files, ...engine.games, ...Object.fromEntries(kernels) };
    this.#root = root;
    this.#cold = cold;
    this.#onStatus = onStatus;
    // The service worker knows this name too: it fills the cache at an upgrade.
    this.#cache = openCache(`allfives-engine ${root}`);
    this.snapshots = new Snapshots(root, [engine.worker, engine.files.python.path, engine.files.library.path].join());
  }

  /** @param {string} game Whether its kernel is on its way. */
  isDownloading(game) {
    return this.#status.fraction !== null && !this.#status.files[kernelOf(game)];
  }

  /**
   * Any failure is reported in the status.
   * @param {boolean} start Whether to start Python too.
   * @param {string[]} [games] Those to download too, with their kernels.
   */
  async prepare(start, games = []) {
    for (const game of games) this.#wanted.add(game);
    const offered = (/** @type {Name[]} */ names) => names.filter((name) => name in this.#files);
    const kernels = offered([...this.#wanted].map(kernelOf));
    for (const name of kernels) this.#counted.add(name);
    try {
      if (start) this.python().catch(() => {});
      const ofGames = Promise.allSettled(offered([...this.#wanted]).map((game) => this.#fetch(game)));
      await Promise.all([...SHARED.map((name) => this.#fetch(name)), ofGames]);
      // They come last, so that a first game against easy or medium need not wait for them.
      await Promise.all(kernels.map((name) => this.#fetch(name)));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
    }
  }

  /** @returns {Promise<Python>} */
  python() {
    return this.#once("start", PROBLEMS.browser, async () => {
      const python = (!this.#cold && (await this.#restore())) || (await this.#startCold());
      this.#report({ running: true });
      this.prepare(false);
      return python;
    });
  }

  /** @type {(game: string) => Promise<void>} */
  attachKernel(game) {
    return this.#once(`attach ${game}`, PROBLEMS.browser, async () => {
      this.#counted.add(kernelOf(game));
      await (await this.python()).attach(game, unpack(await this.#open(kernelOf(game))));
    });
  }

  /** @param {string} game If it cannot be downloaded it is left out, and Python then says so to whoever asked for it. */
  async addGame(game) {
    if (!(game in this.#files)) return;
    const pack = await this.#open(game).catch(() => null);
    if (pack) (await this.python()).add(unpack(pack));
  }

  /** Snapshots are a private part of Pyodide, so neither reading nor making one may be needed to play. */
  async #restore() {
    try {
      const parts = await this.snapshots.read();
      if (!parts) return null;
      const [python, library, memory] = parts;
      const ready = await Promise.all([python.then(unpack).then(compile), library.then(unpack), memory]);
      return await Python.restore(...ready);
    } catch (error) {
      console.warn("The snapshot could not be used.", error);
      await this.snapshots.erase();
      return null;
    }
  }

  async #startCold() {
    const [python, library] = await Promise.all([this.#open("python"), this.#open("library")]);
    const runtime = await compile(unpack(python));
    return Python.start(runtime, unpack(library), (memory) => this.snapshots.keep([python, library, memory]));
  }

  /** @param {Name} name */
  async #open(name) {
    await this.#fetch(name);
    const url = this.#urlOf(name);
    const cache = await this.#cache;
    const read = async () => {
      const stream = this.#unstored.get(name)?.stream() ?? (await cache?.match(url))?.body;
      if (!stream) throw new Error(`${url} is not stored`);
      return decompress(stream);
    };
    return read().catch(async () => {
      // What was stored has been damaged, or has been deleted since.
      await cache?.delete(url);
      this.#tasks.delete(name);
      await this.#fetch(name);
      return read();
    });
  }

  /** @type {(name: Name) => Promise<void>} Downloads a file, unless it is stored. */
  #fetch(name) {
    return this.#once(name, PROBLEMS.download, async () => {
      if (!canRun()) throw new EngineError(PROBLEMS.browser, null);
      const [url, cache] = [this.#urlOf(name), await this.#cache];
      if (await cache?.match(url).catch(() => null)) {
        this.#received.set(name, this.#files[name].bytes);
        if (this.#status.fraction !== null) this.#reportProgress();
        return this.#reportFile(name, "kept");
      }
      try {
        const parts = (this.#parts[name] ??= []);
        this.#reportFile(name, undefined);
        this.#noteReceived(name, new Blob(parts).size);
        const blob = await download(url, parts, (bytes) => this.#noteReceived(name, bytes));
        // A hotel's Wi-Fi can answer with a page of its own.
        if (blob.size !== this.#files[name].bytes) throw new Error(`${url} has the wrong size`);
        this.#unstored.set(name, blob);
        await cache?.put(url, new Response(blob)).then(() => this.#unstored.delete(name), () => {});
        this.#reportFile(name, this.#unstored.has(name) ? "not-stored" : "kept");
      } catch (error) {
        this.#received.delete(name);
        this.#reportFile(name, "not-downloaded");
        if (!SHARED.includes(name) && this.#counted.delete(name)) this.#reportProgress();
        throw error;
      }
    });
  }

  /** @type {(name: Name, bytes: number) => void} */
  #noteReceived(name, bytes) {
    this.#received.set(name, bytes);
    if (this.#counted.has(name)) this.#reportProgress();
  }

  #reportProgress() {
    const own = [...this.#counted];
    const sum = (/** @type {(name: Name) => number} */ bytesOf) => own.reduce((total, each) => total + bytesOf(each), 0);
    const [received, total] = [sum((each) => this.#received.get(each) ?? 0), sum((each) => this.#files[each].bytes)];
    const percent = Math.floor((100 * received) / total);
    const fraction = percent < 100 && !this.#status.problem ? percent / 100 : null;
    if (fraction !== this.#status.fraction) this.#report({ fraction });
  }

  /** @type {<T>(task: string, problem: Problem, work: () => Promise<T>) => Promise<T>} */
  #once(task, problem, work) {
    let doing = this.#tasks.get(task);
    if (!doing) {
      const isShared = task === "start" || SHARED.includes(task);
      if (isShared && this.#status.problem === PROBLEMS.download) this.#report({ problem: null });
      doing = work().catch((cause) => {
        const reason = lacksMemory(cause) ? PROBLEMS.stopped : problem;
        const error = cause instanceof EngineError ? cause : new EngineError(reason, cause);
        if (error !== cause) console.warn(error.message, cause);
        if (error.problem === PROBLEMS.download) this.#tasks.delete(task);
        if (isShared || error.problem !== PROBLEMS.download) this.#report({ fraction: null, problem: error.problem });
        throw error;
      });
      this.#tasks.set(task, doing);
    }
    return doing;
  }

  /** @type {(name: Name, cached: Cached | undefined) => void} */
  #reportFile(name, cached) {
    this.#report({ files: { ...this.#status.files, [name]: cached } });
  }

  /** @param {Partial<Status>} changes */
  #report(changes) {
    this.#onStatus((this.#status = { ...this.#status, ...changes }));
  }

  /** @param {Name} name */
  #urlOf(name) {
    return new URL(this.#files[name].path, this.#root).href;
  }
}
