// What a game gives the Analyse screen. This file holds only types.

/** @import {Option} from "#api" */
/** @import {Edits} from "./edits.js" */
/** @import {Show} from "./link.js" */

/**
 * How a game's entries are written as addresses. An entry is a position as the player has entered it so far.
 * @template E
 * @typedef {object} Links
 * @property {string} memory The key under which a tab keeps this game's edits.
 * @property {(entry: E, show: Show) => string} linkTo
 * @property {(address: string) => {entry: E, show: Show, damage: string}} readLink A damaged link gives as much as can
 *   be read, to be edited.
 */
/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(options: {damage?: string, asksAnswer?: boolean}) => void} start Call it once the element is on the page.
 */
/**
 * @template E The game's entry.
 * @template P Its position.
 * @template A Its advice.
 * @typedef {object} Analyst
 * @property {Links<E>} links
 * @property {(entry: E) => E} blank Keeps only the rules.
 * @property {(entry: E) => import("./ask.js").Question} questionOf
 * @property {(entry: E) => string} gameInWords
 * @property {(edits: Edits<E>, onDone: (entry: E) => void, signal: AbortSignal) => Editor} editor `onDone` gets an
 *   entry for which advice can be given.
 * @property {(position: P) => string} noun What is to be chosen, such as "play".
 * @property {(entry: E, position: P) => [title: string, words: string]} question For a link that hides the answer.
 * @property {(position: P, play: string) => string} nameOf For the middle of a sentence.
 * @property {(position: P, option: Option, play: string) => boolean} isSame Whether an option stands for this play.
 * @property {(position: P) => boolean} marks Whether the table should point out a play that has been chosen.
 * @property {(position: P) => Record<string, unknown>} [feltOptions] The game's own, for the felt beside an answer.
 * @property {(advice: A, picked: Option | null, onShow: (option: Option) => void) => HTMLElement[]} ranking
 */

export {};
