// What a game gives the table. This file holds only types; games/index.js lists the games.
// Each type takes the game's own view, `V`. Shared code leaves it out, and so sees only what all games have.

/** @import {AnyView} from "#api" */
/** @import {Award, Beat, Frame, Sequel} from "./pacing/frames.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Switch} from "../lib/setting-switch.js" */
/** @import {Arrival, HandState} from "./hand/hand.js" */
/** @import {State, Table} from "./table.js" */

/**
 * @template {AnyView} [V=AnyView]
 * @typedef {object} Game
 * @property {(table: Table<V>) => Felt<V>} felt Called once for each table, with its first view.
 * @property {(view: V, state: State) => Words<V>} words
 * @property {(words: any, result: Result<V>) => HTMLElement} result The picture of how a hand ended.
 * @property {(view: V, me: number | null) => HTMLElement} [picture] A finished hand as it lay, for the score sheet.
 * @property {(words: any, side: number) => Element | ""} [finalScore] Drawn beside a side's score in the finale.
 * @property {(words: any, history: V["history"]) => HTMLElement} [plays] Replaces the score sheet's list of steps.
 * @property {(view: V, steps?: number, ended?: boolean) => Award[]} awards The points
 *   scored in the first `steps` of the history, and by the end of the hand if it has `ended`. By default, all of them.
 * @property {(view: V, steps: number) => Sequel[]} [sequels] The game's own beats in the first `steps`.
 * @property {(view: V) => number} [givenSteps] Those that came with a position, and so appear with the deal.
 * @property {(beat: Beat<V>, frame: Frame<V>) => Pace} pace The frame is the one before the beat.
 * @property {(step: V["history"][number], frame: Frame<V>) => void} [rewind] Undoes, in the frame's `hand` and `held`,
 *   a step that moves tiles and is not a play.
 * @property {(view: V) => {element: HTMLElement, show: (scores: number[]) => void}} [scoreTrack] Heads the score
 *   sheet. It also lies on the felt, if the game's settings offer the switch `scoreTrack`.
 * @property {(view: V) => boolean} [isTimed] Whether a clock is running on the server, so that pacing must hurry.
 * @property {(view: V) => {switches: Switch[], aids: Switch[], keys: string}} settings Its part of the settings.
 * @property {(level: string) => string} [partnerLevelAgainst] The level of a CPU partner, against opponents of that
 *   level. In a game that has it, a weaker partner also moves up with the opponents after a win.
 * @property {Help<V>} help Its part of hints and aids.
 * @property {() => Promise<{deals: Deals<V>}>} loadDeals For checking the shuffle.
 */

/** @typedef {Omit<import("#api").Hint, "play"> & {play?: string}} Hint Without a play, it says why there is none yet. */
/**
 * @template {AnyView} [V=AnyView]
 * @typedef {object} Help
 * @property {(play: string, view: V) => string} [title] A hinted move in words, where its notation will not do.
 * @property {(play: string) => string} [noun] What kind of move it is, where that is not always "play".
 * @property {(hint: Hint) => Promise<Child>} [loadDetail] Goes under a hint's reason.
 * @property {(aids: Omit<import("#api").Aids, "seq">, on: Record<Switch[0], boolean>, frame: Frame<V>,
 *   words: import("./words.js").SeatWords<V>) => Child[]} aids
 */

/**
 * @template {AnyView} [V=AnyView]
 * @typedef {object} Deals
 * @property {(view: V) => number} handSize How many tiles each seat is dealt.
 * @property {(view: V, before: V["result"] | undefined) => boolean} isByLot Whether a lot is drawn for the hand after
 *   that result, or for the first. It goes by the rules, and not by what the server says.
 * @property {(lot: number) => number} firstToMove The seat that moves first when the lot falls on this one.
 * @property {{did: string, done: string}} lotWords What the lot's winner does with a hand: "shook" and "shaken".
 * @property {(lines: string[], players: number) => import("./fair/verify.js").Recorded} read One hand of a record.
 *   Lines are found by position, so that a player's name cannot pass for anything else.
 */

/**
 * How a beat is shown. What is left out is as pacing/pacer.js has it for a deal, a move, a score or a hand's end.
 * @typedef {object} Pace
 * @property {number} [before] Milliseconds at normal speed.
 * @property {number} [after]
 * @property {number} [tempo] Multiplies both.
 * @property {number} [least] The speed setting does not cut `before` below this.
 * @property {boolean} [forced] Nobody tapped for this move, so it waits its time even if its seat is on this device.
 * @property {boolean} [tap] If its seat is on this device, the beat waits for a tap: see `State.drawing`.
 */

/**
 * The middle of the table, where the game is played.
 * @template {AnyView} [V=AnyView]
 * @typedef {object} Felt
 * @property {{board: HTMLElement, strip: HTMLElement[]}} elements
 * @property {Picker} picker
 * @property {import("./hand/arranger.js").Arranger} [arranger] With one, the player can put the hand in any order.
 * @property {(frame: Frame<V>, state: State) => HandState} hand How the hand should look.
 * @property {(frame: Frame<V>, state: State) => string} prompt The line above the hand.
 * @property {(seat: number, frame: Frame<V>) => Mark[]} [seatMarks]
 * @property {(frame: Frame<V>, state: State, arrival: Arrival | null) => void} show
 * @property {(beat: Beat<V>, frame: Frame<V>, ms: number) => void} [perform] Called after `show`, for a beat's motion.
 * @property {(award: Award) => void} [beforeScore] Called as points set off for a score, at a live table.
 * @property {(origin: "tiles" | "points") => DOMRect} rectOf Where dealt tiles, or scored points, fly from.
 * @property {(key: string) => void} [onKey]
 * @property {() => void} [destroy]
 */

/**
 * A note on a tile or a seat: a span whose class is `kind`, with `text` in its `data-text`.
 * @typedef {{kind: string, text: string, spoken: string}} Mark
 */

/**
 * Turns taps and drags on the hand into a play.
 * @typedef {object} Picker
 * @property {string | null} chosen The tile that is lifted.
 * @property {DOMRect | null} from Where the tile just played was last seen.
 * @property {boolean} [confirming] Whether a tile is on the felt, but the play has not been sent.
 * @property {(tile: string, byKeyboard: boolean) => void} tap
 * @property {(tile: string) => import("./hand/drag.js").DragListener} drag
 * @property {(play: string) => void} [suggest] Shows where a hinted play would go.
 * @property {() => void} clear Forgets a half-made play.
 */

/**
 * A game may also override `role`, `task`, `turn`, `scores`, `goal`, `moves`, `opening` and `question` of `SeatWords`.
 * @template {AnyView} [V=AnyView]
 * @typedef {object} GameWords
 * @property {(step: V["history"][number]) => string} step "Ann played 6-3 on 6-6". It starts with `actor(step)`.
 * @property {(step: V["history"][number]) => {detail: string, points: number}} [stepDetail] For the list of plays.
 * @property {(beat: Beat<V>, frame: Frame<V>) => string} beat A line of the commentary.
 * @property {() => string} lead Who moves first in this hand and why, in a sentence, or "".
 * @property {(result: Result<V>) => string} ending "Ann went out".
 * @property {(result: Result<V>) => string} payout How the hand was scored, in whole sentences.
 * @property {(beat: Beat<V>) => string} remark Why a beat went as it did, if a player would wonder, or "".
 * @property {(hand: any) => string} [summary] A few words on one of the game's hands, for its row of the score.
 */
/**
 * @template {AnyView} [V=AnyView]
 * @typedef {import("./words.js").SeatWords<V> & GameWords<V>} Words
 */
/**
 * @template {AnyView} [V=AnyView]
 * @typedef {NonNullable<V["result"]>} Result
 */
/** @typedef {(rules: string) => Game<any>} GameOf Finds a game by a view's `rules`; undefined until it is loaded. */

export {};
