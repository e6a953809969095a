// The app's only way to reach a host. It picks the one for each request: the server, this device, or the study files.

import { isLocal } from "../lib/local-ids.js";
import { SITE } from "../lib/site.js";

/**
 * @typedef {object} Transport Paths are those of the HTTP API, such as "/api/setup".
 * @property {Fetch} fetch
 * @property {(path: string, on: SocketEvents) => Socket} openSocket
 */
/** @typedef {(path: string, init: RequestInit) => Promise<Response>} Fetch Rejects if the host is out of reach. */
/** @typedef {{open: () => void, message: (message: any) => void, close: () => void}} SocketEvents */
/** @typedef {{send: (message: object) => void, close: () => void}} Socket A message sent while not open is dropped. */

const STUDY = /^\/api\/(setup|learn|lessons|drills|puzzles|strategy)/;
/** Any host gives the same answer to these. */
const ANY_HOST = /^\/api\/(rules\b|reviews$)/;
/** With a weak signal a request hangs instead of failing. Where another host could answer, it gets only this long. */
const PATIENCE_MS = 4000;

/** @type {Transport | undefined} */
let loadedDevice;
const loadDevice = async () => (loadedDevice ??= (await import("./device/transport.js")).deviceTransport);

/** @type {Transport} A socket is opened only after a request, which has loaded the module. */
const device = {
  fetch: async (path, init) => (await loadDevice()).fetch(path, init),
  openSocket: (path, on) => /** @type {Transport} */ (loadedDevice).openSocket(path, on),
};

/** @type {Transport} */
const server = {
  fetch: (path, init) => fetch(path, { ...init, cache: "no-store" }),

  openSocket(path, on) {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + path);
    socket.onopen = on.open;
    socket.onmessage = ({ data }) => on.message(JSON.parse(data));
    socket.onclose = on.close;
    return {
      send: (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)),
      close: () => socket.close(),
    };
  },
};

/** @type {Fetch} */
async function fromStudyFiles(path, init) {
  return (await (await import("./study.js")).fetchStudy(path, init)) ?? Promise.reject(new TypeError(path));
}

/**
 * @param {string} path
 * @param {any} [body]
 * @param {boolean} [orOnDevice] Whether this device may answer if the server is out of reach.
 * @returns {Transport}
 */
export function transportFor(path, body, orOnDevice = ANY_HOST.test(path) && !body?.table) {
  if (STUDY.test(path)) return { ...server, fetch: SITE.standalone ? fromStudyFiles : serverOr(fromStudyFiles) };
  const id = path.split(/[/?]/)[3] ?? body?.table ?? body?.tables?.[0]?.id ?? "";
  if (SITE.standalone || isLocal(id)) return device;
  return orOnDevice && SITE.engine ? { ...server, fetch: serverOr(device.fetch, isEngineKept) } : server;
}

async function isEngineKept() {
  return (await import("./device/readiness.js")).isEngineKept();
}

/**
 * Asks the server, and if that is out of reach or slow, another host. If that fails too, any reply of the server's stands.
 * @param {Fetch} other
 * @param {() => Promise<boolean>} [isThere] Whether the other host is worth asking.
 * @returns {Fetch}
 */
function serverOr(other, isThere = async () => true) {
  return async (path, init) => {
    const asking = server.fetch(path, init);
    // An upload is slow by nature.
    const patience = new Promise((resolve) => init.body instanceof ArrayBuffer || setTimeout(resolve, PATIENCE_MS));
    const reply = await Promise.race([asking.catch(() => null), patience]);
    // A proxy sends an error page of its own while the server is down.
    if (reply && (reply.status < 500 || reply.headers.get("Content-Type")?.includes("json"))) return reply;
    const instead = await isThere().then((is) => (is ? other(path, init) : null)).catch(() => null);
    if (instead && instead.status < 500) return instead;
    return asking.catch((error) => instead ?? Promise.reject(error));
  };
}
