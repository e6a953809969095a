// Gives the profile the scorecards that this browser can write on, and fetches those of its other devices.

import { isLocal } from "../../../lib/local-ids.js";
import { BY_PROFILE } from "../../../lib/storage/profile.js";
import { ApiError, request } from "../../../net/api.js";
import { askProfile } from "../../../net/profile/own.js";
import { allTaps, cardsOfEvening, firstOf, forgetCard, getCard, getPen, listCards, saveCard, savePen } from "../../score/storage.js";
import { getState, saveState } from "./state.js";

/** Of the profile's evenings, the newest this many are put on a device. */
const EVENINGS_FETCHED = 20;

/** @returns {Map<string, string>} Each evening's token, by its first card. */
export function cardsToSend() {
  const { cards: known } = getState();
  const tokens = new Map();
  for (const { card } of listCards()) {
    const [first, pen] = [firstOf(card), getPen(card.id)];
    const isOwn = card.seq > 0 && pen?.proven && pen.token !== BY_PROFILE;
    if (isOwn && !isLocal(first) && !known.includes(first)) tokens.set(first, pen.token);
  }
  return tokens;
}

/** @param {string} first One that is removed from this device afterwards is not fetched again. */
const noteKnown = (first) => saveState({ cards: [...new Set([...getState().cards, first])] });

/** @type {(error: unknown) => null} Throws again, unless the card has been deleted or its token is wrong. */
function ifRefused(error) {
  if (error instanceof ApiError && ["no_such_card", "card_deleted", "wrong_token"].includes(error.code)) return null;
  throw error;
}

export async function sendCards() {
  for (const [first, token] of cardsToSend()) {
    await askProfile("PUT", `/cards/${first}`, { token }).catch((error) => {
      if (error.code === "profile_full") saveState({ leftOut: [...(getState().leftOut ?? []), first] });
      else ifRefused(error);
    });
    noteKnown(first);
  }
}

/** @returns {Promise<boolean>} Whether any was added. */
export async function fetchCards() {
  const { cards } = await askProfile("GET", "/cards");
  const added = cards.slice(0, EVENINGS_FETCHED).filter(({ id }) => !getState().cards.includes(id));
  for (const { id: first, added_at: addedAt, digest } of added) {
    const evening = [];
    for (let id = /** @type {string | null} */ (first); id; id = evening.at(-1)?.next ?? null) {
      evening.push(await request("GET", `/api/scorecards/${id}`).catch(ifRefused));
    }
    if (!evening[0]) await askProfile("DELETE", `/cards/${first}`);
    for (const card of evening) {
      if (card && !getPen(card.id)?.proven) savePen(card.id, { token: BY_PROFILE, proven: true, digest });
      if (card && !getCard(card.id)) saveCard(card, addedAt * 1000);
    }
    noteKnown(first);
  }
  return added.length > 0;
}

/** Takes the profile's evenings off this device, with their pens. One with taps that have yet to be sent stays. */
export function removeCards() {
  const { cards, leftOut = [] } = getState();
  const inUse = new Set(allTaps().map(({ id }) => id));
  for (const first of cards.filter((id) => !leftOut.includes(id))) {
    const ids = [first, ...cardsOfEvening(first).map(({ id }) => id)];
    if (ids.some((id) => inUse.has(id))) continue;
    for (const id of ids) {
      forgetCard(id);
      savePen(id, null);
    }
  }
}
