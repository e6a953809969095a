// Installs the service worker, and reloads a page that was open across an upgrade.

import { here } from "../lib/address.js";
import { ROOT, SITE } from "../lib/site.js";
import { gamesInUse, onGameInUse } from "./games-in-use.js";
import { isScriptThere } from "./script-check.js";

/** @import {Cached} from "../lib/worker-messages.js" */

/** Any visitor to a server may later have no network. The wait keeps the download from slowing a first page. */
const INSTALL_AFTER_MS = 10_000;
const WORKER = `${ROOT}service-worker.js`;
/** This module's own address names the page's release. */
const RELEASE = /.*\/(v-[^/]+)\//.exec(import.meta.url)?.[1];
/** As service-worker.js names its caches. */
const CACHE_SUFFIX = ROOT === `${location.origin}/` ? "" : ` ${ROOT}`;

/** @type {Node | undefined} */
let lastTypedIn;
/** Whether the page has had a tap or a key since it last came into view. */
let inUse = false;
/** @type {Promise<Cached> | null} */
let caching = null;
/** Whether the service worker has said that it had the pages, and could not store them. */
let isStorageRefused = false;
/** Whether a service worker has taken over since this page loaded. Its release is then no older than the page's. */
let hasNewWorker = false;
/** Until the shared files are cached, a game's files wait. */
let arePagesCached = false;

document.addEventListener("input", (event) => (lastTypedIn = /** @type {Node} */ (event.target)));
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (inUse = true), true);
document.addEventListener("visibilitychange", () => {
  inUse = false;
  if (!document.hidden) lookForUpgrade();
});
addEventListener("online", () => {
  lookForUpgrade();
  if (arePagesCached) gamesInUse.forEach(cacheGame);
});
onGameInUse((game) => arePagesCached && cacheGame(game));
workers()?.addEventListener("controllerchange", () => {
  hasNewWorker = true;
  reloadIfOutdated(() => !inUse);
});
workers()?.addEventListener("message", ({ data, ports }) => {
  if (data === "other-engine") reloadIfOutdated();
  if (data === "not-stored") isStorageRefused = true;
  ports[0]?.postMessage(data === "where" ? here().pathname : "received");
});

/**
 * Called by the router after it has shown a screen.
 * @param {boolean} isFirst Whether that screen came with the page.
 */
export function afterScreen(isFirst) {
  if (!isFirst) reloadIfOutdated();
  if (SITE.standalone) {
    if (isFirst) pagesCached().then(() => ownWorker() && lookForUpgrade(() => !inUse));
  } else if (/^\/score(\/|$)/.test(here().pathname)) pagesCached();
  else if (isFirst) setTimeout(pagesCached, INSTALL_AFTER_MS);
}

/**
 * Installs the service worker if need be. After a failure, another call tries again.
 * @returns {Promise<Cached>} Whether this release's pages will open with no network, or why not.
 */
export function pagesCached() {
  return (caching ??= tryToCachePages().finally(() => (caching = null)));
}

/** @type {(game: string) => Promise<Cached>} As `pagesCached`, for the pages of a game, by its folder. */
export async function gameCached(game) {
  const pages = await pagesCached();
  return pages === "kept" ? cacheGame(game) : pages;
}

/** @type {(game: string) => Promise<Cached>} */
async function cacheGame(game) {
  const worker = (await registration())?.active;
  const cached = worker ? await ask(worker, { game }) : "not-stored";
  // After an upgrade, the host has none of this release's files.
  if (cached === "not-downloaded") lookForUpgrade();
  return cached;
}

/** @returns {Promise<Cached>} */
async function tryToCachePages() {
  isStorageRefused = false;
  try {
    if ((arePagesCached = await cachePages())) {
      gamesInUse.forEach(cacheGame);
      return "kept";
    }
    return isStorageRefused || !workers() ? "not-stored" : "not-downloaded";
  } catch (error) {
    const isRefusal = error instanceof DOMException && (await isScriptThere(WORKER));
    return isRefusal ? "not-stored" : "not-downloaded";
  }
}

async function cachePages() {
  const container = workers();
  if (!container) return false;
  const known = await registration();
  if (known?.active && !known.waiting && (await isCached())) return true;

  const registered = known ?? (await container.register(WORKER));
  if (known && !known.installing) await known.update();
  const coming = registered.installing ?? registered.waiting;
  if (coming) await settled(coming);
  // Another app on this origin, or the browser, may have deleted the cache of a worker that is up to date.
  else if (registered.active) await releaseOf(registered.active, { repair: true });
  return Boolean(registered.active) && isCached();
}

async function isCached(release = RELEASE) {
  return Boolean(await caches.match(ROOT, { cacheName: `allfives-${release}${CACHE_SUFFIX}` }).catch(() => null));
}

/** @type {(worker: ServiceWorker) => Promise<void>} Waits until a new worker has taken over or failed. */
function settled(worker) {
  return new Promise((resolve) => {
    const check = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", check);
    check();
  });
}

/** @type {(worker: ServiceWorker, options?: {repair?: boolean}) => Promise<string>} Also tells it this page's release. */
function releaseOf(worker, options) {
  return ask(worker, { release: RELEASE, ...options });
}

/** @type {(worker: ServiceWorker, message: object) => Promise<any>} */
function ask(worker, message) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(message, [port2]);
  });
}

/** @returns {ServiceWorkerContainer | undefined} There is none over plain HTTP, or where storage is forbidden. */
function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** A worker of a folder above this one is another site's. */
async function registration() {
  const found = await workers()?.getRegistration(ROOT);
  return found?.scope === ROOT ? found : null;
}

function ownWorker() {
  const controller = workers()?.controller;
  return controller?.scriptURL === WORKER ? controller : null;
}

/** @param {() => boolean} [isQuiet] */
function lookForUpgrade(isQuiet) {
  reloadIfOutdated(isQuiet);
  if (SITE.standalone) updateWorker();
}

/** By itself a browser looks for a new worker only when a page loads, and an installed app may never load again. */
function updateWorker() {
  registration()
    .then((found) => found?.update())
    .catch(() => {});
}

async function isPageOutdated() {
  // The static site's pages come from the worker's cache, so a reload helps only once a new worker has taken over.
  // If that cache has been deleted they come from the host, and may be newer than the worker.
  const worker = SITE.standalone && ownWorker();
  const release = worker && (await releaseOf(worker));
  if (release && (await isCached(release))) return release !== RELEASE;
  // eslint-disable-next-line no-restricted-globals -- this asks for a file, and nothing of the API
  const reply = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (SITE.standalone) return reply?.status === 404;
  if (reply && reply.status < 500) return reply.headers.has("allfives-outdated");
  // The server is away. A new worker has deleted an older page's files, and has all of its own.
  const own = hasNewWorker && ownWorker();
  return own ? (await releaseOf(own)) !== RELEASE : false;
}

async function reloadIfOutdated(isQuiet = () => true) {
  if (!(await isPageOutdated()) || !isQuiet()) return;
  // A reload would lose an open sheet or typed text. All else is on the server or in storage.
  if (!document.querySelector("dialog[open]") && !lastTypedIn?.isConnected) location.reload();
}
