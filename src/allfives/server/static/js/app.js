// The entry point: which screen lives at which address.

import { startRouter } from "./router.js";
import { onStorageProblem } from "./store.js";
import { toast } from "./toast.js";

onStorageProblem(toast);

startRouter(/** @type {HTMLElement} */ (document.querySelector("main")), [
  { path: /^\/$/, load: () => import("./home/screen.js") },
  { path: /^\/new$/, load: () => import("./new-table/screen.js") },
  { path: /^\/t\/(?<id>[\w-]+)$/, load: () => import("./table/screen.js") },
  { path: /^\/review$/, load: () => import("./review/begin.js") },
  { path: /^\/review\/(?<id>[\w-]+)$/, load: () => import("./review/screen.js") },
  { path: /^\/learn$/, load: () => import("./learn/hub.js") },
  { path: /^\/learn\/done$/, load: () => import("./learn/finish.js") },
  { path: /^\/learn\/(?<id>[\w-]+)$/, load: () => import("./learn/lesson.js") },
  { path: /^\/score$/, load: () => import("./score/start.js") },
  { path: /^\/score\/(?<id>[\w-]+)$/, load: () => import("./score/screen.js") },
  { path: /^\/drills$/, load: () => import("./learn/drills.js") },
  { path: /^\/puzzles$/, load: () => import("./puzzles/list.js") },
  { path: /^\/puzzles\/(?<id>[\w-]+)$/, load: () => import("./puzzles/screen.js") },
  { path: /^\/strategy(?:\/(?<n>\d+)(?:\/(?<id>[\w-]+))?)?$/, load: () => import("./strategy/screen.js") },
]);
