// Home's line about playing with no network: how far the download has got, or that it is ready.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { SITE } from "../../lib/site.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { useGame } from "../../net/games-in-use.js";

const WORDS = {
  unknown: "",
  downloading: "Downloading for offline play",
  ready: "Ready to play offline",
  "not-stored": "This browser’s storage is full or blocked, so the game won’t open offline.",
  "plain-http": "To play offline, open this site over HTTPS.",
};

/** The folder of the game that the line is about. */
let game = DEFAULT_GAME;
let redraw = () => {};

/** @param {string} folder That of the game that Home shows. It is downloaded for offline play, if it has not been. */
export function showStatusFor(folder) {
  game = folder;
  useGame(folder);
  redraw();
}

/** @param {AbortSignal} signal */
export function offlineStatus(signal) {
  const line = el("p", { class: "home-ready", role: "status", hidden: !SITE.engine });
  // If the module cannot be fetched, there is nothing to report.
  if (SITE.engine) import("../../net/device/readiness.js").then((module) => follow(line, module, signal), () => {});
  return line;
}

/** @type {(line: HTMLElement, module: typeof import("../../net/device/readiness.js"), signal: AbortSignal) => void} */
function follow(line, { getReady, onReadiness, readiness }, signal) {
  const bar = el("progress", { "aria-label": "Download" });
  const retry = el("button", { class: "button", type: "button", onclick: getReady }, "Try again");
  let shown = "";

  function draw() {
    const now = readiness(game);
    const words = now.is === "failed" ? now.message : WORDS[now.is];
    if (now.is === "downloading") bar.value = now.fraction;
    if (words === shown) return;
    shown = words;
    line.dataset.state = now.is;
    const after = now.is === "downloading" ? [" ", bar] : now.is === "failed" && now.mayRetry ? [" ", retry] : [];
    line.replaceChildren(now.is === "ready" ? icon("check") : "", words, ...after);
  }
  if (signal.aborted) return;
  redraw = draw;
  onReadiness(draw, signal);
  draw();
}
