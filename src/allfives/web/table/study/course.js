// What a game gives Learn. This file holds only types; games/index.js lists the games.

/** @import {IconName} from "../buttons.js" */
/** @import {Lesson} from "./lesson.js" */
/** @import {StudyTable} from "./study-table.js" */

/**
 * @typedef {object} Course
 * @property {string} game The name of its game.
 * @property {string} rules A preset of that game.
 * @property {string} api Where `/lessons`, `/drills` and `/puzzles` are in the API.
 * @property {string} invitation For the hub, until a lesson is begun.
 * @property {[string, string]} parts The headings over the basic lessons, and over the rest.
 * @property {Way[]} ways Its ways to practise, besides the drills.
 * @property {string} basicsDone Said after the basic lessons.
 * @property {() => Promise<{teach: Teach}>} loadLesson
 * @property {DrillPlan} drills
 * @property {PuzzlePlan} puzzles
 */
/** @typedef {{href: string, icon: IconName, title: string, note: string}} Way */

/** @typedef {(lesson: Lesson, content: any) => Teacher} Teach `content` is the API's reply for the lesson. */
/**
 * Puts a game's steps on the table, and passes the learner's answers to the lesson.
 * @typedef {object} Teacher
 * @property {(step: any, again: boolean, signal: AbortSignal) => void} ask `again` follows a wrong answer. The signal
 *   is aborted at the next asking.
 * @property {(action: any) => void} onPlay
 * @property {() => void} [onDraw]
 */

/**
 * @typedef {object} DrillPlan
 * @property {IconName} icon
 * @property {string} note For the hub, until a drill is answered.
 * @property {{kind: string, title: string, quick: number}[]} levels Easiest first. A quick answer takes at most
 *   `quick` seconds.
 * @property {string[]} asks The sorts of question, in the order that they come round.
 * @property {string} longAsk The sort that may take twice as long.
 * @property {() => Promise<{quiz: (host: DrillHost) => Quiz}>} load
 */
/**
 * @typedef {object} DrillHost
 * @property {StudyTable} table
 * @property {(right: boolean) => {quick: boolean} | null} score Counts an answer. Null if the question has had one.
 * @property {() => void} next
 */
/**
 * Puts a game's drills on the table.
 * @typedef {object} Quiz
 * @property {(question: any, signal: AbortSignal, level: number) => void} ask
 * @property {(action: any) => void} [onPlay]
 * @property {(tile: string) => void} [onMisfit]
 */

/**
 * @typedef {object} PuzzlePlan
 * @property {string} about A sentence over the list.
 * @property {PuzzleFilter} filter The game's own way to narrow the list, beside theme and difficulty.
 * @property {() => Promise<{pose: Pose}>} load
 */
/** @typedef {{name: string, legend: string, labels: Record<string, string>}} PuzzleFilter `name` is a listed field. */
/** @typedef {(puzzle: any) => Poser} Pose `puzzle` is the API's reply for it. */
/**
 * What is said and shown of one puzzle.
 * @typedef {object} Poser
 * @property {string} task The heading until it is tried.
 * @property {string} question What the seat knows, and the table does not show.
 * @property {{title: string, draw: () => HTMLElement}} story A sheet with the hand so far.
 * @property {(openStory: () => void) => {besideTask?: HTMLElement, underQuestion?: HTMLElement}} [aids] While solving.
 * @property {(play: string) => string} name A move, to follow "Not" or "Best is".
 * @property {(solution: any, onShow: (option: {play: string, chance: number}) => void) => HTMLElement[]} figures
 *   They go under the reason, and have each move's chance.
 */

export {};
