// Starts another game after a finished one. Each function returns the new table's id.

import { getEvidence, keepCommitment } from "../../lib/storage/shuffle-evidence.js";
import { getGame, saveLevel } from "../../lib/storage/store.js";
import { request } from "../../net/api.js";
import { addSeatNote, getSeatNote, lossIn } from "../../net/handover.js";
import { findSeat, saveSeats, saveTokens } from "../../net/seating.js";
import { startGame } from "../../net/start-game.js";
import { carryMuted } from "../people/muting.js";

/** @import {AnyView} from "#api" */

/** @param {string} id A finished table's. Takes this browser's seats at its rematch, which is made if need be. */
export async function joinRematch(id) {
  const { tokens = {}, hostToken = null } = getGame(id) ?? {};
  const next = await request("POST", `/api/tables/${id}/rematch`, { token: Object.values(tokens)[0] });
  carryMuted(id, next.id);
  const seats = [];
  for (const token of Object.values(tokens)) {
    try {
      seats.push(await findSeat(next.id, token));
    } catch (error) {
      const lost = lossIn(error);
      if (getSeatNote(next.id).lost !== "left") addSeatNote(next.id, { lost });
    }
  }
  saveSeats(next.id, seats);
  if (hostToken) saveTokens(next.id, { hostToken });
  return next.id;
}

/** @type {(view: AnyView, token: string) => Promise<string>} Replays the same deals from the other seat. */
export async function swapSeats(view, token) {
  const next = await request("POST", `/api/tables/${view.id}/swap`, { token });
  keepCommitment(next.id, getEvidence(view.id)?.commitment ?? view.commitment, view.entropy);
  saveTokens(next.id, { tokens: { [next.seat]: next.token }, hostToken: next.host_token });
  return next.id;
}

/**
 * Starts a game like the one just won, at another level.
 * @param {AnyView} view
 * @param {string} level
 * @param {string[]} outgrown A partner at one of these levels moves up too.
 */
export async function stepUp({ game, rules, seats, winner }, level, outgrown) {
  const id = await startGame({
    rules,
    seats: seats.map((seat) =>
      seat.level
        ? { kind: "cpu", level: seat.side === winner && !outgrown.includes(seat.level) ? seat.level : level }
        : { kind: "person", name: seat.name ?? "" },
    ),
  });
  saveLevel(level, game);
  return id;
}
