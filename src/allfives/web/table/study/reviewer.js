// What a game gives the review's screen. This file holds only types; games/index.js lists the games.

/** @import {Decision, Findings, Option, Outline, Sitter} from "#api" */
/** @import {SeatWords} from "../words.js" */
/** @import {AnyPosition} from "./study-table.js" */

/**
 * @template {AnyPosition} P The game's position.
 * @template {Outline} O Its outline.
 * @template {Decision} D Its decision.
 * @typedef {object} Reviewer
 * @property {string} move What the game calls any of its moves: "play".
 * @property {number} decimals Of a loss per choice, as a percentage.
 * @property {string} luck What its luck is made of.
 * @property {{example: string, realTable: string}} records How one starts, and what one from a real table must have.
 * @property {(outline: O) => string} title The rules, and the unit of the scores if that needs saying.
 * @property {(outline: O, words: SeatWords) => string} caveat What the grades leave out under these rules, or "".
 * @property {(play: string, outline: O) => string} name A move, as a label: "6-3 on 6-6" or "Bid 31".
 * @property {(play: string, outline: O) => HTMLElement} picture The same, drawn.
 * @property {(decision: D, outline: O) => Wording} wording
 * @property {(place: Place, outline: O) => string} stage Where in its hand a move comes: "play 5" or "trick 2".
 * @property {(place: Place, outline: O) => string} progress The same, under the title: "Play 5 of 13".
 * @property {(position: P, me: number | null) => string} story What led to a position, in sentences.
 * @property {(position: P) => boolean} hasChoice Whether the seat on turn may do more than one thing.
 * @property {(after: P) => string} whyUngraded For a choice that has no decision, from the position after it.
 * @property {(decision: D, play: string, position: P) => Option | undefined} optionFor The one that stands for a move.
 * @property {(option: Option, decision: D, outline: O) => string} optionNote A few words under its chance, or "".
 * @property {(decision: D) => boolean} canMark Whether the felt can point out its options. If not, it shows their result.
 * @property {(decision: D) => Option[]} [fewOptions] Those that are in view at first. By default, all.
 * @property {(decision: D) => HTMLElement | null} [detail] More about a choice, under its options.
 * @property {boolean} [offersSkip] Whether choices are so far apart that a button leads to the next one.
 * @property {(game: Reviewed<O>) => HTMLElement} [overview] A section of the summary.
 * @property {(game: Reviewed<O>, shown: Shown<P>) => HTMLElement} [afterHand] Follows the story at a hand's end.
 * @property {(game: () => Reviewed<O>, shown: () => Shown<P> | null, isRetry: boolean) => HTMLElement} [tool] A button
 *   for the bar. In a retry it must show nothing that the seat could not see.
 */
/** @typedef {Reviewer<any, any, any>} AnyReviewer */
/** @typedef {{hand: number, ply: number}} Place Both count from 1. */
/**
 * @template {AnyPosition} P
 * @typedef {{hand: number, position: P}} Shown
 */
/**
 * @typedef {object} Wording
 * @property {string} noun As in "That’s the best play".
 * @property {string} chosen The label of the move that was made: "Played".
 * @property {string} did After a name: "played 6-3 on 6-6".
 * @property {string} question What Try again asks.
 */
/**
 * A review as it stands, seen from one seat.
 * @template {Outline} O
 * @typedef {object} Reviewed
 * @property {O} outline
 * @property {(Sitter & {level: string | null})[]} seats
 * @property {Findings["findings"]} findings Those that have come so far.
 * @property {boolean} done
 * @property {number} seat
 * @property {number | null} me The seat to call "you".
 * @property {string} resignation "Ann resigned", or nothing if the game did not end so.
 * @property {(place: Place) => string} addressOf The step before that move.
 * @property {(hand: number) => HTMLElement[]} signs The grades of the seat's costly choices in a hand.
 * @property {(hand: number) => Promise<any[]>} positions
 * @property {(isWanted: (finding: Findings["findings"][number]) => boolean) => Promise<Reviewed<O>>} until The review
 *   once it has such a finding, or is done.
 */

export {};
