// Who has each seat at the table being set up.

/** @import {Setup} from "#api" */
/** @import {RulesDraft} from "../../lib/rules-form/draft.js" */
/** @import {SeatSetup, TableSetup} from "../../lib/storage/store.js" */

/** @returns {SeatSetup} */
const unnamed = () => ({ kind: "person", name: "" });

export class TableDraft {
  /** Whether a seat that is added goes to a person on this device. */
  #isShared = false;
  /** @type {SeatSetup[]} It may have more than are in use, so that a seat comes back as it was. */
  #seats;

  /**
   * @param {RulesDraft} rules
   * @param {{levels: Setup["levels"], cpus: SeatSetup[]}} offer The game's levels, and the CPUs of a first table.
   * @param {TableSetup | null} last The game's last table here. A level that is not offered is dropped.
   * @param {string} player The name that this browser's owner last gave.
   */
  constructor(rules, { levels, cpus }, last, player) {
    this.rules = rules;
    this.levels = levels;
    this.#seats = [unnamed(), ...cpus];
    if (last?.seats.length === rules.players) {
      const offered = (/** @type {string} */ level) => levels.some((each) => each.name === level);
      this.#seats = last.seats.map((seat) => (seat.kind === "cpu" && !offered(seat.level) ? this.#defaultCpu() : seat));
    }
    const me = this.#seats.find((seat) => seat.kind === "person");
    if (me) me.name ||= player;
  }

  /** One for each player. A seat that is added is like the last that is not a person's. */
  get seats() {
    while (this.#seats.length < this.rules.players) {
      const like = this.#seats.findLast((seat) => seat.kind !== "person") ?? this.#defaultCpu();
      this.#seats.push(this.#isShared ? unnamed() : { ...like });
    }
    return this.#seats.slice(0, this.rules.players);
  }

  /** @type {(seat: number, player: SeatSetup) => void} */
  setSeat(seat, player) {
    this.#seats[seat] = player;
  }

  /** @returns {TableSetup} */
  get setup() {
    return { rules: this.rules.rules, seats: structuredClone(this.seats) };
  }

  /** For where nobody can join by a link. */
  seatFriendsHere() {
    this.#seats = this.#seats.map((seat) => (seat.kind === "friend" ? unnamed() : seat));
  }

  /** Seats only people on this device, unless it has several already: two, or as many as the preset needs. */
  shareDevice() {
    this.#isShared = true;
    const people = this.seats.filter((seat) => seat.kind === "person");
    if (people.length > 1) return;
    this.#seats = people;
    if (this.rules.preset.options[2]) this.rules.resize(2);
  }

  /** @returns {SeatSetup} */
  #defaultCpu() {
    return { kind: "cpu", level: this.levels[0].name };
  }
}
