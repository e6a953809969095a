// Sends the stored taps of all cards in order, and retries until the server has them, whichever screen is open.
// A local card's server is the worker on this device.

import { notFetched } from "../../games/not-fetched.js";
import { here } from "../../lib/address.js";
import { isLocal } from "../../lib/local-ids.js";
import { toast } from "../../lib/toast.js";
import { ApiError, request } from "../../net/api.js";
import { conflictOf, notCounted, placeFor } from "./conflicts.js";
import { waitingTaps } from "./current.js";
import { forgetEvening, mergeCard, receive } from "./inbox.js";
import { gameName, loadGameOf } from "./load-game.js";
import {
  allNotices,
  firstOf,
  getCard,
  getPen,
  newKey,
  removeNotice,
  removeTap,
  saveCard,
  saveNotice,
  savePen,
  saveTap,
  setOwn,
} from "./storage.js";

/** @import {Written} from "../../card/game.js" */
/** @import {Change, Notice, Tap} from "./storage.js" */

const RETRY_MS = 3000;

/** @param {ApiError} error Whether no retry would change it. */
const isFinal = ({ status, code }) =>
  ["card_full", "next_begun"].includes(code) || (status === 422 && code !== "bad_reply");

/** Fires "change" after each attempt to send a tap. */
export const outboxEvents = new EventTarget();
/** @type {Map<string, ApiError>} By card, why its taps cannot be sent. */
export const sendErrors = new Map();
/** @type {Map<boolean, Promise<void>>} By whether the cards are local, so that neither host holds up the other's. */
const sending = new Map();
let retryTimer = 0;

/** @type {(id: string) => `/api/scorecards/${string}`} */
export const pathOf = (id) => `/api/scorecards/${encodeURIComponent(id)}`;

export function keepSending() {
  addEventListener("online", sendAll);
  document.addEventListener("visibilitychange", () => document.hidden || sendAll());
  sendAll();
}

/** Resolves when every tap has been sent, or has failed. */
export async function sendAll() {
  await Promise.all([sendToHost(false), sendToHost(true)]);
}

/** @param {boolean} local The same, for only the local cards' taps or only the others'. */
export function sendToHost(local) {
  const work = sending.get(local) ?? sendTaps(local).finally(() => sending.delete(local));
  sending.set(local, work);
  return work;
}

/** @param {string} id Its token was refused. Its waiting taps are kept, in case a valid token comes later. */
export function dropPen(id) {
  savePen(id, null);
  if (isLocal(id)) toast("This browser has lost the right to write on this card, so you can only read it.");
  else toast("That is not this card’s pen, so you can only follow. Ask the scorer for the pen.");
}

/** @param {string} id Another scorer has deleted its evening. */
export function dropDeleted(id) {
  const card = getCard(id);
  const before = waitingTaps().length;
  forgetEvening(card ? firstOf(card) : id);
  const what = isLocal(id) ? "The card had been deleted" : "Another scorer deleted the card";
  if (waitingTaps().length < before) toast(`${what}, so your last taps on it were not counted.`);
}

/** @param {boolean} local */
async function sendTaps(local) {
  const waiting = () => waitingTaps().filter(({ id }) => isLocal(id) === local);
  /** The cards that the server refuses for now. They must not hold up the others. */
  const stuck = new Set();
  for (;;) {
    const tap = waiting().find(({ id }) => !stuck.has(id));
    if (!tap) return;
    try {
      await send(tap, getPen(tap.id)?.token ?? null);
      sendErrors.delete(tap.id);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (settleRefusal(tap, error)) continue;
      if (error.status !== 404) {
        clearTimeout(retryTimer);
        retryTimer = setTimeout(sendAll, RETRY_MS);
      }
      const isOfThisCard = [404, 409, 422].includes(error.status);
      for (const { id } of isOfThisCard ? [tap] : waiting()) {
        stuck.add(id);
        sendErrors.set(id, error);
      }
    } finally {
      outboxEvents.dispatchEvent(new Event("change"));
    }
  }
}

/** @type {(tap: Tap, error: ApiError) => boolean} False if the tap must wait and be sent again. */
function settleRefusal(tap, error) {
  if (tap.kind === "delete" && [401, 404].includes(error.status)) {
    forgetEvening(tap.first);
    removeTap(tap);
  } else if (error.status === 401) {
    dropPen(tap.id);
  } else if (error.code === "card_deleted") {
    dropDeleted(tap.id);
    removeTap(tap);
  } else if (tap.kind !== "begin" && isFinal(error)) {
    const card = getCard(tap.id);
    const refused = { title: "Not changed", words: error.message, offers: [] };
    hold(tap, card && !tap.kind ? notCounted(card, tap, error.message, []) : refused);
  } else {
    return false;
  }
  return true;
}

/** @type {(tap: Tap, notice: Notice) => void} */
function hold(tap, notice) {
  saveNotice(tap.id, notice, tap.op);
  removeTap(tap);
  if (!here().pathname.startsWith("/score/")) toast(`${notice.title}. Open your scorecard to see why.`);
}

/** @type {(tap: Tap, token: string | null) => Promise<void>} */
async function send(tap, token) {
  const { id, op } = tap;
  const [path, card] = [pathOf(id), getCard(id)];
  // A tap is checked against the other scorers' work, which takes the card's game.
  if (card && !(await loadGameOf(card))) throw new ApiError(409, "not_fetched", notFetched(gameName(card)));
  switch (tap.kind) {
    case undefined:
      return sendEntry(tap, token);
    case "begin":
      receive(await request("PUT", path, { token, body: { sides: tap.sides, rules: tap.rules, date: tap.date } }));
      break;
    case "next":
      await request("POST", `${path}/next?date=${tap.date}`, { token });
      await fetchCard(id);
      await fetchCard(tap.next);
      break;
    case "reopen":
      receive(await request("DELETE", `${path}/next?op=${op}`, { token }));
      break;
    case "rename":
      receive(await request("PUT", `${path}/sides`, { token, body: { sides: tap.sides, op } }));
      break;
    case "delete":
      await request("DELETE", path, { token });
      forgetEvening(tap.first);
  }
  removeTap(tap);
}

/**
 * Checks a change against the card as the server has it, and sends it on condition that the card is still so.
 * @type {(tap: Tap & Change, token: string | null) => Promise<void>}
 */
async function sendEntry(tap, token) {
  const { id, key, written, seen } = tap;
  // Read before the request: the reply's changes apply to this copy, whatever is stored by the time it comes.
  const known = getCard(id);
  if (!known?.seq) return void (await fetchCard(id));
  // The removal that this undoes was held back, so the entry is still there.
  if (known.entries.some((entry) => entry.key === tap.restores)) return removeTap(tap);
  const held = seen?.was && allNotices().find((notice) => notice.held?.key === key && !notice.held.seen?.was);
  if (held) {
    // The scorer went on to correct or remove an entry that has now been held back, so this takes its place.
    saveTap({ ...tap, seen: held.held?.seen });
    return removeNotice(held);
  }
  const conflict = conflictOf(known, tap, newKey());
  if (conflict) return hold(tap, conflict);

  const query = `since=${known.seq}${seen ? `&if_seq=${known.seq}` : ""}`;
  const path = /** @type {const} */ (`${pathOf(id)}/entries/${encodeURIComponent(key)}?${query}`);
  try {
    const body = written ? { ...bodyOf(written), op: tap.op, before: placeFor(known, tap) } : undefined;
    const card = mergeCard(known, await request(written ? "PUT" : "DELETE", path, { token, body }));
    receive(card);
    if (getCard(id)) setOwn(id, key, written !== null);
    removeTap(tap);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "stale") throw error;
    const card = await fetchCard(id);
    // A server that was restored from a backup is behind this browser, and would refuse the tap for ever.
    if (card.seq < known.seq) saveCard(card);
  }
}

/** @param {string} id */
async function fetchCard(id) {
  const card = await request("GET", pathOf(id));
  receive(card);
  return card;
}

/** @param {Written} written */
function bodyOf({ side, points, pips, ends_hand, note, ending, facts }) {
  if (facts) return { facts, note };
  return { side, ends_hand, note, ending, pips, points: pips === null || ending ? points : null };
}
