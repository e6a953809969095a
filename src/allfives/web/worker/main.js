// The Web Worker that runs the game on this device. It is bundled with Pyodide when the site is built.

import { randomHex } from "../lib/hex.js";
import { Engine } from "./engine.js";
import { Host } from "./host.js";

/** @import {FromWorker, ToWorker} from "../lib/worker-messages.js" */

const scope = /** @type {DedicatedWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const post = (/** @type {FromWorker} */ message) => scope.postMessage(message);

/** @type {Engine} */
let engine;
/** @type {Host} */
let host;

scope.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  /** @type {(id: number) => import("./host.js").Send} */
  const answering = (id) => (answer) => post({ type: "answer", id, answer });
  switch (data.type) {
    case "hello":
      engine = new Engine(data, (status) => post({ type: "status", status }));
      host = new Host(engine, () => post({ type: "crashed" }));
      return holdLock();
    case "prepare":
      return engine.prepare(data.start, data.games);
    case "request":
      return host.request(data.asked, answering(data.id));
    case "watch":
      return host.watch(data.id, data.asked, answering(data.id));
    case "unwatch":
      return host.unwatch(data.id);
    case "ping":
      return post({ type: "alive" });
  }
};

/** A browser tells a page nothing when it ends a worker, but it does release the worker's locks. */
function holdLock() {
  const lock = `allfives-worker-${randomHex(8)}`;
  const hold = () => new Promise(() => post({ type: "alive", lock }));
  // There are no locks over plain HTTP, nor where storage is blocked. The page then goes by its pings.
  navigator.locks?.request(lock, hold).catch(() => {});
}
