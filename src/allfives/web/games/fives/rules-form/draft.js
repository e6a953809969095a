// The rules of All Fives being chosen. Pegging changes what the target means.

import { RulesDraft as Draft } from "../../../lib/rules-form/draft.js";
import { PEGGED_TARGET, rulesInForce } from "../card-rules.js";
import { gistOf } from "./gist.js";

export class RulesDraft extends Draft {
  /**
   * @param {Draft["presets"]} presets
   * @param {string} rules
   * @param {number} players
   */
  constructor(presets, rules, players) {
    super({ game: "fives", presets, rulesInForce, gistOf }, rules, players);
  }

  get usual() {
    const own = super.usual;
    return (this.changes.pegging ?? own.pegging) === "yes" ? { ...own, target: PEGGED_TARGET } : own;
  }

  get hasTeams() {
    return this.get("teams") === "yes";
  }

  get goal() {
    return `to ${this.get("target")}${this.get("pegging") === "yes" ? " holes" : ""}`;
  }

  /** @type {Draft["set"]} */
  set(option, value) {
    // A target that is a multiple of five was meant in pips, and in holes would make the game five times as long.
    const startsPegging = option === "pegging" && value === "yes" && this.get("pegging") === "no";
    if (startsPegging && Number(this.get("target")) % 5 === 0) this.reset("target");
    super.set(option, value);
  }

  /** @type {Draft["outlastsPreset"]} */
  outlastsPreset(option) {
    return option === "target" && this.get("pegging") === "yes"; // a pegged target is the same in every preset
  }
}
