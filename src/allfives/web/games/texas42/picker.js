// Turns a tap on a tile, or a drag of it onto the felt, into a play; and sends any other move.

/** The `Picker` of table/game.js, which describes its members. */
export class Picker {
  chosen = /** @type {string | null} */ (null);
  from = /** @type {DOMRect | null} */ (null);
  #table;

  /** @param {import("../../table/table.js").Table<import("#api").Texas42View>} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {string} tile */
  tap(tile) {
    this.#play(tile, this.#table.hand.rectOf(tile));
  }

  /** @type {(tile: string) => import("../../table/hand/drag.js").DragListener} */
  drag(tile) {
    const { feltArea, hand } = this.#table;
    return {
      onLift: () => feltArea.classList.add("awaits-tile"),
      onMove() {},
      onDrop: (point) => {
        feltArea.classList.remove("awaits-tile");
        if (point && point.y < hand.element.getBoundingClientRect().top) this.#play(tile, point.rect);
      },
    };
  }

  clear() {
    this.chosen = null;
  }

  /** @param {{play: string} | {lay_down: true}} move It is dropped unless this device may move now. */
  send(move) {
    const { shown, config } = this.#table;
    const view = shown?.state.interactive ? shown.frame.view : null;
    if (view?.turn != null) config.onAction(view.turn, { seq: view.seq, ...move });
  }

  /** @type {(tile: string, from: DOMRect | null) => void} */
  #play(tile, from) {
    const state = this.#table.shown?.state;
    if (!state?.interactive) return;
    // A study table may refuse the play and draw nothing, which would leave the tile lifted.
    if (state.live) this.chosen = tile;
    this.from = from;
    this.send({ play: tile });
  }
}
