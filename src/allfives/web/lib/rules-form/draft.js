// The rules being chosen: a preset, the number of players, and the options that differ from the preset's.

/** @import {Options, RulesInForce, Setup} from "#api" */
/**
 * What a draft knows of its game.
 * @typedef {object} RuleBook
 * @property {string} game
 * @property {Setup["presets"]} presets
 * @property {(rules: string, players: number) => RulesInForce | string} rulesInForce A string is a refusal.
 * @property {(inForce: RulesInForce) => string} gistOf The rules in one line.
 */
/**
 * Rules that one tap sets up.
 * @typedef {object} RuleSet
 * @property {(players: number) => string} rules In notation.
 * @property {(players: number) => number} players How many to seat, where there are this many now.
 * @property {boolean} setsTeams Otherwise partnerships stay as they are, unless `rules` names them.
 */

/** Each game has a subclass, whose constructor takes the presets in place of the book. */
export class RulesDraft {
  /** @type {Options} */
  changes = {};
  /** @type {RuleSet | null} The last that was picked. It may differ by the number of players. */
  #picked = null;
  /** @type {number | null} How many players there were until a preset needed more. */
  #playersBefore = null;
  /** Says why the preset has just changed by itself. */
  notice = "";

  /**
   * @param {RuleBook} book
   * @param {string} rules In notation. Anything that is not offered is dropped.
   * @param {number} players
   */
  constructor(book, rules, players) {
    this.book = book;
    this.presets = book.presets;
    this.preset = this.presets[0];
    this.players = this.sizes.includes(players) ? players : this.sizes[0];
    this.#read(rules);
  }

  /** The numbers of players that some preset allows. */
  get sizes() {
    return [...new Set(this.presets.flatMap(sizesOf))].sort();
  }

  /** @returns {Options} What each option is if it is not changed. */
  get usual() {
    return this.preset.options[this.players];
  }

  /** @returns {Options} */
  get options() {
    return { ...this.usual, ...this.changes };
  }

  /** In notation. */
  get rules() {
    const changed = Object.keys(this.usual).filter((option) => this.isChanged(option));
    return [this.preset.name, ...changed.map((option) => `${option}=${this.get(option)}`)].join(" ");
  }

  /** The rules spelled out, or why they cannot be played. */
  get inForce() {
    return this.book.rulesInForce(this.rules, this.players);
  }

  /** Why the rules cannot be played, if the form says that better than a host would; otherwise empty. */
  get refusal() {
    return "";
  }

  /** How the game is won, in a few words. */
  get goal() {
    return `to ${this.get("target")}`;
  }

  get hasTeams() {
    return false;
  }

  get canPair() {
    return this.players === 4;
  }

  /** @param {string} option */
  get(option) {
    return String(this.options[option]);
  }

  /**
   * @param {string} option
   * @param {string | number} value
   */
  set(option, value) {
    this.changes[option] = value;
    if (option === "target") this.notice = "";
    if (!this.isChanged(option)) this.reset(option);
  }

  /** @param {string} option */
  reset(option) {
    delete this.changes[option];
  }

  /** @param {string} option */
  isChanged(option) {
    return this.get(option) !== String(this.usual[option]);
  }

  /** @type {(option: string) => boolean} Whether a change to it is kept even where two presets differ on it. */
  outlastsPreset() {
    return false;
  }

  /**
   * Changes the preset. House rules are kept, except for options on which the two presets differ.
   * A preset that needs more players gets them, until another is chosen.
   * @param {string} name
   */
  choosePreset(name) {
    const [before, after] = [this.preset, this.#find(name) ?? this.preset];
    const wanted = this.#playersBefore ?? this.players;
    const players = sizesOf(after).includes(wanted) ? wanted : sizesOf(after)[0];
    const shared = Math.max(players, this.players);
    for (const [option, value] of Object.entries(before.options[shared])) {
      if (value !== after.options[shared][option] && !this.outlastsPreset(option)) this.reset(option);
    }
    this.preset = after;
    this.#playersBefore = players === wanted ? null : wanted;
    this.#seat(players);
  }

  /** @param {number} players If the preset is not for that many, the first preset takes its place. */
  resize(players) {
    const [before, picked] = [this.preset, this.#picked && this.matches(this.#picked) ? this.#picked : null];
    this.#playersBefore = null;
    if (!sizesOf(before).includes(players)) this.choosePreset(this.presets[0].name);
    this.#seat(players);
    if (picked?.players(players) === players) this.pick(picked);
    if (before === this.preset) return;
    this.notice = `${before.title} is for ${sizesOf(before).join(" or ")} players, so the game is now ${this.preset.title}.`;
  }

  /** @param {RuleSet} set It replaces all the rules. */
  pick(set) {
    const keepsTeams = this.hasTeams && !set.setsTeams;
    this.#playersBefore = null;
    const players = this.players;
    this.#seat(set.players(players));
    this.#read(set.rules(this.players));
    if (keepsTeams && this.canPair && !this.hasTeams) this.set("teams", "yes");
    this.#picked = set;
    if (this.players !== players) this.notice = `These rules are for ${this.players} players.`;
  }

  /** @param {RuleSet} set Whether picking it would change nothing. */
  matches(set) {
    const Own = /** @type {new (presets: Setup["presets"], rules: string, players: number) => RulesDraft} */ (
      this.constructor
    );
    const copy = new Own(this.presets, this.rules, this.players);
    copy.pick(set);
    return copy.rules === this.rules && copy.players === this.players;
  }

  /** @param {number} players */
  #seat(players) {
    this.players = players;
    this.notice = "";
    if (!this.canPair) this.reset("teams");
  }

  /** @param {string} name */
  #find(name) {
    return this.presets.find((preset) => preset.name === name);
  }

  /** @param {string} rules */
  #read(rules) {
    const [name, ...words] = rules.split(" ");
    const preset = this.#find(name);
    this.preset = preset?.options[this.players] ? preset : this.presets[0];
    const given = words.map((word) => word.split("="));
    this.changes = Object.fromEntries(given.filter(([option, value]) => Object.hasOwn(this.usual, option) && value));
  }
}

/** @param {Setup["presets"][0]} preset */
const sizesOf = (preset) => Object.keys(preset.options).map(Number);
