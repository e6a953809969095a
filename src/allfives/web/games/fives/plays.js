// Reads the plays of All Fives in a view: where each goes, and what it scored.

import { movesOf } from "../../table/pacing/frames.js";

/** @import {Laid, View} from "#api" */
/** @import {Award, Frame} from "../../table/pacing/frames.js" */

/** @param {View} view */
export const isMuggins = (view) => view.options.claims === "muggins";

/** @param {Pick<View, "opening">} view A hand that was taken up from a position began with this many tiles down. */
const laidBefore = ({ opening }) => opening?.laid ?? 0;

/** @param {Frame<View>} frame The tiles that are down at that moment. */
export const layoutAt = (frame) => frame.view.layout.slice(0, laidBefore(frame.view) + movesOf(frame).length);

/** @type {(view: View, index: number) => Laid | undefined} The play that laid the layout's tile at that index. */
export const playThatLaid = (view, index) => movesOf(view)[index - laidBefore(view)];

/** @typedef {Pick<Laid, "ends" | "count" | "points">} Counted The open ends, and what the last tile scored. */

/** @type {(frame: Frame<View>) => Counted | undefined} Undefined while no tile is down. */
export function lastCounted(frame) {
  const { opening } = frame.view;
  return movesOf(frame).at(-1) ?? (opening?.laid ? { ends: opening.ends, count: opening.count, points: 0 } : undefined);
}

/** @type {(play: string) => {tile: string, on: string | null}} Splits "6-3 on 6-6". `on` is null for a lead. */
export function readPlay(play) {
  const [tile, on = null] = play.split(" on ");
  return { tile, on };
}

/**
 * Finds where a play goes, among the choices that the server sent. The page never works that out by itself.
 * @param {Pick<View, "choices">} view
 * @param {string} play
 * @returns The choice that holds the play, and the tile as it would lie. Null if the play is not legal.
 */
export function resolvePlay({ choices }, play) {
  const choice = choices.find(({ plays }) => plays.includes(play));
  return choice ? { ...choice, placed: { ...readPlay(play), suit: choice.suit, spinner: false } } : null;
}

/** @type {import("../../table/game.js").Game<View>["awards"]} */
export function awardsOf(view, steps = view.history.length, ended = true) {
  /** @type {Award[]} */
  const awards = [];
  view.history.slice(0, steps).forEach((step, index) => {
    if (step.action !== "play") return;
    const { seat, points, stand_in } = step;
    awards.push({ action: "score", key: `play ${index}`, seat, points, stand_in });
    if (step.muggins) awards.push({ action: "score", key: `call ${index}`, ...step.muggins, taken: true });
  });
  if (ended && view.result?.winner != null) {
    const { winner: seat, payout: points } = view.result;
    const stand_in = view.history.findLast((step) => step.seat === seat)?.stand_in;
    awards.push({ action: "score", key: "payout", seat, points, stand_in });
  }
  return awards.filter((award) => award.points > 0);
}
