// The screen at /new, which chooses the game, the players and the house rules. The host checks every choice.
// With `?shared` it starts with people who pass this device round, and with `?game=NAME` at that game.

import { getChosenGame, saveChosenGame } from "../../games/chosen.js";
import { isGame, loadPart } from "../../games/index.js";
import { notFetchedNotice } from "../../games/not-fetched.js";
import { gameSwitch } from "../../games/switch.js";
import { queryHere, replaceAddress } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { SITE } from "../../lib/site.js";
import { getLastSetup, getName, saveLastSetup, saveLevel, saveName } from "../../lib/storage/store.js";
import { ApiError, reasonFor, request } from "../../net/api.js";
import { startGame } from "../../net/start-game.js";
import { TableDraft } from "./draft.js";
import { fillForm, heading } from "./form.js";
import { PaceCard } from "./pace.js";
import { seatsControl } from "./seats.js";

/** The pause before a change is checked. It is long enough that the "1" of "150" is not refused. */
const CHECK_DELAY_MS = 350;

/** @typedef {{draft: TableDraft, parts: import("../../games/parts.js").RulesForm, usualSeats: number}} Loaded */

/** @param {HTMLElement} root */
export function show(root) {
  const [isShared, named] = [queryHere().has("shared"), queryHere().get("game") ?? ""];
  if (isGame(named)) {
    saveChosenGame(named);
    // Otherwise a reload would undo a later choice of game.
    replaceAddress(isShared ? "/new?shared" : "/new");
  }
  const head = heading(isShared ? "Pass and play" : "New table", gameSwitch(getChosenGame(), open));
  const screen = root.appendChild(el("div", { class: "setup rules-form baize" }, head));
  /** By game, so that a look at another loses no choice. @type {Map<string, HTMLElement>} */
  const forms = new Map();
  let openings = 0;

  /** @param {string} game */
  async function open(game) {
    const opening = ++openings;
    head.nextElementSibling?.remove();
    let content;
    try {
      content = forms.get(game) ?? tableForm(await load(game, isShared), isShared);
      // A load that was overtaken must not replace the form that is being filled in.
      if (opening === openings) forms.set(game, content);
    } catch (error) {
      const retry = el("button", { class: "button primary", type: "button", onclick: () => open(game) }, "Try again");
      content =
        error instanceof TypeError
          ? notFetchedNotice(game)
          : el("div", { class: "notice" }, el("p", { role: "alert" }, reasonFor(error)), retry);
    }
    if (opening === openings) screen.append(content);
  }
  open(getChosenGame());
}

/** @type {(game: string, isShared: boolean) => Promise<Loaded>} */
async function load(game, isShared) {
  const [setup, parts, lobby] = await Promise.all([
    request("GET", "/api/setup"),
    loadPart(game, "form"),
    loadPart(game, "lobby"),
  ]);
  const { levels } = setup.games.find(({ name }) => name === game) ?? setup;
  const last = getLastSetup(game);
  const rules = parts.draft(last?.rules ?? "", last?.seats.length ?? 0);
  const cpus = lobby.cpus(levels[0].name);
  const draft = new TableDraft(rules, { levels, cpus }, last, getName());
  if (SITE.standalone) draft.seatFriendsHere();
  if (isShared) draft.shareDevice();
  return { draft, parts, usualSeats: cpus.length + 1 };
}

/** @type {(loaded: Loaded, playersFirst: boolean) => HTMLElement} */
function tableForm({ draft, parts, usualSeats }, playersFirst) {
  const form = el("form", { oninput: onChange }, el("div", { class: "setup-cards" }));
  const [preset, seats] = [parts.gameCard(draft.rules), seatsControl(draft)];
  const { game } = draft.rules.book;
  const hasFriends = () => draft.seats.some((seat) => seat.kind === "friend");
  const pace = new PaceCard("setup-card");
  // A table is listed only when that is asked for anew.
  pace.value = { .../** @type {{pace?: object} | null} */ (getLastSetup(game))?.pace, listed: false };
  const paceControl = { element: pace.element, sync: () => (pace.element.hidden = !hasFriends()) };
  const controls = [...(playersFirst ? [seats, preset] : [preset, seats]), paceControl, parts.houseRules(draft.rules)];
  const { start, refusal } = fillForm(form, draft.rules, controls, onStart);
  let timer = 0;

  function onChange() {
    start.textContent = hasFriends() ? "Invite friends" : "Start game";
    clearTimeout(timer);
    timer = setTimeout(check, CHECK_DELAY_MS);
  }

  /** Shows a refusal before Start is pressed. */
  async function check() {
    const thisCheck = timer;
    const { rules, seats } = draft.setup;
    try {
      checkDraft(draft);
      await request("GET", `/api/rules?${new URLSearchParams({ rules, players: String(seats.length) })}`);
    } catch (error) {
      if (thisCheck === timer) refusal.textContent = reasonFor(error);
    }
  }

  async function onStart() {
    clearTimeout(timer);
    checkDraft(draft);
    const setup = { ...draft.setup, ...(hasFriends() && { pace: pace.value }) };
    const id = await startGame(setup);
    saveLastSetup(setup, game);
    const me = setup.seats.find((seat) => seat.kind === "person");
    if (me) saveName(me.name.trim());
    const level = levelOfOpponents(setup.seats, usualSeats);
    if (level) saveLevel(level, game);
    if (form.isConnected) navigate(`/t/${id}`, { replace: true });
  }

  onChange();
  return form;
}

/**
 * The level that "Play now" takes up: that of the next seat, at a table of its size with one person and CPUs.
 * @type {(seats: TableDraft["seats"], usualSeats: number) => string | null}
 */
function levelOfOpponents(seats, usualSeats) {
  const next = seats[(seats.findIndex(({ kind }) => kind === "person") + 1) % seats.length];
  const cpus = seats.filter(({ kind }) => kind === "cpu");
  return next.kind === "cpu" && seats.length === usualSeats && cpus.length === usualSeats - 1 ? next.level : null;
}

/** @param {TableDraft} draft The server refuses these too, but its messages are meant for a programmer. */
function checkDraft(draft) {
  if (draft.rules.refusal) throw new ApiError(422, "bad_rules", draft.rules.refusal);
  if (draft.seats.every((seat) => seat.kind === "cpu")) {
    throw new ApiError(422, "no_person", "Every seat has a CPU. Take one yourself.");
  }
}
