// The waiting room, shown until the last seat is taken: the link for friends, the seats and the rules.

import { saveChosenGame } from "../../games/chosen.js";
import { GAMES } from "../../games/index.js";
import { partOrNull } from "../../games/not-fetched.js";
import { here } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { screenSignal } from "../../lib/router.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { Slot } from "../../lib/slot.js";
import { getProfile } from "../../lib/storage/profile.js";
import { getGame, getLevel, getName, holdsSeat, noteView, saveName } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { ApiError, reasonFor } from "../../net/api.js";
import { askForSeat, clearSeatNote, leaveRoom, linkHost } from "../../net/handover.js";
import { sit } from "../../net/seating.js";
import { linkPanel } from "../../net/sharing/link.js";
import { TableConnection, troubleInWords } from "../../net/table-connection.js";
import { Clocks, TICK_MS } from "../../table/people/clocks.js";
import { NoticeLine, withSeatSheets } from "../../table/people/notice.js";
import { SeatRequests } from "../../table/people/seat-requests.js";
import { SeatSearch } from "../../table/people/seat-search.js";
import { SeatWords } from "../../table/words.js";
import { takeVacated, vacate } from "./giving-up.js";
import { hostNameForm, isDefaultName } from "./host-name.js";
import { JoinForm } from "./join-form.js";
import { LineUpPicker } from "./line-up.js";
import { RoomPace } from "./pace.js";
import { openChoices, openSeatSheet } from "./seat-sheet.js";
import { RoomSeats } from "./seats.js";
import { isHostGone, waitInWords } from "./status.js";

/** @import {AnyView} from "#api" */
/** @import {Lobby} from "../../games/parts.js" */

useStyles("screens/room/room.css");

export class Room {
  #id;
  #game;
  #exits;
  #connection;
  #signal;
  /** @type {AnyView | null} */
  #view = null;
  #busy = false;
  #isLinking = false;
  #clocks = new Clocks();
  #search;
  #requests;
  #heading = new Slot("room-heading");
  #rules = new Slot("room-card room-rules");
  #seats = new RoomSeats((seat) => this.#tap(seat));
  #trouble = el("p", { class: "room-trouble", role: "status" });
  #notice = new NoticeLine("room-notice");
  #wait = el("p", { class: "room-wait" });
  #links = new Slot("room-links");
  /** Undefined until it is asked for, and null until it has come. @type {Lobby | null | undefined} */
  #lobby;
  /** @type {LineUpPicker | null} */
  #lineUp = null;
  #join;
  #hostName;
  #pace = new RoomPace((pace) => this.#connection.send("PUT", "pace", this.#hostToken, pace));
  #link;
  #invite;

  /**
   * @param {string} id
   * @param {import("../../lib/storage/store.js").Game | null} game Null for someone with no seat.
   * @param {import("../../table/live/live-table.js").Exits} exits
   * @param {AbortSignal} signal Aborted when the room is left.
   */
  constructor(id, game, exits, signal) {
    this.#id = id;
    this.#game = game;
    this.#exits = exits;
    this.#signal = signal;
    const show = () => this.#show();
    this.#notice.element.setAttribute("aria-live", "polite");
    const held = () => this.#game ?? { tokens: {}, hostToken: null };
    this.#search = new SeatSearch(exits, show, signal);
    this.#requests = new SeatRequests(held, toast, show);
    this.#link = linkPanel({ path: `/t/${id}`, about: "Send the link, or let them scan the code.", invites: true });
    this.#invite = el("section", { class: "room-card" }, el("h2", {}, "Invite friends"), this.#link.element);
    this.#join = new JoinForm(id, {
      onSit: (name, seat) => this.#sit(name, seat),
      onAskFor: (seat) => this.#run(() => askForSeat(id, seat)),
    });
    this.#hostName = hostNameForm((name) => this.#rename(name), signal, game?.hostToken ? undefined : "for the others to see");
    const home = el("a", { class: "icon-button", href: "/", "aria-label": "Home" }, icon("home"));
    const seating = el("div", { class: "room-seating" }, this.#seats.element, this.#wait, this.#links.element);
    const [naming, joining] = this.#tokens.length ? [this.#hostName, null] : [null, this.#join.element];
    const cards = game?.hostToken ? [naming, this.#invite, seating, joining] : [naming, joining, seating, this.#invite];
    this.element = el(
      "div",
      { class: "room baize unseen" },
      el("div", { class: "room-head" }, home, this.#heading.element),
      this.#trouble,
      this.#notice.element,
      el("div", { class: "room-cards" }, ...cards, ...this.#pace.elements, this.#rules.element),
    );
    const onTrouble = (/** @type {ApiError | null} */ trouble) => {
      // The server's address may have changed with the network.
      if (!trouble && this.#trouble.textContent) this.#link.refresh();
      this.#trouble.textContent = troubleInWords(trouble);
    };
    const onUpdate = (/** @type {AnyView} */ view) => this.#receive(view);
    this.#connection = new TableConnection(id, { onUpdate, onTrouble, onRefused: exits.onRefused }, signal);
    this.#watch();
    addEventListener("storage", () => this.#followOtherTab(), { signal });
    screenSignal().addEventListener("abort", () => this.#walkAway());
    addEventListener("pagehide", () => this.#vacate(), { signal });
    const timer = setInterval(show, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Scanning the code twice opens two tabs, and the second must not offer the same person another seat. */
  #followOtherTab() {
    if (this.#exits.watching || this.#busy || this.#tokens.length) return;
    if (holdsSeat(this.#id)) this.#exits.onReopen();
  }

  /** The seat of a guest among strangers, who would not learn that the game had begun once this page is gone. */
  get #guestSeat() {
    const [view, mine] = [this.#view, this.#mine];
    const isAmongStrangers = view?.phase === "waiting" && (view.listed || view.strangers) && view.pace !== "slow";
    return isAmongStrangers && !this.#hostToken && mine.length === 1 && holdsSeat(this.#id) ? mine[0] : null;
  }

  /** Gives that seat up, if the player has gone to another screen. */
  #walkAway() {
    const seat = this.#guestSeat;
    if (seat === null || here().pathname === `/t/${this.#id}`) return;
    const said = this.#view?.listed ? "You left that table, as others may join it." : "You left the rematch.";
    leaveRoom(this.#id, seat).then(() => {
      dispatchEvent(new Event("storage")); // on which Home draws its list again
      toast(said);
    }, reasonFor);
  }

  /** The page is closing or reloading. A rematch's seat is kept, since one taken anew would lose the games won. */
  #vacate() {
    const [view, seat] = [this.#view, this.#guestSeat];
    if (!view?.listed || seat === null) return;
    // The view may be from before the seat was taken.
    vacate({ id: this.#id, seat, name: getName() || (view.seats[seat].name ?? "") }, this.#tokens[0]);
  }

  /** @param {AnyView} view Takes again a seat that was given up with its page, or else any open one. */
  #sitAgain({ seats }) {
    const before = this.#exits.watching ? null : takeVacated(this.#id);
    if (before) this.#sit(before.name, seats[before.seat]?.kind === "open" ? before.seat : undefined);
  }

  get #tokens() {
    return Object.values(this.#game?.tokens ?? {});
  }

  get #mine() {
    return Object.keys(this.#game?.tokens ?? {}).map(Number);
  }

  /** The token that has the host's controls, if this device has one. */
  get #hostToken() {
    const seat = this.#view?.seats.findIndex(({ host }) => host) ?? -1;
    return this.#game?.tokens[seat] ?? this.#game?.hostToken ?? null;
  }

  #watch() {
    const [first = null, ...others] = this.#tokens;
    this.#connection.watch(first, others);
  }

  /** @param {AnyView} view */
  #receive(view) {
    const before = this.#view;
    this.#view = view;
    if (this.#lobby === undefined) this.#loadLobby(view);
    this.#clocks.receive(view);
    this.#requests.receive(view);
    if (!this.#tokens.length && view.phase === "waiting") {
      this.#search.receive(view);
      this.#sitAgain(view);
    }
    if (view.seats.some(({ kind }, seat) => kind === "person" && before?.seats[seat].kind === "open")) this.#takeLateSeat();
    this.#show();
  }

  /** Whoever has just sat down may be this player, by a request that was sent before the page reloaded. */
  async #takeLateSeat() {
    const isUnseated = () => !this.#tokens.length && !this.#busy && !this.#exits.watching && !this.#signal.aborted;
    const profiles = isUnseated() && getProfile() && (await import("../../net/profile/seats.js").catch(() => null));
    if (profiles && isUnseated() && (await profiles.findOwnSeat(this.#id)) && isUnseated()) this.#exits.onReopen();
  }

  /** @param {AnyView} view The room works without it, if it cannot be fetched. */
  async #loadLobby({ game }) {
    this.#lobby = null;
    this.#lobby = await partOrNull(game, "lobby");
    if (!this.#lobby) return;
    this.#lineUp = new LineUpPicker(this.#lobby.lineUps(getLevel(game)), (changes) => this.#fill(changes));
    this.#link.element.before(this.#lineUp.element);
    this.#show();
  }

  #show() {
    const view = this.#view;
    // The view of the deal can arrive before the reply that holds this browser's token. #run shows it afterwards.
    if (!view || this.#busy || this.#signal.aborted) return;
    if (view.phase !== "waiting") return this.#exits.onReopen();
    if (this.#game) {
      noteView(view);
      this.#game = getGame(this.#id) ?? this.#game;
      this.#linkHost(view);
    }
    const [mine, isHost] = [this.#mine, this.#hostToken !== null];
    const open = view.seats.some((seat) => seat.kind === "open");
    const tally = new SeatWords(view, mine.length === 1 ? mine[0] : null).tally();
    const inPairs = Boolean(this.#lobby?.partnerLevel);
    const joining = this.#join.element.contains(document.activeElement);
    const notice = this.#requests.notice ?? (mine.length ? null : this.#search.notice);
    this.element.classList.remove("unseen");
    this.#notice.show(notice);
    this.#join.element.hidden = mine.length > 0 || !open || this.#exits.watching;
    this.#join.show(view, isHost, inPairs);
    if (mine.length === 1 && isDefaultName(view.seats[mine[0]].name ?? "")) this.#hostName.hidden = false;
    this.#invite.hidden = !this.#game;
    this.#wait.textContent = this.#game ? waitInWords(view, this.#clocks, isHost) : "";
    this.#showLinks(view, Boolean(notice?.action));
    this.#lineUp?.show(view, isHost);
    this.#pace.show(view, isHost, mine.length);
    if (this.#lobby) document.title = GAMES[view.game].title;
    const goal = tally || this.#lobby?.goal(view.options);
    this.#heading.show([goal], () => el("h1", {}, view.title, " ", el("small", {}, goal)));
    this.#rules.show([], () => {
      const rules = view.rules_in_words.map((rule) => el("li", {}, rule));
      return el("section", {}, el("h2", {}, "The rules"), el("ul", { class: "rules-in-force" }, ...rules));
    });
    this.#seats.show(view, mine, (seat) => this.#tapLabel(view, seat), inPairs);
    if (joining) this.#seats.focusOwn();
  }

  /** @type {(view: AnyView, hasWayOn: boolean) => void} The buttons under the seats. */
  #showLinks(view, hasWayOn) {
    const [mine, { watching }] = [this.#mine, this.#exits];
    const canRecover = !mine.length && !hasWayOn && view.seats.some(({ kind }) => kind !== "open" && kind !== "cpu");
    const canSit = watching && !hasWayOn && view.seats.some(({ kind }) => kind === "open" || kind === "reserved");
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const button = (label, onclick) => el("button", { type: "button", class: "button quiet", onclick }, label);
    const open = view.seats.flatMap(({ kind }, seat) => (kind === "open" ? seat : []));
    const level = this.#lobby?.partnerLevel;
    const hasCompany = view.seats.filter(({ kind }) => kind === "person").length > 1;
    const isAwaited = view.seats.some(({ kind }) => kind === "reserved");
    const canFill = level && hasCompany && !isAwaited && open.length > 0 && !!this.#tokenToFill(view, open[0]);
    const fill = () => this.#fill(open.map((seat) => [seat, `cpu:${level}`]));
    const fillLabel = `Start now, with ${open.length > 1 ? `${open.length} CPUs` : "a CPU"}`;
    const someoneElse = view.is_rematch && view.strangers && mine.length === 1 && `/play?game=${view.game}`;
    this.#links.show([mine, canRecover, canSit, canFill && open], () =>
      el(
        "div",
        {},
        canFill && el("button", { type: "button", class: "button primary room-fill", onclick: fill }, fillLabel),
        someoneElse && el("a", { class: "button quiet", href: someoneElse }, "Play someone else"),
        mine.length === 1 && button("Move my seat", () => this.#openMove(mine[0])),
        mine.length === 1 && button("Leave seat", () => this.#leave(mine[0])),
        canSit && el("a", { class: "button", href: `/t/${this.#id}` }, "Take a seat"),
        canRecover && button("Lost your seat?", () => this.#search.recover()),
      ),
    );
  }

  /** @param {AnyView} view A failure is not shown: the host's own token still works, and the next visit tries again. */
  #linkHost(view) {
    if (this.#isLinking || !this.#tokens.length) return;
    this.#isLinking = true;
    linkHost(view).catch(reasonFor);
  }

  /** @type {(view: AnyView, seat: number) => string | null} What a tap on the seat would do; null if nothing. */
  #tapLabel(view, seat) {
    const open = view.seats[seat].kind === "open";
    if (this.#mine.includes(seat)) return "Change";
    if (this.#tokenToFill(view, seat)) return open ? "Fill seat" : "Change";
    return open && this.#canSit ? (this.#tokens.length ? "Move here" : "Sit here") : null;
  }

  get #canSit() {
    return !this.#exits.watching && this.#tokens.length <= 1;
  }

  /** @type {(view: AnyView, seat: number) => string | null} The token that lets this device decide who has the seat. */
  #tokenToFill(view, seat) {
    const { kind } = view.seats[seat];
    const anyoneMay = kind === "reserved" || (kind !== "person" && isHostGone(view, this.#clocks));
    return (anyoneMay ? this.#tokens[0] : null) ?? this.#hostToken;
  }

  /** @param {number} seat */
  #tap(seat) {
    const view = this.#view;
    if (!view) return;
    if (this.#mine.includes(seat)) return this.#openOwnSeat(view, seat);
    const [token] = this.#tokens;
    const move = () => this.#run(() => this.#connection.send("POST", "move", token, { seat }));
    const take = token ? move : () => this.#join.sit(seat);
    if (!this.#tokenToFill(view, seat)) return void take();
    openSeatSheet(view, seat, {
      onSit: view.seats[seat].kind === "open" && this.#canSit ? take : null,
      onFill: (kind) => this.#fill([[seat, kind]]),
    });
  }

  /** @param {import("./line-up.js").Changes} changes They stop at a seat that a friend has taken meanwhile. */
  #fill(changes) {
    const before = /** @type {AnyView} */ (this.#view);
    this.#run(async () => {
      for (const [seat, kind] of changes) {
        const token = this.#tokenToFill(before, seat);
        const isTaken = this.#view?.seats[seat].kind === "person" && before.seats[seat].kind !== "person";
        if (!token || isTaken) return;
        await this.#connection.send("PUT", `seats/${seat}`, token, { seat: kind });
      }
    });
  }

  /** @type {(view: AnyView, seat: number) => void} */
  #openOwnSeat(view, seat) {
    const token = this.#game?.tokens[seat] ?? "";
    const rename = () => withSeatSheets((sheets) => sheets.openRename(view, seat, token, this.#mine.length === 1));
    openChoices(`Seat ${seat + 1}`, [
      { label: "Change name", about: "As the others see it.", run: rename },
      { label: "Move my seat", about: "To another device or browser.", run: () => this.#openMove(seat) },
      { label: "Leave seat", about: "It is opened for someone else.", run: () => this.#leave(seat) },
    ]);
  }

  /** @param {number} seat */
  #openMove(seat) {
    const [view, token] = [this.#view, this.#game?.tokens[seat]];
    if (view && token) withSeatSheets((sheets) => sheets.openMove(view, "Move my seat", token, this.#exits.onReopen));
  }

  /** @type {(name: string, seat?: number) => void} */
  #sit(name, seat) {
    this.#run(async () => {
      const view = /** @type {AnyView} */ (this.#view);
      await sit(view, { name, seat });
      saveChosenGame(view.game);
      saveName(name);
      clearSeatNote(this.#id);
      this.#game = getGame(this.#id);
      this.#watch();
      this.#walkAway(); // the player may have gone before the reply came
    });
  }

  /** @param {string} name */
  async #rename(name) {
    await this.#connection.send("PUT", "name", this.#tokens[0], { name });
    saveName(name);
  }

  /** @param {number} seat */
  #leave(seat) {
    this.#run(async () => {
      // Otherwise the socket would be refused, as it is when a seat is given away.
      this.#connection.watch(null);
      await leaveRoom(this.#id, seat).finally(this.#exits.onReopen);
    });
  }

  /** @param {() => Promise<unknown>} work A request. Only one runs at a time, and a refusal is shown. */
  async #run(work) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await work();
    } catch (error) {
      const code = error instanceof ApiError && error.code;
      if (code === "bad_name") this.#join.refuse(reasonFor(error));
      else toast(code === "table_full" ? "Someone else took the last seat, so you are watching." : reasonFor(error));
    } finally {
      this.#busy = false;
      this.#show();
      guardLastTap();
    }
  }
}
