// The rules of Texas 42 being chosen. The way of scoring changes what the target means.

import { RulesDraft as Draft } from "../../../lib/rules-form/draft.js";
import { TARGETS, rulesInForce } from "../card-rules.js";
import { gistOf } from "./gist.js";
import { goalOf } from "./goal.js";

export class RulesDraft extends Draft {
  /**
   * @param {Draft["presets"]} presets
   * @param {string} rules
   * @param {number} players
   */
  constructor(presets, rules, players) {
    super({ game: "texas-42", presets, rulesInForce, gistOf }, rules, players);
  }

  get usual() {
    const own = super.usual;
    return { ...own, target: (TARGETS[this.changes.scoring] ?? TARGETS[own.scoring]).usual };
  }

  get hasTeams() {
    return true;
  }

  get refusal() {
    const { inForce } = this;
    return typeof inForce === "string" ? inForce : "";
  }

  get goal() {
    return goalOf({ ...this.options, target: Number(this.get("target")) || this.get("target") });
  }

  /** @type {Draft["set"]} */
  set(option, value) {
    // No target is good for both marks and points.
    if (option === "scoring" && value !== this.get("scoring")) this.reset("target");
    super.set(option, value);
  }
}
