// How a game stood when this browser last heard of it, for Home's list.

/**
 * @typedef {object} Standing
 * @property {number} seq
 * @property {string} [game] Missing, like `rules`, if it was stored when All Fives was the only game.
 * @property {string} [rules]
 * @property {(string | null)[]} [levels] By seat; null for a person. It may be missing likewise.
 * @property {(string | null)[]} [faces] By seat. Missing if nobody has chosen one.
 * @property {string} title
 * @property {number} hand 0 until the game begins.
 * @property {boolean} practice
 * @property {{seats: number[], names: string[], score: number}[]} sides
 * @property {number | null} winner
 * @property {Seating} [seating] The first release did not store it.
 */

/**
 * Lists of seats.
 * @typedef {object} Seating
 * @property {number[]} cpus
 * @property {number[]} awaited Those that the game waits for: to sit down, to play, or to ask for the next hand.
 * @property {number[]} away Those that a stand-in is playing now.
 * @property {number[]} helped Those for which a stand-in has made a play.
 * @property {number[]} [resigned] Missing if nobody has.
 * @property {number[]} [abandoned] Of those, the ones who did so by not playing. Missing likewise.
 */

/** @typedef {"seq" | "game" | "rules" | "title" | "hand_number" | "practice" | "winner" | "phase" | "turn"} Field */
/**
 * A view, a summary, or one of a profile's games.
 * @typedef {Pick<import("#api").Summary, Field | "scores"> & {seats: import("#api").BriefSeat[], waiting_for?: number[]}}
 *   Shown
 */

/** @type {(shown: Shown) => Standing} */
export function standingOf(shown) {
  const { seq, game, rules, title, hand_number, practice, winner, phase, turn, waiting_for, scores, seats } = shown;
  /** @type {(test: (who: Shown["seats"][number], seat: number) => unknown) => number[]} */
  const where = (test) => seats.flatMap((who, seat) => (test(who, seat) ? seat : []));
  const sides = scores.map((score, side) => {
    const own = where((who) => who.side === side);
    return { seats: own, names: own.map((seat) => seats[seat].name ?? "Open seat"), score };
  });
  const seating = {
    cpus: where(({ kind }) => kind === "cpu"),
    awaited: where(({ kind, ready }, seat) => {
      if (phase === "waiting") return kind === "open" || kind === "reserved";
      return waiting_for?.includes(seat) || (phase === "between-hands" ? !ready : seat === turn);
    }),
    away: where((who) => who.stand_in),
    helped: where((who) => who.stand_in_plays),
    ...(seats.some((who) => who.resigned) && {
      resigned: where((who) => who.resigned),
      abandoned: where((who) => who.abandoned),
    }),
  };
  const levels = seats.map(({ level }) => level);
  const faces = seats.some(({ face }) => face) && { faces: seats.map(({ face }) => face) };
  return { seq, game, rules, levels, ...faces, title, hand: hand_number, practice, sides, winner, seating };
}

/** @type {(stored: any) => Standing | null} Null if it is damaged. */
export function readStanding(stored) {
  const isSide = (/** @type {any} */ side) =>
    [side?.seats, side?.names].every(Array.isArray) &&
    side.names.every((/** @type {unknown} */ name) => typeof name === "string") &&
    Number.isInteger(side.score);
  const isSound =
    typeof stored?.title === "string" &&
    [stored.game, stored.rules].every((text) => text === undefined || typeof text === "string") &&
    Number.isInteger(stored.seq) &&
    Number.isInteger(stored.hand) &&
    Array.isArray(stored.sides) &&
    stored.sides.every(isSide) &&
    (stored.winner === null || isSide(stored.sides[stored.winner]));
  if (!isSound) return null;
  const { seating, ...rest } = stored;
  return ["cpus", "awaited", "away", "helped"].every((list) => Array.isArray(seating?.[list])) ? stored : rest;
}
