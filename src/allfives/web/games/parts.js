// What a game gives the screens. This file holds only types; index.js lists the games.

/** @import {Control} from "../lib/controls.js" */
/** @import {RulesDraft} from "../lib/rules-form/draft.js" */
/** @import {SeatSetup} from "../lib/storage/store.js" */

/**
 * @typedef {object} Listing
 * @property {string} title
 * @property {string[]} presets
 * @property {{[K in keyof Parts]: () => Promise<Parts[K]>}} parts Each imports its module.
 */
/**
 * Each part is loaded by itself, so that a screen fetches only what it shows.
 * @typedef {object} Parts
 * @property {import("../table/game.js").Game<any>} table
 * @property {Lobby} lobby
 * @property {RulesForm} form
 * @property {import("../card/game.js").CardGame} card
 * @property {import("../table/study/course.js").Course} course
 * @property {import("../table/study/reviewer.js").AnyReviewer} review
 * @property {import("../table/analyse/analyst.js").Analyst<any, any, any>} analyst
 * @property {Losses} losses
 */
/**
 * The scale of a game's losses, for "Your record" on Home.
 * @typedef {object} Losses
 * @property {Record<string, number>} usual By level, the loss per choice. A review finds what the levels would have lost
 *   at the player's own choices, so these serve only for older results, and for `expert`, whose search is the coach's own.
 * @property {number} decimals Of a loss per choice, as a percentage.
 */
/**
 * What Home, New table and the waiting room show of a game.
 * @typedef {object} Lobby
 * @property {string} folder The game's, under games/.
 * @property {string} rules Those of "Play now" and "Play a friend".
 * @property {string} line Under Home's title.
 * @property {() => Scene} scene
 * @property {string} levelLabel Says which seats Home's level is for.
 * @property {(level: string) => SeatSetup[]} cpus The seats after the player's own, for "Play now".
 * @property {(level: string) => LineUp[]} lineUps The first is for "Play a friend". The waiting room offers the rest.
 * @property {string} [partnerLevel] Only a game that is always played in pairs has this level, for a CPU partner. Its
 *   waiting room says who a person's partner is, and has one button that gives every open seat to such a CPU.
 * @property {{href: string, label: string}} exercise Home's link to something short to solve.
 * @property {(options: import("#api").Options) => string} goal How a game is won, such as "to 100".
 * @property {(score: number, rules: string) => string} unit What follows a score in a list of games. It may be empty.
 */
/**
 * Home's picture.
 * @typedef {object} Scene
 * @property {string} label
 * @property {HTMLElement} tiles
 * @property {number[]} sides Of the four people round the table.
 */
/**
 * Who has the seats after the host's.
 * @typedef {object} LineUp
 * @property {string} label
 * @property {string} about A sentence for the host.
 * @property {SeatSetup[]} seats
 */
/**
 * The form for choosing rules, which New table and Keep score share. It asks no host anything.
 * @typedef {object} RulesForm
 * @property {(rules: string, players: number) => RulesDraft} draft Whatever the game does not offer is dropped.
 * @property {(draft: RulesDraft) => Control} gameCard The preset, and how the game is won.
 * @property {(draft: RulesDraft) => Control} houseRules Every other option.
 */

export {};
