// All of the profile's games, a page at a time, each with its result and a way to its review.

import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { navigate } from "../../lib/router.js";
import { getProfile } from "../../lib/storage/profile.js";
import { saveOrigin } from "../../lib/storage/review-origins.js";
import { requestText } from "../../net/api.js";
import { askProfile } from "../../net/profile/own.js";
import { beginReview } from "../review/begin.js";
import { seatFace } from "./opponents.js";
import { button, card, dayOf, once, section } from "./parts.js";

/** @import {ProfileGame, ProfilePage} from "./types.js" */

const GAMES_A_PAGE = 20;

const both = new Intl.ListFormat("en-GB");

/** @type {(first: ProfilePage, canReview: boolean) => HTMLElement} */
export function historySection({ games, next }, canReview) {
  if (!games.length) return section("Games", card(el("p", {}, "The games that you play will be listed here.")));
  const list = el("ul", { class: "profile-list" }, ...games.map((game) => gameRow(game, canReview)));
  let cursor = next;
  async function showMore() {
    const page = await askProfile("GET", `?limit=${GAMES_A_PAGE}&before=${encodeURIComponent(cursor ?? "")}`);
    const rows = page.games.map((game) => gameRow(game, canReview));
    list.append(...rows);
    more.hidden = !(cursor = page.next);
    /** @type {HTMLElement | undefined} */ (rows[0]?.firstElementChild)?.focus();
  }
  const more = button("quiet", once(showMore), "Earlier games");
  more.hidden = !cursor;
  return section("Games", list, more);
}

/** @type {(game: ProfileGame, canReview: boolean) => HTMLElement} */
function gameRow(game, canReview) {
  const { table, seat, seats, scores, phase, rating_change: change } = game;
  const { side } = seats[seat];
  const rivals = seats.filter((who) => who.side !== side);
  const partner = seats.find((who, at) => who.side === side && at !== seat);
  const isOver = phase === "over";
  const facts = [
    game.title,
    partner && `with ${namesOf([partner])}`,
    game.practice && "practice",
    isLocal(table) && "played offline",
    game.ended_by === "resigned" && "resigned",
    game.ended_by === "abandoned" && "left unfinished",
    dayOf(game.changed_at),
  ];
  const action = isOver && canReview ? "Review" : "Open";
  const content = [
    seatFace(rivals[0]),
    el(
      "span",
      { class: "profile-main" },
      el("b", { class: "profile-result", "data-result": game.your_turn ? "turn" : game.result }, resultOf(game), " "),
      phase !== "waiting" &&
        el("span", { class: "profile-score" }, [scores[side], ...scores.filter((_, at) => at !== side)].join("–"), " "),
      el("span", { class: "profile-names" }, "vs ", el("bdi", {}, namesOf(rivals)), " "),
      el("small", {}, facts.filter(Boolean).join(" · "), " "),
    ),
    el("span", { class: "profile-end" }, change !== null && changeOf(change), " ", el("u", {}, action)),
  ];
  const look = { class: "profile-row" };
  if (isLocal(table)) {
    const opener = el("button", { ...look, type: "button", onclick: once(() => reviewRecord(game)) }, ...content);
    return el("li", {}, opener);
  }
  const href = action === "Review" ? `/review?table=${table}&seat=${seat}` : `/t/${table}`;
  return el("li", {}, el("a", { ...look, href }, ...content));
}

/** @param {ProfileGame} game */
function resultOf({ phase, result, your_turn: isYourTurn }) {
  if (phase === "over") return result === "won" ? "Won" : result === "lost" ? "Lost" : "Won by a stand-in";
  return phase === "waiting" ? "Not begun" : isYourTurn ? "Your turn" : "Unfinished";
}

/** @param {number} change */
function changeOf(change) {
  const figure = `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
  return el(
    "b",
    { "data-result": change > 0 ? "won" : change < 0 && "lost" },
    el("span", { class: "visually-hidden" }, "rating "),
    figure,
  );
}

/** @param {ProfileGame["seats"]} seats */
function namesOf(seats) {
  const levels = new Set(seats.map(({ level }) => level));
  if (seats.length > 1 && seats.every(({ level }) => level)) return `CPUs (${[...levels].join(", ")})`;
  return both.format(
    seats.map(({ level, name, bot }) =>
      level ? `CPU (${level})` : name ? `${name}${bot ? " (bot)" : ""}` : "an open seat",
    ),
  );
}

/** @param {ProfileGame} game It was played with no server, so the profile has only its record. */
async function reviewRecord({ table, seat }) {
  const profile = getProfile();
  const record = await requestText(`/api/profiles/${profile?.id}/records/${table}`, profile?.token);
  const id = await beginReview({ file: await new Blob([record]).arrayBuffer() });
  saveOrigin(id, { table: null, seat });
  navigate(`/review/${id}`);
}
