// What someone seated in the waiting room is waiting for, and what they can do about it.

import { AWAY_SECONDS, GRACE_SECONDS, countdown } from "../../table/people/clocks.js";
import { both } from "../../table/words.js";

/** @import {AnyView} from "#api" */
/** @import {Clocks} from "../../table/people/clocks.js" */

/** @type {(view: AnyView, clocks: Clocks) => boolean} Whether anyone seated may fill the seats. */
export function isHostGone(view, clocks) {
  // At a slow table it is usual to be away.
  if (view.pace === "slow") return view.host_absent;
  return view.host_absent || view.seats.some(({ host }, seat) => host && clocks.away(seat) >= AWAY_SECONDS);
}

/** @type {(view: AnyView, clocks: Clocks, isHost: boolean) => string} */
export function waitInWords(view, clocks, isHost) {
  const awaited = view.seats.flatMap(({ kind, name }) => (kind === "reserved" && name ? name : []));
  if (awaited.length) return `Waiting for ${both.format(awaited)} to join the rematch. Tap a seat to give it away.`;
  const isSlow = view.pace === "slow";
  const start = `The game starts when every seat is taken.${isSlow ? " You can close this page and come back." : ""}`;
  if (isHost) return `${start} Tap an open seat to give it to a CPU.`;
  const host = view.seats.findIndex((seat) => seat.host);
  const away = `${view.seats[host]?.name ?? "The host"} is away.`;
  if (isHostGone(view, clocks)) return `${host < 0 ? start : away} Tap an open seat to give it to a CPU.`;
  if (host < 0 || isSlow || clocks.away(host) < GRACE_SECONDS) return start;
  return `${away} In ${countdown(AWAY_SECONDS - clocks.away(host))} you can give an open seat to a CPU.`;
}
