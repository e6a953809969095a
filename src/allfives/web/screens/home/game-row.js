// One game in Home's lists: who plays, the score, and how it stands.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { SITE } from "../../lib/site.js";
import { getNews, saveNews } from "../../lib/storage/news.js";
import { nameForOwner } from "../../net/start-game.js";
import { initials, withFace } from "../../table/seats/face.js";
import { nameTag } from "../../table/seats/name-tag.js";
import { confirmRemoval, explainGone } from "./removal.js";
import { isOver, seatProblem, seatsOf, waitingRematch } from "./status.js";

/** @import {Game} from "../../lib/storage/store.js" */
/** @import {Status} from "./status.js" */

/**
 * @param {Game} game
 * @param {Status} status
 * @param {{stale: boolean, lobby?: import("../../games/parts.js").Lobby | null}} known `stale` if the server is out
 *   of reach, so that the row must say how old it is.
 * @param {() => void} onLeave Called when the player has removed the game, or put its rematch off.
 */
export function gameRow(game, { kind, words, next, href }, { stale, lobby }, onLeave) {
  const { standing, id, playedAt } = game;
  /** @param {number} score */
  function scoreOf(score) {
    const word = lobby?.unit(score, standing?.rules ?? "");
    return el("b", {}, score, word ? el("small", {}, ` ${word}`) : null);
  }
  const inPairs = Boolean(lobby?.partnerLevel);
  const sides = (standing?.sides ?? []).map((side, place) =>
    el(
      "span",
      { class: inPairs ? "game-side pair" : "game-side" },
      place === standing?.winner && el("span", { class: "game-star", role: "img", "aria-label": "Winner" }),
      ...(inPairs ? pairNames : namesOf)(side, game).flatMap((name, at) => [
        at > 0 && " & ",
        nameTag(name, otherNames(game, side.seats[at])),
      ]),
      " ",
      standing?.hand !== 0 && scoreOf(side.score),
      " ",
    ),
  );
  const rematch = waitingRematch(game);
  const asker = standing?.sides.flatMap(({ seats, names }) => names.filter((_, at) => seats[at] === rematch?.seat))[0];
  const facts = [
    asker && `${asker} asked`,
    isLocal(id) && !SITE.standalone && href && "On this device",
    standing?.practice && "Practice",
    standing?.title ?? "New game",
    standing?.hand && !isOver(game) && `Hand ${standing.hand}`,
    stale ? `as of ${ago(Math.max(playedAt, getNews(id).heardAt ?? 0))}` : kind !== "calling" && ago(playedAt),
  ];
  const content = [
    faces(game),
    el("span", { class: "game-sides" }, ...sides),
    el("span", { class: "game-facts" }, facts.filter(Boolean).join(" · "), " "),
    el("span", { class: "game-state" }, el("bdi", {}, words), next && el("span", { class: "game-next" }, ` · ${next}`)),
  ];
  const opener = href
    ? el("a", { class: "game-open", href }, ...content)
    : el("button", { class: "game-open", type: "button", onclick: () => explainGone(id, onLeave) }, ...content);

  function putOff() {
    saveNews(id, { putOff: true });
    onLeave();
  }
  const remove = () => confirmRemoval(id, describe(game), isOver(game) || !href || !!seatProblem(game), onLeave);
  const button = { class: "icon-button", type: "button" };
  const away =
    kind === "calling" && rematch
      ? el("button", { ...button, "aria-label": "Not now", title: "Not now", onclick: putOff }, icon("close"))
      : el("button", { ...button, "aria-label": `Remove ${describe(game)}`, onclick: remove }, icon("trash"));
  return el("li", { class: `game ${kind}`, "data-id": id }, opener, away);
}

/** @param {Game} game A disc for each player but the one who holds this device, with their face or initial. */
function faces(game) {
  const { sides = [], seating } = game.standing ?? {};
  const me = ownSeat(game);
  const discs = sides.flatMap(({ seats, names }, side) =>
    seats.flatMap((seat, at) => {
      if (seat === me) return [];
      const isEmpty = game.standing?.hand === 0 && seating?.awaited.includes(seat);
      const picture = (seating?.cpus.includes(seat) && icon("chip")) || (isEmpty && icon("plus"));
      const initial = !picture && initials(names[at], otherNames(game, seat));
      const disc = el("span", { class: isEmpty && "empty", "data-side": side, "data-initial": initial }, picture);
      return withFace(disc, game.standing?.faces?.[seat]);
    }),
  );
  return el("span", { class: "game-faces", "aria-hidden": "true" }, ...discs.slice(0, 3));
}

/** @param {Game} game Null on a shared device. */
function ownSeat(game) {
  const seats = seatsOf(game);
  return seats.length === 1 && !seatProblem(game) ? seats[0] : null;
}

/** @type {(side: {seats: number[], names: string[]}, game: Game) => string[]} */
function namesOf({ seats, names }, game) {
  return names.map((name, place) => (seats[place] === ownSeat(game) ? nameForOwner(name) : name));
}

/** @type {typeof namesOf} Two CPUs' full names and a score do not fit a phone's row. */
function pairNames(side, game) {
  const levels = side.seats.map((seat) => game.standing?.levels?.[seat]);
  if (levels.every(Boolean)) return [`CPUs (${[...new Set(levels)].join(", ")})`];
  return namesOf(side, game).map((name, at) => (levels[at] ? "CPU" : name));
}

/** @type {(game: Game, seat: number) => string[]} Those of the other people, from which a seat's must be told. */
function otherNames({ standing }, seat) {
  const skipped = [seat, ...(standing?.seating?.cpus ?? [])];
  return standing?.sides.flatMap(({ seats, names }) => names.filter((_, at) => !skipped.includes(seats[at]))) ?? [];
}

/** @param {Game} game */
function describe(game) {
  const { standing } = game;
  if (!standing) return "new game";
  const sides = standing.sides.map((side) => `${namesOf(side, game).join(" & ")} ${side.score}`);
  return `${standing.title}: ${sides.join(", ")}`;
}

/** @param {number} time */
function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short" });
}
