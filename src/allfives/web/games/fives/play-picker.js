// Takes a player through one play: the tile, then the end if that matters, then in Muggins the claim.

import { showsCounts } from "./count.js";
import { playThatLaid, resolvePlay } from "./plays.js";

/** The `Picker` of table/game.js, which describes its members. */
export class PlayPicker {
  chosen = /** @type {string | null} */ (null);
  from = /** @type {DOMRect | null} */ (null);
  /** The play that lies on the felt while its player decides what to claim. */
  claiming = /** @type {{play: string, placed: import("#api").Placed} | null} */ (null);
  asksClaims = false;
  /** @type {string | null} */
  #suggested = null;
  #table;
  #board;

  /**
   * @param {import("../../table/table.js").Table<import("#api").View>} table
   * @param {import("./board/board.js").Board} board
   */
  constructor(table, board) {
    this.#table = table;
    this.#board = board;
  }

  get confirming() {
    return this.claiming !== null;
  }

  /** @type {(tile: string, byKeyboard: boolean) => void} */
  tap(tile, byKeyboard) {
    const choices = this.#choices(tile);
    if (choices.length === 1) return this.#lay(choices[0].plays[0]);
    if (!choices.length) return;
    if (this.chosen !== tile) this.#lift(tile);
    if (byKeyboard) this.#board.focusOffer();
  }

  /** @type {(tile: string) => import("../../table/hand/drag.js").DragListener} */
  drag(tile) {
    return {
      onLift: () => this.#lift(tile),
      onMove: (x, y) => this.#board.placeAt(x, y),
      onDrop: (point) => {
        const place = point && this.#board.placeAt(point.x, point.y);
        if (place) return this.#lay(place.play, point.rect);
        this.clear();
        this.#table.render();
      },
    };
  }

  /** @param {string} play To offer until a tile is lifted. A tap on its place makes it. */
  suggest(play) {
    if (this.chosen || this.#suggested === play || !this.#view) return;
    this.#suggested = play;
    this.#offer([play]);
  }

  /** @type {(play: string, note?: string) => void} Shows where a play goes, with nothing to tap. */
  mark(play, note) {
    const placed = this.#table.shown && resolvePlay(this.#table.shown.frame.view, play)?.placed;
    if (placed) this.#board.offer([{ play, placed, label: `Play ${play}`, note }]);
  }

  /** @param {number} [amount] Left out for no claim. */
  async claim(amount) {
    const view = this.#view;
    if (!view || !this.claiming) return;
    const after = await this.#send(this.claiming.play, amount);
    const laid = after && playThatLaid(after, view.layout.length);
    const missed = amount && laid && !laid.points && !laid.short;
    if (missed) this.#table.say(`No points for a claim of ${amount}`);
  }

  clear() {
    this.chosen = this.claiming = this.#suggested = null;
    this.#board.withdraw();
  }

  /** The view to play from, or null while no play can be made. */
  get #view() {
    const { shown } = this.#table;
    return shown?.state.interactive ? shown.frame.view : null;
  }

  /** @param {string} tile */
  #choices(tile) {
    return this.#view?.choices.filter((choice) => choice.tile === tile) ?? [];
  }

  /** @param {string} tile */
  #lift(tile) {
    this.chosen = tile;
    this.#table.render();
    this.#offer(this.#choices(tile).flatMap((choice) => choice.plays));
  }

  /** @param {string[]} plays */
  #offer(plays) {
    if (!this.#table.shown) return;
    const { frame, state } = this.#table.shown;
    const places = plays.flatMap((play) => {
      const choice = resolvePlay(frame.view, play);
      if (!choice) return [];
      const isHint = choice.plays.includes(state.live?.hint ?? "");
      const notes = [isHint ? "Hint" : undefined, showsCounts(state) ? choice.count : undefined];
      const note = notes.filter((each) => each !== undefined).join(" · ") || undefined;
      return { play, placed: choice.placed, label: `Play on ${choice.placed.on ?? "the table"}`, note };
    });
    this.#board.offer(places, ({ play }) => this.#lay(play));
  }

  /** @type {(play: string, from?: DOMRect) => void} */
  #lay(play, from) {
    const placed = this.#view && resolvePlay(this.#view, play)?.placed;
    if (!placed) return;
    this.clear();
    this.chosen = placed.tile;
    this.from = from ?? this.#table.hand.rectOf(placed.tile);
    if (!this.asksClaims) return void this.#send(play);
    this.claiming = { play, placed };
    this.#table.render();
  }

  /** @type {(play: string, claim?: number) => Promise<import("#api").View | undefined> | void} */
  #send(play, claim) {
    const view = this.#view;
    if (view?.turn != null) return this.#table.config.onAction(view.turn, { seq: view.seq, play, claim });
  }
}
