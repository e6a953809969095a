// Splits a view into beats, and works out how the table looked after each.
// One view can bring several moves and scores at once, and a player needs to see them one by one.

/** @import {AnyView} from "#api" */
/** @import {Game} from "../game.js" */

/**
 * Points scored. `key` is unique within a hand. `taken` means that they were taken from another player.
 * @typedef {{action: "score", key: string, seat: number, points: number, taken?: boolean, stand_in?: boolean}} Award
 */
/**
 * A beat that follows a step and is not in the history, such as a trick going to its taker. `key` is as an award's.
 * @typedef {{action: "trick", key: string, seat: number}} Sequel
 */
/**
 * One thing to show.
 * @template {AnyView} [V=AnyView]
 * @typedef {V["history"][number] | Sequel | Award | {action: "deal"} | {action: "end"}} Beat
 */
/** @typedef {{hand: number, steps: number, keys: string[], ended: boolean}} Cursor What has been shown. */
/**
 * The table at one moment.
 * @template {AnyView} [V=AnyView]
 * @typedef {object} Frame
 * @property {V} view The newest view, which may be ahead of the other fields.
 * @property {V["history"]} history
 * @property {string[]} hand
 * @property {number[]} held
 * @property {number[]} scores
 * @property {number | null} turn
 * @property {V["result"]} result
 * @property {Beat<V> | null} next The beat to come.
 * @property {boolean} settled Whether every beat has been shown.
 */

/** @param {string} play In any game, a tile's play starts with its tile. */
export const tileOf = (play) => play.split(" ")[0];

/** @param {Beat} beat */
export const isSequel = (beat) => "key" in beat && beat.action !== "score";

/** @type {(game: Game<any>, view: AnyView, steps: number, ended: boolean) => (Sequel | Award)[]} */
const keyedBeats = (game, view, steps, ended) => [
  ...(game.sequels?.(view, steps) ?? []),
  ...game.awards(view, steps, ended),
];

/** @type {(game: Game<any>, view: AnyView) => Cursor} */
export const cursorAtEnd = (game, view) => cursorAt(game, view, view.history.length, view.result !== null);

/** @type {(game: Game<any>, view: AnyView, steps: number, ended: boolean) => Cursor} */
function cursorAt(game, view, steps, ended) {
  return { hand: view.hand_number, steps, keys: keyedBeats(game, view, steps, ended).map(({ key }) => key), ended };
}

/** @type {<V extends AnyView>(game: Game<any>, view: V, cursor: Cursor) => {beat: Beat<V>, cursor: Cursor} | null} */
export function nextBeat(game, view, cursor) {
  if (cursor.hand !== view.hand_number) {
    return { beat: { action: "deal" }, cursor: cursorAt(game, view, game.givenSteps?.(view) ?? 0, false) };
  }
  const keyed = keyedBeats(game, view, cursor.steps, cursor.ended).find(({ key }) => !cursor.keys.includes(key));
  if (keyed) return { beat: keyed, cursor: { ...cursor, keys: [...cursor.keys, keyed.key] } };
  const step = view.history[cursor.steps];
  if (step) return { beat: step, cursor: { ...cursor, steps: cursor.steps + 1 } };
  if (view.result && !cursor.ended) return { beat: { action: "end" }, cursor: { ...cursor, ended: true } };
  return null;
}

/**
 * Undoes all that is past the cursor.
 * @type {<V extends AnyView>(game: Game<any>, view: V, cursor: Cursor, settled: boolean) => Frame<V>}
 */
export function frameAt(game, view, cursor, settled) {
  const ahead = view.history.slice(cursor.steps);
  const next = nextBeat(game, view, cursor)?.beat ?? null;
  const frame = {
    view,
    history: /** @type {(typeof view)["history"]} */ (view.history.slice(0, cursor.steps)),
    hand: [...(view.hand ?? [])],
    held: [...view.held],
    scores: [...view.scores],
    // Naming the next player would tell how the sequel comes out.
    turn: next && isSequel(next) ? null : (ahead[0]?.seat ?? view.turn),
    result: cursor.ended ? view.result : null,
    next,
    settled,
  };
  for (const step of ahead.reverse()) {
    if (step.action === "play") {
      frame.held[step.seat] += 1;
      if (step.seat === view.seat) frame.hand.push(tileOf(step.play));
    } else game.rewind?.(step, frame);
  }
  for (const { key, seat, points } of game.awards(view)) {
    if (!cursor.keys.includes(key)) frame.scores[view.seats[seat].side] -= points;
  }
  return frame;
}

/** @type {(game: Game<any>, frame: Frame) => Beat[]} The steps so far, each followed by its sequels. */
export function beatsOf(game, { view, history }) {
  const sequelsIn = (/** @type {number} */ steps) => game.sequels?.(view, steps) ?? [];
  return history.flatMap((step, at) => [step, ...sequelsIn(at + 1).slice(sequelsIn(at).length)]);
}

/**
 * The steps that a player chose: plays and bids, but not a draw or a pass that the rules forced.
 * @type {<M extends {history: object[]}>(viewOrFrame: M) => Extract<M["history"][number], {play: string}>[]}
 */
export const movesOf = ({ history }) => /** @type {any[]} */ (history.filter((step) => "play" in step));
