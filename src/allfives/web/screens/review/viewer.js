// Tracks which seat a review is seen from, and builds the review's addresses for that seat.

import { el } from "../../lib/dom.js";
import { origins } from "../../lib/storage/review-origins.js";
import { getGame } from "../../lib/storage/store.js";
import { NO_NAME, withLevels } from "../../table/study/study-table.js";
import { SeatWords } from "../../table/words.js";
import { namedSign } from "./marks.js";
import { isAnyKnown, isCostly, isKnown } from "./review.js";

export class Viewer {
  /** The seat of an address that names none. */
  #usual;

  /**
   * @param {import("#api").Outline} outline
   * @param {string | null} asked The seat in the address.
   * @param {import("../../table/study/reviewer.js").AnyReviewer} game
   */
  constructor(outline, asked, game) {
    const origin = origins.read(outline.id);
    const isSeat = (/** @type {any} */ seat) => Number.isInteger(seat) && seat in outline.seats;
    this.outline = outline;
    this.game = game;
    /** @type {string | null} */
    this.table = typeof origin?.table === "string" ? origin.table : null;
    /** @type {number | null} */
    this.own = isSeat(origin?.seat) ? origin.seat : null;
    // A review that was stored by the first release, or brought in a saved file, does not know.
    this.isPractice = outline.practice || Boolean(this.table && getGame(this.table)?.standing?.practice);
    const firstKnown = outline.seats.findIndex((_, seat) => isKnown(outline, seat));
    this.#usual = this.own ?? Math.max(firstKnown, 0);
    this.seat = asked && isSeat(Number(asked)) && this.#isOffered(Number(asked)) ? Number(asked) : this.#usual;
  }

  /** @param {number} seat If no tiles are known, any seat will do. */
  #isOffered(seat) {
    return isKnown(this.outline, seat) || !isAnyKnown(this.outline);
  }

  /** By default, a CPU's name is given without its level. */
  words(seats = /** @type {object[]} */ (withLevels(this.outline.seats))) {
    return new SeatWords(/** @type {any} */ ({ seats }), this.own);
  }

  /** @param {import("../../table/study/study-table.js").AnyPosition} position Says what led to it. */
  story(position) {
    const { result } = position;
    const played = { ...position, seats: withLevels(position.seats), result: result?.end === "resigned" ? null : result };
    const story = this.game.story(played, this.own);
    return result?.resigned === undefined ? story : `${story} ${this.resignation}.`;
  }

  /** "Ann resigned", or nothing if the game did not end so. */
  get resignation() {
    const { resigned, abandoned } = this.outline;
    return resigned === null ? "" : `${this.words().who(resigned)} ${abandoned ? "abandoned the game" : "resigned"}`;
  }

  /** @type {(review: import("./review.js").Review) => import("../../table/study/reviewer.js").Reviewed<any>} */
  reviewed(review) {
    const { outline, seat, own: me } = this;
    const costly = review.choices(seat).filter(isCostly);
    return {
      ...{ outline, seat, me, seats: withLevels(outline.seats), findings: review.findings, done: review.done },
      resignation: this.resignation,
      addressOf: (place) => this.addressOf(place),
      signs: (hand) => costly.flatMap((each) => (each.hand === hand ? namedSign(each.grade) : [])),
      positions: (hand) => review.positions(hand, seat),
      until: (isWanted) => review.until(isWanted).then(() => this.reviewed(review)),
    };
  }

  /** "You", or the name. */
  get who() {
    return this.words().who(this.seat);
  }

  /** "Your", or "Ann’s". */
  get whose() {
    return this.seat === this.own ? "Your" : `${this.who}’s`;
  }

  /** For the table: who is "you", and who sits at the near side. */
  get seating() {
    return { me: this.own, near: this.seat };
  }

  /**
   * A reason says "you" to the seat that chose. So in another seat's reason, the viewer is named by their place.
   * @param {import("#api").Decision} decision
   */
  reason({ seat, why = "" }) {
    const { own, outline } = this;
    if (!why || own === null || seat === own) return why;
    const said = withPlaceFor(outline.seats[own].name, placeFrom(outline.seats, seat, own), why);
    return /\byour?s?\b/i.test(said) ? `${said} (Here “you” is ${this.words().name(seat)}.)` : said;
  }

  /** @param {Record<string, string | number>} [more] */
  address(more = {}) {
    const fields = Object.entries(this.seat === this.#usual ? more : { seat: this.seat, ...more });
    const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)])).toString();
    return `/review/${this.outline.id}${query && `?${query}`}`;
  }

  /**
   * @param {{hand: number, ply: number}} place
   * @param {"play" | "try"} [how] To see the play, or to make it again.
   */
  addressOf({ hand, ply }, how = "play") {
    return this.address({ hand, [how]: ply });
  }

  /** @param {() => void} onChange */
  picker(onChange) {
    const names = this.outline.seats.map(({ name }, seat) => (seat === this.own ? "You" : name));
    const options = names.map((name, seat) =>
      this.#isOffered(seat)
        ? el("option", { selected: seat === this.seat }, name)
        : el("option", { disabled: true }, `${name} (not known)`),
    );
    const select = el("select", { class: "review-seat", "aria-label": "Whose game" }, ...options);
    select.addEventListener("change", () => {
      this.seat = select.selectedIndex;
      onChange();
    });
    return select;
  }
}

/** @type {(seats: {side: number}[], from: number, seat: number) => string} What one seat would call another. */
function placeFrom(seats, from, seat) {
  if (seats.length === 2) return "your opponent";
  if (seats[from].side === seats[seat].side) return "your partner";
  const turnsLater = (seat - from + seats.length) % seats.length;
  if (turnsLater === 1) return "the next player";
  return turnsLater === seats.length - 1 ? "the player before you" : "the player opposite";
}

/** @type {(name: string, place: string, text: string) => string} A name that somebody chose is left as it is. */
function withPlaceFor(name, place, text) {
  if (!NO_NAME.test(name)) return text;
  // "Player" must not match the start of "Player 2" or "Player (2)".
  const pattern = new RegExp(String.raw`\b${name}\b(?! \(?\d\b)`, "g");
  const capital = place[0].toUpperCase() + place.slice(1);
  return text.replace(pattern, (_, at) => (/(^|[.!?] )$/.test(text.slice(0, at)) ? capital : place));
}
