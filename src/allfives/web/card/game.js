// What the scorecard's screens ask of a game. Each game has one `CardGame`, in games/NAME/card/index.js.

/** @import {Options, Scorecard as Card, ScorecardEntry as Entry} from "#api" */
/** @import {Control} from "../lib/controls.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {RulesDraft} from "../lib/rules-form/draft.js" */
/** @import {Who} from "./words.js" */

/** @typedef {Omit<Entry, "awarded" | "awards">} Line */
/** @typedef {Omit<Line, "key">} Written What the scorer enters. */
/** @typedef {Pick<Card, "scores" | "winner" | "entries" | "facts">} Totals */
/** @typedef {{hand: number, out?: number | null, typed: string[], led?: number}} HandDraft A sheet left open. */

/**
 * An open card, as a game's sheets use it.
 * @typedef {object} Editor
 * @property {Card | null} card
 * @property {string | null} token Null for a follower.
 * @property {HandDraft | null} draft It is stored, so that Back or a reload loses nothing.
 * @property {(entry: Entry | undefined) => boolean} isOwn
 * @property {(fields: Pick<Written, "side" | "points"> & Partial<Written>, seen?: Card | null) => void} add
 * @property {(entry: Entry, written: Written | null) => void} correct
 */

/**
 * @typedef {object} Tool A button below the scores.
 * @property {Parameters<typeof import("../lib/icons.js").icon>[0]} icon
 * @property {string} label
 * @property {(editor: Editor, card: Card) => unknown} run
 * @property {string} [name] Its full name, if the label is short for it.
 * @property {boolean} [needsPen] Whether it writes, so that it is of no use to a follower or once the game is won.
 */

/**
 * A game's part of an open card's screen.
 * @typedef {object} CardParts
 * @property {ReturnType<typeof import("./side.js").sidePanel>[]} panels By side.
 * @property {Tool[]} tools Those after Undo and Entries.
 * @property {Pick<Tool, "label" | "run"> | null} main The last button, which becomes Next game.
 * @property {HTMLElement[]} [headButtons]
 * @property {HTMLElement[]} [boards] Pictures of the scores, above the panels.
 * @property {(card: Card) => void} [show] Updates all but the panels.
 */

/**
 * The part of a game that needs no page.
 * @typedef {object} CardRules
 * @property {(options: Options, sides: number, lines: Line[], before?: Card["facts"]) => Totals} addUp As the server
 *   adds them up. `before` is the card's `facts_before`.
 * @property {(card: Card, entry: Written) => string} entryInWords It fits in a sentence, as "15 for Ann" does.
 * @property {(card: Card, side: number) => string} shortSideName
 * @property {(card: Card, side: number) => string} victory "Ann wins", or "Ann & Cy win".
 */

/**
 * @typedef {object} CardScreens
 * @property {(card: Card) => {who: Who | null, words: string, detail: string}} latest The line above the scores.
 * @property {(editor: Editor, card: Card, screen: HTMLElement) => CardParts} parts
 * @property {(card: Card, entry: Entry) => string} undoLabel
 * @property {(card: Card, entry: Entry, scores: number[]) => Child[]} entryCells Given the scores after it.
 * @property {(editor: Editor, card: Card, entry: Entry, onClose: () => void) => void} openCorrection
 * @property {(card: Card) => string} [rulesNote] A warning about the card's rules, or "".
 * @property {(card: Card) => {element: HTMLElement, sides: () => string[]}} namesForm `sides` are as they will be kept.
 * @property {() => NewCardForm} newCardForm It starts with the last choices.
 */

/**
 * @typedef {object} NewCardForm
 * @property {RulesDraft} draft
 * @property {Control[]} controls
 * @property {() => string[]} sides The names, as they will be kept.
 * @property {() => void} remember Stores the choices, for the next card.
 */

/** @typedef {CardRules & CardScreens} CardGame */

export {};
