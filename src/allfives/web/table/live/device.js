// Tracks which seats are played on this device, and whose tiles it may show.

export class Device {
  #tokens;
  #live;
  #onChange;
  /** @type {import("#api").AnyView | null} */
  #lastView = null;
  /** @type {number | undefined} */
  #near;
  /** The seat whose tiles are face up: null for a spectator, and under the cover of a shared device. */
  open = /** @type {number | null} */ (null);

  /**
   * @param {Record<number, string>} tokens By seat.
   * @param {import("../../net/table-connection.js").TableConnection} live
   * @param {() => void} onChange
   */
  constructor(tokens, live, onChange) {
    this.#onChange = onChange;
    this.#tokens = tokens;
    this.#live = live;
    this.seats = Object.keys(tokens).map(Number);
    this.tokens = Object.values(tokens);
    this.shared = this.seats.length > 1;
    /** The seat to call "you". */
    this.me = this.seats.length === 1 ? this.seats[0] : null;
  }

  /** @param {number} seat */
  token(seat) {
    return this.#tokens[seat];
  }

  /** @param {number | null} seat */
  holds(seat) {
    return seat !== null && this.seats.includes(seat);
  }

  /** @param {import("../pacing/frames.js").Frame} frame A shared device is turned to the last player to be on turn. */
  nearSeat({ settled, turn }) {
    if (settled && turn !== null && this.holds(turn)) this.#near = turn;
    else this.#near = this.open ?? this.#near;
    return this.#near ?? this.seats[0];
  }

  /** @param {import("#api").AnyView} view Whether it waits for someone here whose tiles are covered. */
  isHandedOn(view) {
    return this.shared && this.open === null && this.holds(view.turn);
  }

  /** @param {number | null} seat Whose view to receive from now on. Null is a spectator's. */
  watch(seat) {
    this.open = seat;
    this.#live.watch(seat === null ? null : this.token(seat), this.shared ? this.tokens : []);
  }

  /** @param {number | null} seat Whose tiles to show on a shared device. Null covers them. */
  uncover(seat) {
    if (!this.shared || seat === this.open) return;
    this.watch(seat);
    this.#onChange();
  }

  /**
   * The cover goes back as soon as the turn leaves the open seat, even if it comes round again in the same view.
   * @param {import("#api").AnyView} view
   */
  coverAfterMove(view) {
    const [before, { open }] = [this.#lastView, this];
    this.#lastView = view;
    if (!this.shared || open === null) return;
    const hasLeft =
      view.hand_number !== before?.hand_number ||
      view.turn !== open ||
      view.history.slice(before.history.length).some(({ seat }) => seat !== open);
    if (hasLeft) this.watch(null);
  }
}
