// What the editor knows, apart from how it looks: the entry, the host's check of it, and the taps that wait for that.

import { reasonFor } from "../../../net/api.js";
import { tileOf } from "../../../table/pacing/frames.js";
import { askPosition as askAnyPosition, isRefusal } from "../../../table/analyse/ask.js";
import { questionOf, tableOf } from "./entry.js";

/** @import {Choice, Described as Checked} from "#api" */
/** @import {Entry} from "./entry.js" */
/** @typedef {{text: string, part: string | null}} Problem Without a part, the host could not be asked. */

/** @param {ReturnType<typeof questionOf>} question */
export const askPosition = (question) => /** @type {Promise<Checked>} */ (askAnyPosition(question));

export class Checker {
  #edits;
  #listener;
  /** Counts the checks, so that a late reply is dropped. */
  #checks = 0;
  /** The rules and table that `checked` is of. */
  #laid = "";
  /** @type {Checked | null} The last reply, which may be of an earlier entry. */
  checked = null;
  /** @type {Problem | null} */
  problem = null;
  /** Whether the entry's check is still on its way. */
  busy = false;
  /** @type {string[]} Tiles tapped for the table, in order, that wait for the host or for their end to be chosen. */
  waiting = [];

  /**
   * @param {import("../../../table/analyse/edits.js").Edits<Entry>} edits
   * @param {{onChange: () => void, onMisfit: (tile: string) => void}} listener
   * @param {AbortSignal} signal
   */
  constructor(edits, listener, signal) {
    this.#edits = edits;
    this.#listener = listener;
    signal.addEventListener("abort", () => (this.#checks += 1));
  }

  /** Whether `checked` shows the table as it has been entered. */
  get isLaid() {
    return this.#laid === tableKey(this.#edits.entry);
  }

  /** @type {(tile: string) => Choice[]} The different places for a tile, as far as they were last known. */
  choicesFor(tile) {
    return this.checked?.fits.filter((choice) => choice.tile === tile) ?? [];
  }

  /** The tile whose end must be chosen now, if there is one. */
  get asking() {
    return this.isLaid ? this.waiting[0] : undefined;
  }

  /** @param {string} tile It is laid once its places are known, and replaces one whose end was not chosen. */
  lay(tile) {
    if (this.asking) this.waiting.shift();
    this.waiting.push(tile);
    this.#layWaiting();
  }

  /** @param {string} play Of the first tile that waits. */
  place(play) {
    const { entry } = this.#edits;
    this.waiting = this.waiting.filter((tile) => tile !== tileOf(play));
    this.#edits.make({ ...entry, table: [...entry.table, play] });
    this.check();
  }

  /** Call it after each change to the entry. */
  async check() {
    const [mine, { entry }] = [++this.#checks, this.#edits];
    this.busy = true;
    this.#listener.onChange();
    const { checked, problem, isWhole } = await checkEntry(entry);
    if (mine !== this.#checks) return;
    [this.busy, this.problem] = [false, problem];
    if (checked && isWhole) {
      // A link may leave out a tile's place, which is needed to take tiles off again.
      const table = tableOf(checked.position);
      if (table.join() !== entry.table.join()) this.#edits.restate({ ...entry, table });
      [this.checked, this.#laid] = [checked, tableKey(this.#edits.entry)];
    } else if (problem?.part) [this.checked, this.#laid, this.waiting] = [checked, "", []];
    this.#layWaiting();
  }

  #layWaiting() {
    for (let tile; (tile = this.asking); this.waiting.shift()) {
      const choices = this.choicesFor(tile);
      if (choices.length === 1) return this.place(choices[0].plays[0]);
      if (choices.length) break;
      this.#listener.onMisfit(tile);
    }
    this.#listener.onChange();
  }
}

/** @param {Entry} entry */
const tableKey = ({ rules, players, table }) => JSON.stringify([rules, players, table]);

/**
 * If a tile cannot be laid, as after a change of rules, the table is laid as far as that tile.
 * @type {(entry: Entry) => Promise<{checked: Checked | null, problem: Problem | null, isWhole?: boolean}>}
 */
async function checkEntry(entry) {
  try {
    const checked = await askPosition(questionOf(entry));
    const problem = checked.problem ? { text: checked.problem, part: checked.part ?? "table" } : null;
    return { checked, problem, isWhole: true };
  } catch (error) {
    const reason = reasonFor(error);
    const [, number, why] = /^In the table, play (\d+): (.*)/.exec(reason) ?? [];
    const play = entry.table[Number(number) - 1];
    if (!play) return { checked: null, problem: { text: reason, part: isRefusal(error) ? "table" : null } };
    const { checked } = await checkEntry({ ...entry, table: entry.table.slice(0, Number(number) - 1) });
    const text = `${play} cannot be laid under these rules: ${why} Tap ${tileOf(play)} to take it off.`;
    return { checked, problem: { text, part: "table" } };
  }
}
