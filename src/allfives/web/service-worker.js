// Lets every page open with no network, on a server and on the static site. It caches all of one release's shared
// files or none, likewise each game's files once a page has used that game, and nothing from /api/.
// It also shows a server's push messages.

/** @import {Cached} from "./lib/worker-messages.js" */

/**
 * server/release.py fills this in, so the script differs in each release and browsers install it again.
 * @type {{
 *   id: string, files: string[], games: Record<string, string[]>, engine: import("./lib/site.js").Engine | null,
 *   standalone: boolean
 * }}
 */
const RELEASE = { id: "", files: [], games: {}, engine: null, standalone: false };
const ROOT = new URL(".", location.href).href;
/** An origin has one set of caches, and may hold a copy of the site in each of its folders. net/updates.js agrees. */
const SUFFIX = ROOT === `${location.origin}/` ? "" : ` ${ROOT}`;
const CACHE = `allfives-${RELEASE.id}${SUFFIX}`;
/** The engine's own worker fills this cache and reads it. */
const ENGINE_CACHE = `allfives-engine ${ROOT}`;
const { files: PYTHON = {}, games: GAMES = {}, kernels: KERNELS = {} } = RELEASE.engine ?? {};
const ENGINE_FILES = [PYTHON, GAMES, KERNELS].flatMap((files) => Object.values(files));
const SHARED_FILES = RELEASE.engine ? [...RELEASE.files, RELEASE.engine.worker] : RELEASE.files;
const FILES = new Set([...SHARED_FILES, ...Object.values(RELEASE.games).flat()]);
const NOT_A_SERVERS_PAGE = /^(api\/|static\/|engine\/|healthz$|openapi\.json$|service-worker\.js$)/;
/** On failing Wi-Fi a request often hangs instead of failing. */
const TIMEOUT_MS = 3000;
/** Long enough for a page that has just opened to finish loading. */
const TAKE_OVER_EVERY_MS = 3000;
/** A browser opens six connections to a host, and the page needs some. */
const DOWNLOADS_AT_ONCE = 4;
/** For a page to say where it is. A frozen tab does not, and a tap lets a window be opened only for a moment. */
const WHERE_MS = 300;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Whether the server has failed to answer since it last sent a page. Files then come from the cache first. */
let serverIsAway = false;
let takeOverTimer = 0;
/** @type {Set<string>} The ids of the open pages that have said that they are of this release. */
const currentPages = new Set();
/** @type {Promise<void> | null} */
let repairing = null;
/** @type {Map<string, Promise<Cached>>} The games whose files are being cached. */
const gamesUnderWay = new Map();

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(event.data.game ? answerForGame(event) : answer(event)));
worker.addEventListener("push", (event) => event.waitUntil(showPush(event.data)));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openTable(event.notification)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "");
  if (/^engine\/.*\.bin$/.test(path) && !isOwnEngineFile(request)) event.waitUntil(warnOfOtherEngine());
  const reply = RELEASE.standalone ? forStaticSite(request, path) : forServer(request, path);
  if (reply) event.respondWith(reply);
});

/** @param {Request} request */
function isOwnEngineFile({ url }) {
  return ENGINE_FILES.some(({ path }) => url === ROOT + path);
}

/** A page of an earlier release needs a file that the host no longer has, so only a reload lets it go on. */
async function warnOfOtherEngine() {
  for (const page of await worker.clients.matchAll()) page.postMessage("other-engine");
}

/** @type {(request: Request, path: string) => Promise<Response> | null} Null leaves the request to the browser. */
function forStaticSite(request, path) {
  if (request.mode === "navigate" && (path === "" || path === "index.html")) return cacheFirst(request, "");
  if (FILES.has(path)) return cacheFirst(request, path);
  if (!/^(static\/v-|engine\/.*\.js$)/.test(path)) return null;
  // A page of an earlier release is still open, and the host no longer has its files.
  return caches.match(ROOT + path).then((kept) => kept ?? fetch(request), () => fetch(request));
}

/** @type {(request: Request, path: string) => Promise<Response> | null} */
function forServer(request, path) {
  if (request.mode === "navigate") return NOT_A_SERVERS_PAGE.test(path) ? null : serversPage(request);
  if (!FILES.has(path)) return null;
  return serverIsAway || path === RELEASE.engine?.worker ? cacheFirst(request, path) : serversFile(request, path);
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function cacheFirst(request, path) {
  return (await cached(path)) ?? fetch(request);
}

/** @param {Request} request */
async function serversPage(request) {
  const fetching = fetch(request);
  const reply = await unlessFailedOrSlow(fetching);
  serverIsAway = !reply;
  return reply ?? (await cached("")) ?? fetching;
}

/** @type {(request: Request, path: string) => Promise<Response>} */
async function serversFile(request, path) {
  const fetching = fetch(request);
  const reply = await unlessFailedOrSlow(fetching);
  serverIsAway ||= !reply;
  return reply && isTheFile(reply) ? reply : ((await cached(path)) ?? fetching);
}

/**
 * @param {Promise<Response>} fetching
 * @returns {Promise<Response | null>} A 5xx status counts as failure: a proxy sends it when the server is down.
 */
function unlessFailedOrSlow(fetching) {
  return new Promise((resolve) => {
    setTimeout(resolve, TIMEOUT_MS, null);
    fetching
      .then(async (reply) => {
        await reply.clone().arrayBuffer(); // the signal can also drop after the headers
        resolve(reply.status < 500 ? reply : null);
      })
      .catch(() => resolve(null));
  });
}

/** @param {Response} reply For a file that is gone, an upgraded server sends a stand-in, and some hosts a page. */
function isTheFile({ ok, headers }) {
  return ok && !headers.has("allfives-outdated") && !headers.get("content-type")?.startsWith("text/html");
}

/** @param {string} path */
function cached(path) {
  return caches.match(ROOT + path, { cacheName: CACHE }).catch(() => undefined);
}

async function install() {
  await renewEngine();
  await cacheRelease();
  await worker.skipWaiting();
  // In Chromium, a request that arrives as the old worker stops restarts it, and this one is left waiting.
  // So it asks again until it is activated.
  takeOverTimer = setInterval(() => worker.skipWaiting(), TAKE_OVER_EVERY_MS);
}

/** A device that could play offline with an earlier engine must be able to with this one, before that is deleted. */
async function renewEngine() {
  const earlier = await otherEngineFiles();
  if (!earlier.length) return;
  const cache = await caches.open(ENGINE_CACHE);
  const held = await cache.keys();
  // scripts/site/engine.py names a game's files in this way, in every release.
  const isHeld = (/** @type {string} */ game) =>
    held.some(({ url }) => url.slice(ROOT.length).includes(game in GAMES ? `games.${game}.` : "kernel-"));
  const own = [...Object.entries(GAMES), ...Object.entries(KERNELS)].filter(([game]) => isHeld(game));
  for (const [, { path, bytes }] of [...Object.entries(PYTHON), ...own]) {
    if (await cache.match(ROOT + path)) continue;
    const reply = await fetch(ROOT + path, { cache: "no-store" });
    const content = await reply.blob();
    if (!reply.ok || content.size !== bytes) throw new Error(`${path} did not arrive whole.`);
    await cache.put(ROOT + path, new Response(content));
  }
}

/** The page is stored last, so a cache that has it is whole. A game that an earlier release's cache has is kept. */
async function cacheRelease() {
  const games = [];
  for (const game of Object.keys(RELEASE.games)) {
    if (await caches.match(ROOT + markOf(game)).catch(() => null)) games.push(game);
  }
  const files = await downloadFiles([...SHARED_FILES, ...games.flatMap((game) => RELEASE.games[game])]);
  const page = await downloadPage();
  const wasWhole = await cached("");
  try {
    await (await store(files, games)).put(ROOT, page);
  } catch (error) {
    await Promise.all((await worker.clients.matchAll({ includeUncontrolled: true })).map(reportNotStored));
    if (!wasWhole) await caches.delete(CACHE);
    throw error;
  }
}

/** @param {string} game Names an empty entry, which says that a cache has all of the game's files. */
function markOf(game) {
  return `static/games/${game}/`;
}

/** @type {(files: Map<string, Response>, games: string[]) => Promise<Cache>} `files` has all those of the `games`. */
async function store(files, games) {
  const cache = await caches.open(CACHE);
  await Promise.all([...files].map(([path, file]) => cache.put(ROOT + path, file)));
  for (const game of games) await cache.put(ROOT + markOf(game), new Response());
  return cache;
}

/** @type {(game: string) => Promise<Cached>} A game with no list of its own is among the shared files. */
async function cacheGame(game) {
  if (!Object.hasOwn(RELEASE.games, game) || (await cached(markOf(game)))) return "kept";
  const files = await downloadFiles(RELEASE.games[game]).catch(() => null);
  if (!files) return "not-downloaded";
  return (await store(files, [game]).catch(() => null)) ? "kept" : "not-stored";
}

/** @type {(page: Client) => Promise<unknown>} Waits for an answer, or the page could learn of the failure first. */
function reportNotStored(page) {
  return new Promise((resolve) => {
    setTimeout(resolve, TIMEOUT_MS); // a frozen tab does not answer
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    page.postMessage("not-stored", [port2]);
  });
}

/** @param {string[]} paths */
async function downloadFiles(paths) {
  /** @type {Map<string, Response>} */
  const files = new Map();
  const waiting = [...paths];
  const downloadInTurn = async () => {
    for (let path; (path = waiting.pop()); ) {
      // The browser's own cache may hold another release's file, unless the address names this one.
      const reply = await fetch(ROOT + path, { cache: path.includes(RELEASE.id) ? "no-cache" : "reload" });
      if (!isTheFile(reply)) throw new Error(`${path} is not on the host.`);
      files.set(path, await copyOf(reply));
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn)).finally(() => waiting.splice(0));
  return files;
}

async function downloadPage() {
  const reply = await fetch(RELEASE.standalone ? `${ROOT}index.html` : ROOT, { cache: "reload" });
  const page = await copyOf(reply);
  if (!reply.ok || !(await page.clone().text()).includes(RELEASE.id)) throw new Error("The page is of another release.");
  return page;
}

/** @param {Response} reply The copy has all arrived, and is not marked as redirected, which a browser would refuse. */
async function copyOf(reply) {
  const headers = new Headers(reply.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(await reply.blob(), { headers });
}

async function activate() {
  clearInterval(takeOverTimer);
  await worker.clients.claim();
  await deleteOtherReleases();
}

/**
 * A page names its release, and is told this one's. With `repair`, a cache that has been deleted is first filled again.
 * @param {ExtendableMessageEvent} event
 */
async function answer({ data, source, ports }) {
  const isCurrent = data.release === RELEASE.id;
  if (isCurrent && data.repair && !(await cached(""))) {
    await (repairing ??= cacheRelease().finally(() => (repairing = null))).catch(() => {});
  }
  ports[0].postMessage(RELEASE.id);
  if (!isCurrent) return;
  currentPages.add(/** @type {Client} */ (source).id);
  if (RELEASE.standalone) await deleteOtherReleases();
}

/** @param {ExtendableMessageEvent} event A page asks for a game's files to be cached, and is told whether they are. */
async function answerForGame({ data: { game }, ports }) {
  if (!gamesUnderWay.has(game)) gamesUnderWay.set(game, cacheGame(game).finally(() => gamesUnderWay.delete(game)));
  ports[0].postMessage(await gamesUnderWay.get(game));
}

/** A static host cannot tell a page of an earlier release to reload, so its files stay while one may be open. */
async function deleteOtherReleases() {
  const isOurs = (/** @type {string} */ name) => name.replace(/^allfives-v-[^ ]+/, "") === SUFFIX;
  const others = (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);
  // With no other release cached, other engine files are from an upgrade that broke off. Its next try needs them.
  const engineFiles = others.length || !RELEASE.standalone ? await otherEngineFiles() : [];
  const pages = RELEASE.standalone ? await worker.clients.matchAll() : [];
  // A worker that is on its way in has put its own files there.
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.some(({ id }) => !currentPages.has(id))) return;
  await Promise.all(others.map((name) => caches.delete(name)));
  for (const file of engineFiles) await (await caches.open(ENGINE_CACHE)).delete(file);
}

/** A release with no engine leaves the last one's files alone, in case the server offers it again. */
async function otherEngineFiles() {
  if (!RELEASE.engine || !(await caches.has(ENGINE_CACHE))) return [];
  const held = await (await caches.open(ENGINE_CACHE)).keys();
  return held.filter((file) => !isOwnEngineFile(file));
}

/** @param {PushMessageData | null} data JSON, as profiles/push.py writes it. */
async function showPush(data) {
  const { table = "", title = "Your turn", body = "", waiting } = readPush(data);
  const address = table ? `${ROOT}t/${encodeURIComponent(table)}` : ROOT;
  const isWatching = Boolean((await pageAt(address))?.focused);
  // Safari ends a subscription after a few messages that show nothing.
  if (!isWatching || !/(Chrome|Firefox)\//.test(navigator.userAgent)) {
    // Without `renotify`, one that replaces the same table's last would make no sound.
    const alert = isWatching ? { silent: true } : { renotify: true };
    const icon = `${ROOT}static/icons/192.png`;
    await worker.registration.showNotification(title, { body, icon, tag: address, data: address, ...alert });
  }
  if (waiting !== undefined) await navigator.setAppBadge?.(waiting).catch(() => {});
}

/** @type {(data: PushMessageData | null) => {table?: string, title?: string, body?: string, waiting?: number}} */
function readPush(data) {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** @param {Notification} notification A page that shows anything else is left alone: it may be in another game. */
async function openTable(notification) {
  notification.close();
  const page = await pageAt(notification.data);
  if (!(await page?.focus().catch(() => null))) await worker.clients.openWindow(notification.data);
}

/** @param {string} address Of several pages that are there, it gives the one that last had the focus. */
async function pageAt(address) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const paths = await Promise.all(pages.map(pathOf));
  return pages.find((_, at) => paths[at] === new URL(address).pathname);
}

/** @type {(page: WindowClient) => Promise<string>} Its `url` may be that of the first screen that it showed. */
function pathOf(page) {
  return new Promise((resolve) => {
    setTimeout(resolve, WHERE_MS, new URL(page.url).pathname);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    page.postMessage("where", [port2]);
  });
}
