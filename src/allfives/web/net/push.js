// Turns this browser's push messages about slow games on and off. service-worker.js shows them.

import { ROOT, SITE } from "../lib/site.js";
import { ApiError, request } from "./api.js";
import { pagesCached } from "./updates.js";

/** @typedef {{id: string, token: string}} Profile */
/** @typedef {"no-server" | "plain-http" | "home-screen" | "browser" | "blocked" | "server" | "failed"} Obstacle */
/** @typedef {"on" | "off" | Obstacle} PushState */

/** With its push service out of reach, a browser may never answer. */
const SUBSCRIBE_TIMEOUT_MS = 20_000;

/** Changes are made one at a time, so that the last tap decides. @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/** @returns {Obstacle | null} Why this browser cannot have messages, as far as it knows without asking the server. */
export function pushObstacle() {
  if (SITE.standalone) return "no-server";
  if (!isSecureContext) return "plain-http";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only Apple's browsers have `standalone`. On a phone or tablet they offer push only to an app on the Home Screen.
    return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints ? "home-screen" : "browser";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

/**
 * Finds whether messages are on. If so, it renews a subscription that the browser or the server has lost or replaced.
 * It never asks for permission.
 * @type {(profile: Profile) => Promise<PushState>} Rejects with an ApiError if the server cannot be asked.
 */
export function pushState(profile) {
  return inTurn(async () => {
    const { key, endpoint } = await ask("GET", profile);
    if (!key) return "server";
    if (Notification.permission !== "granted") return "off";
    const held = await heldSubscription();
    if (!held && !endpoint) return "off";
    if (held && held.endpoint === endpoint && hasKey(held, key)) return "on";
    return subscribe(profile, key);
  });
}

/** @param {Profile} profile Call it when the app starts. It sends nothing unless notifications are allowed. */
export async function renewPush(profile) {
  if (pushObstacle() || Notification.permission !== "granted") return;
  await pushState(profile).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

/** @type {(profile: Profile) => Promise<PushState>} Call it straight from a tap: browsers ask for permission only then. */
export function turnPushOn(profile) {
  const asking = pushObstacle() ? null : Notification.requestPermission();
  return inTurn(async () => {
    if ((await asking) !== "granted") return pushObstacle() ?? "off";
    const { key } = await ask("GET", profile);
    return key ? subscribe(profile, key) : "server";
  });
}

/** @type {(profile: Profile) => Promise<PushState>} Rejects with an ApiError if the server could not be told. */
export function turnPushOff(profile) {
  return inTurn(async () => {
    // In the other order, a failure in between would look like a lost subscription, which is renewed.
    await ask("DELETE", profile);
    await (await heldSubscription())?.unsubscribe().catch(() => {});
    return "off";
  });
}

/** @type {(change: () => Promise<PushState>) => Promise<PushState>} */
function inTurn(change) {
  const result = lastChange.then(() => pushObstacle() ?? change());
  lastChange = result.catch(() => {});
  return result;
}

/** @type {(method: "GET" | "DELETE", profile: Profile) => Promise<import("#api").Reply<"GET", "/api/profiles/ID/push">>} */
function ask(method, { id, token }) {
  return request(method, `/api/profiles/${id}/push`, { token });
}

/** @type {(profile: Profile, key: string) => Promise<PushState>} */
async function subscribe(profile, key) {
  if (!(await registration())?.active) await pagesCached();
  const timeout = new Promise((resolve) => setTimeout(resolve, SUBSCRIBE_TIMEOUT_MS, null));
  /** @type {PushSubscription | null} */
  const subscription = await Promise.race([newSubscription(key).catch(() => null), timeout]);
  if (!subscription) return "failed";
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const body = { endpoint: subscription.endpoint, keys: { p256dh, auth } };
  try {
    await request("PUT", `/api/profiles/${profile.id}/push`, { token: profile.token, body });
  } catch (error) {
    // Otherwise the next renewal would turn on what the player was told had failed.
    await subscription.unsubscribe().catch(() => {});
    throw error;
  }
  return "on";
}

/** @param {string} key An earlier subscription is ended first: its push service may have dropped it, or its key differ. */
async function newSubscription(key) {
  await (await heldSubscription())?.unsubscribe();
  const manager = (await registration())?.pushManager;
  return (await manager?.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) })) ?? null;
}

async function registration() {
  try {
    return await navigator.serviceWorker.getRegistration(ROOT);
  } catch {
    return undefined; // storage is forbidden
  }
}

async function heldSubscription() {
  return (await (await registration())?.pushManager.getSubscription().catch(() => null)) ?? null;
}

/** @type {(subscription: PushSubscription, key: string) => boolean} */
function hasKey({ options: { applicationServerKey } }, key) {
  return !applicationServerKey || String(new Uint8Array(applicationServerKey)) === String(bytesOf(key));
}

/** @param {string} text In base64url. */
function bytesOf(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
