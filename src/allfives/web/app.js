// The entry point: it maps each address to its screen. The server lists the same addresses in routes/pages.py.

import { getChosenGame } from "./games/chosen.js";
import { loadGame } from "./games/index.js";
import { here } from "./lib/address.js";
import { applyLarge } from "./lib/large.js";
import { startRouter } from "./lib/router.js";
import { SITE } from "./lib/site.js";
import { getProfile } from "./lib/storage/profile.js";
import { DEFAULT_GAME, holdsSeat } from "./lib/storage/store.js";
import { VersionedStore } from "./lib/storage/versioned-store.js";
import { withStyles } from "./lib/styles.js";
import { useGame } from "./net/games-in-use.js";
import { afterScreen } from "./net/updates.js";

const loadScorecards = () => import("./screens/score/index.js");

/** @type {<M>(screen: Promise<M>) => Promise<M>} For a screen that shows All Fives' positions on the table. */
const withFives = async (screen) => (await Promise.all([screen, loadGame("fives")]))[0];

/** A table's game is known only from its first view, so the likeliest one is fetched along with the screen. */
async function loadTable() {
  loadGame(getChosenGame()).catch(() => {});
  const { pathname, search, hash } = here();
  const id = pathname.slice("/t/".length);
  // The profile may have taken a seat there on another device.
  const mayHaveSeat = getProfile() && !SITE.standalone && !holdsSeat(id) && !hash && !/[?&]watch\b/.test(search);
  const finding = mayHaveSeat && import("./net/profile/seats.js").then(({ findOwnSeat }) => findOwnSeat(id), () => {});
  return (await Promise.all([import("./screens/table/screen.js"), finding]))[0];
}

const ROUTES = [
  { path: /^\/$/, load: () => import("./screens/home/screen.js") },
  ...(SITE.standalone ? [] : [{ path: /^\/profile$/, load: () => import("./screens/profile/screen.js") }]),
  { path: /^\/new$/, load: () => import("./screens/new-table/screen.js") },
  { path: /^\/play$/, load: () => import("./screens/play/screen.js") },
  { path: /^\/t\/(?<id>[\w-]+)$/, load: loadTable },
  { path: /^\/analyse$/, load: async () => (await import("./screens/analyse/screen.js")).load() },
  { path: /^\/review$/, load: () => import("./screens/review/open.js") },
  { path: /^\/review\/(?<id>[\w-]+)$/, load: () => import("./screens/review/screen.js") },
  { path: /^\/learn$/, load: () => import("./screens/learn/hub.js") },
  { path: /^\/learn\/done$/, load: () => import("./screens/learn/finish.js") },
  { path: /^\/learn\/(?<id>[\w-]+)$/, load: () => import("./screens/learn/lesson.js") },
  { path: /^\/score(?:\/(?<id>[\w-]+))?$/, load: loadScorecards },
  { path: /^\/drills$/, load: () => import("./screens/learn/drills.js") },
  { path: /^\/puzzles$/, load: () => import("./screens/puzzles/list.js") },
  { path: /^\/puzzles\/(?<id>[\w-]+)$/, load: () => import("./screens/puzzles/screen.js") },
  {
    path: /^\/strategy(?:\/(?<n>\d+)(?:\/(?<id>[\w-]+))?)?$/,
    load: () => withFives(import("./screens/strategy/screen.js")),
  },
];

/** On a first visit the engine's download waits this long, so that it does not slow the first screen. */
const DOWNLOAD_AFTER_MS = 1500;

/** A table's own files come first. Without a seat there, the profile may have to be found again, which cannot wait. */
const PROFILE_AFTER_MS = 3000;

function keepProfile() {
  const wait = holdsSeat(here().pathname.slice("/t/".length)) ? PROFILE_AFTER_MS : 0;
  setTimeout(() => import("./screens/profile/background.js").then((module) => module.keepUp(), () => {}), wait);
}

function getReady() {
  if (getChosenGame() === DEFAULT_GAME) useGame(DEFAULT_GAME);
  import("./net/device/readiness.js").then((module) => module.getReady(), () => {});
}

// On a later visit to the static site all is cached, and Python starts while the first screen is drawn.
const isLaterVisit = SITE.standalone && isFromCache();
if (isLaterVisit) getReady();

applyLarge();
startRouter(/** @type {HTMLElement} */ (document.querySelector("main")), ROUTES, (isFirst) => {
  afterScreen(isFirst);
  if (!SITE.standalone) keepProfile();
  if (isFirst && SITE.engine && !isLaterVisit) setTimeout(getReady, DOWNLOAD_AFTER_MS);
  // For someone who keeps score, waiting taps are sent from any screen, and Keep score opens if the network then drops.
  if (isFirst && new VersionedStore("score-pen:").ids().length) withStyles(loadScorecards()).catch(() => {});
});

/** Whether a service worker answered for this page. */
function isFromCache() {
  return /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])?.workerStart > 0;
}
