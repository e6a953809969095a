// What a player is told while the table waits for someone, or a CPU plays for them.

import { AWAY_SECONDS, GRACE_SECONDS, STALL_SECONDS, countdown } from "./clocks.js";

/** @import {Notice} from "./notice.js" */
/** @import {SeatWords} from "../words.js" */

/** A slow player is mentioned for this long before a stand-in is offered. */
const WARNING_SECONDS = 60;

/**
 * @param {SeatWords} words
 * @param {number[]} mine The seats played on this device.
 * @param {() => void} comeBack
 * @param {{ranOut: Set<number>, isRated: boolean}} known Whose time ran out, and whether a rating is at stake.
 * @returns {Notice | null}
 */
export function standInNotice(words, mine, comeBack, { ranOut, isRated }) {
  const { seats, phase } = words.view;
  const stoodIn = phase === "over" ? [] : mine.filter((seat) => seats[seat].stand_in && !seats[seat].resigned);
  if (!stoodIn.length) return null;
  if (stoodIn.some((seat) => seats[seat].tiles_hidden) && phase !== "between-hands")
    return { text: "Your seat is back. The CPU finishes this hand, and you see your tiles at the next deal." };
  const hasMoved = stoodIn.some((seat) => seats[seat].stand_in_plays);
  const lines = [
    stoodIn.every((seat) => ranOut.has(seat)) && "Time ran out.",
    `The CPU is playing for ${words.group(stoodIn, "you")}.`,
    isRated && `${hasMoved ? "You can now" : "Once it has moved, you can"} only lose rating by this game.`,
  ];
  return { text: lines.filter(Boolean).join(" "), action: { label: "Take my seat back", run: comeBack } };
}

/**
 * At a timed table. The clocks are on the seats, so this only says what they will lead to where that is not plain.
 * @param {SeatWords} words
 * @param {number[]} mine
 * @param {import("./clocks.js").Clocks} clocks
 * @param {number | null} left The seconds on the turn's clock.
 * @returns {Notice | null}
 */
export function clockNotice(words, mine, clocks, left) {
  const { phase, waiting_for: awaited } = words.view;
  if (left === null) return null;
  if (phase === "between-hands") return { text: `The next hand is dealt in ${countdown(left)}.` };
  const away = awaited.find((seat) => !mine.includes(seat) && clocks.away(seat) >= GRACE_SECONDS);
  return away === undefined ? null : { text: `${words.name(away)} is away. In ${countdown(left)} a CPU stands in.` };
}

/**
 * At a slow table. The line is always there, so that the felt keeps its size while people play on at once.
 * @param {SeatWords} words
 * @param {number[]} mine
 * @param {import("./clocks.js").Clocks} clocks
 * @param {(() => void) | null} explain Null if no message can be asked for.
 * @returns {Notice | null}
 */
export function slowNotice({ view }, mine, clocks, explain) {
  if (view.phase === "over" || mine.every((seat) => view.seats[seat].resigned)) return null;
  const isGone = (/** @type {number} */ seat) => !mine.includes(seat) && clocks.away(seat) >= GRACE_SECONDS;
  const isLongWait = view.waiting_for.length > 0 && view.waiting_for.every(isGone);
  const action = explain && isLongWait ? { label: "Notify me", run: explain } : null;
  return { text: "You can close this page and come back.", action, isStanding: true };
}

/**
 * For whoever a stand-in can be called for soonest.
 * @param {SeatWords} words
 * @param {number[]} mine
 * @param {import("./clocks.js").Clocks} clocks
 * @param {(seat: number) => void} standIn
 * @returns {Notice | null}
 */
export function waitNotice(words, mine, clocks, standIn) {
  const { seats, phase, awaited } = words.view;
  const people = [...seats.keys()].filter((seat) => seats[seat].kind === "person" && !seats[seat].stand_in);
  const others = people.filter((seat) => !mine.includes(seat));
  if (phase === "over" || !others.length) return null;
  /** @type {(seat: number, waiting: number[]) => boolean} */
  const keepsWaiting = (seat, waiting) =>
    phase === "between-hands"
      ? !seats[seat].ready && waiting.some((each) => seats[each].ready)
      : awaited.includes(seat);
  const stallLeft = STALL_SECONDS - clocks.idle;
  const isSlow = stallLeft <= WARNING_SECONDS;

  const waits = others.flatMap((seat) => {
    const [name, away] = [words.name(seat), clocks.away(seat)];
    const slow = isSlow && keepsWaiting(seat, mine.length ? mine : others);
    return [
      ...(away >= GRACE_SECONDS ? [{ seat, text: `${name} is away.`, left: AWAY_SECONDS - away }] : []),
      ...(slow ? [{ seat, text: `Waiting for ${name}.`, left: stallLeft }] : []),
    ];
  });
  const [first] = waits.sort((a, b) => a.left - b.left);
  if (isSlow && mine.some((seat) => people.includes(seat) && keepsWaiting(seat, others))) {
    const when = stallLeft > 0 ? `In ${countdown(stallLeft)} the others can` : "The others can now";
    return { text: `Still there? ${when} let the CPU play for you.` };
  }
  if (!first) return null;
  if (first.left > 0) return { text: `${first.text} In ${countdown(first.left)} you can let the CPU stand in.` };
  return { text: first.text, action: { label: "Let the CPU stand in", run: () => standIn(first.seat) } };
}

/** @type {(words: SeatWords) => Notice | null} For everyone else, until the hand ends. */
export function handedBackNotice(words) {
  const seat = words.view.result ? -1 : words.view.seats.findIndex((each) => each.tiles_hidden);
  return seat < 0 ? null : { text: `${words.name(seat)}’s seat was handed back. The CPU finishes this hand.` };
}
