// Stores this browser's games, its settings, and the choices last made for a table.

import { isProfileToken, tokenToKeep } from "../seat-token.js";
import { forgetNews } from "./news.js";
import { forgetEvidence } from "./shuffle-evidence.js";
import { readStanding, standingOf } from "./standing.js";
import { VersionedStore } from "./versioned-store.js";

/**
 * A person plays on this device, and may have an empty name. A friend joins by the link.
 * @typedef {{kind: "person", name: string} | {kind: "friend"} | {kind: "cpu", level: string}} SeatSetup
 */
/** @typedef {{rules: string, seats: SeatSetup[]}} TableSetup What starting a game needs. `rules` is in notation. */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string | null} hostToken Null for a guest.
 * @property {Record<number, string>} tokens By seat, for each person who plays on this device.
 * @property {number} playedAt In milliseconds since 1970.
 * @property {import("./standing.js").Standing | null} standing
 */

/** The game of a first visit, and of whatever was stored without naming one. */
export const DEFAULT_GAME = "fives";

/** @param {string} game The id of its value, in a store that has one for each game. */
export const idFor = (game) => (game === DEFAULT_GAME ? "" : `:${game}`);

// To change a stored shape, give its store an upgrade from the old one.
const games = new VersionedStore("game:");
const settings = new VersionedStore("settings");
const lastSetup = new VersionedStore("last-setup");
const level = new VersionedStore("level");
const playerName = new VersionedStore("name");

/** @typedef {typeof DEFAULTS} Settings */
const DEFAULTS = {
  speed: /** @type {"slow" | "normal" | "fast"} */ ("normal"),
  sound: false,
  countMyself: false,
  tapToDraw: false,
  sortHand: false,
  chime: false, // on this device's turn, with a vibration where possible
  phrases: true,
  large: false,
  scoreTrack: matchMedia("(min-height: 780px)").matches, // on a short screen the layout needs its room
  showCounts: false, // this and the next two are offered only against CPUs
  showUnseen: false,
  showLacks: false,
};

/** @type {(id: string) => Game | null} */
export function getGame(id) {
  const game = games.read(id);
  if (game?.id !== id || !isObject(game.tokens)) return null;
  if (!Object.values(game.tokens).every(isText)) return null;
  return { ...game, playedAt: Number(game.playedAt) || 0, standing: readStanding(game.standing) };
}

/** @param {string} id Whether this browser has a seat at that table. */
export const holdsSeat = (id) => Object.keys(getGame(id)?.tokens ?? {}).length > 0;

/** Unfinished games first, then the most recently played. */
export function listGames() {
  const over = (/** @type {Game} */ game) => Number(game.standing?.winner != null);
  return games
    .ids()
    .flatMap((id) => getGame(id) ?? [])
    .sort((a, b) => over(a) - over(b) || b.playedAt - a.playedAt);
}

/** @param {Game} game */
export function saveGame(game) {
  const kept = Object.entries({ ...game.tokens }).map(([seat, token]) => [seat, tokenToKeep(token)]);
  const tokens = game.tokens && Object.fromEntries(kept);
  games.write({ ...game, tokens, ...(isProfileToken(game.hostToken) && { hostToken: null }) }, game.id);
}

/** @param {string} id */
export function removeGame(id) {
  games.erase(id);
  forgetEvidence(id);
  forgetNews(id);
}

/** @param {import("#api").AnyView} view To save as the game's standing, if the game is this browser's. */
export function noteView(view) {
  const game = getGame(view.id);
  if (!game || (game.standing?.seq ?? -1) > view.seq) return;
  const tokens = tokensAt(game, view.seat);
  if (game.standing?.seq === view.seq && game.standing.hand && tokens === game.tokens) return;
  saveGame({ ...game, tokens, playedAt: Date.now(), standing: standingOf(view) });
}

/** @type {(id: string, summary: import("./standing.js").Shown & {holds: (number | null)[]}) => void} The same, from Home. */
export function noteSummary(id, summary) {
  const game = getGame(id);
  if (!game) return;
  const noted = { ...game, tokens: tokensAt(game, summary.holds[0]), standing: standingOf(summary) };
  if (JSON.stringify(noted) !== JSON.stringify(game)) saveGame(noted);
}

/**
 * A player's token follows a change of seat.
 * @type {(game: Game, seat: number | null | undefined) => Game["tokens"]}
 */
function tokensAt({ tokens }, seat) {
  const held = Object.values(tokens);
  return held.length === 1 && seat != null && !tokens[seat] ? { [seat]: held[0] } : tokens;
}

/** @returns {Settings} */
export function getSettings() {
  const stored = settings.read();
  const isValid = (/** @type {string} */ name) =>
    name === "speed" ? ["slow", "normal", "fast"].includes(stored?.speed) : typeof stored?.[name] === "boolean";
  const valid = Object.keys(DEFAULTS).filter(isValid);
  return { ...DEFAULTS, ...Object.fromEntries(valid.map((name) => [name, stored[name]])) };
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  const stored = settings.read();
  settings.write({ ...(isObject(stored) ? stored : {}), ...changes });
}

/** @returns {TableSetup | null} */
export function getLastSetup(game = DEFAULT_GAME) {
  const setup = lastSetup.read(idFor(game));
  return isSetup(setup) ? setup : null;
}

/** @param {TableSetup} setup */
export function saveLastSetup(setup, game = DEFAULT_GAME) {
  lastSetup.write(setup, idFor(game));
}

/** @returns {string} The level for "Play now". */
export function getLevel(game = DEFAULT_GAME) {
  const name = level.read(idFor(game));
  return isText(name) ? name : "easy";
}

/** @param {string} name */
export function saveLevel(name, game = DEFAULT_GAME) {
  level.write(name, idFor(game));
}

/** @returns {string} The name last given by this browser's owner; it may be empty. */
export function getName() {
  const name = playerName.read();
  return isText(name) ? name : "";
}

/** @param {string} name */
export function saveName(name) {
  playerName.write(name);
}

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isObject = (/** @type {unknown} */ value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {any} setup */
function isSetup(setup) {
  const isSeat = (/** @type {any} */ seat) =>
    seat?.kind === "cpu" ? isText(seat.level) : seat?.kind === "person" ? isText(seat.name) : seat?.kind === "friend";
  return isText(setup?.rules) && Array.isArray(setup.seats) && setup.seats.every(isSeat);
}
