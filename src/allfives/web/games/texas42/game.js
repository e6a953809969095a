// Texas 42 as the table sees it. table/game.js describes each member.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { help } from "./coach.js";
import { Felt } from "./felt.js";
import { partnerLevelAgainst } from "./partner.js";
import { openHands, resultPicture } from "./result.js";
import { finalMarks, marksTrack } from "./standing.js";
import { hasTrumps, trumpOf } from "./terms.js";
import { handStory } from "./tricks.js";
import { wordsFor } from "./words.js";

useStyles("games/texas42/felt.css", "games/texas42/choices.css", "games/texas42/tiles.css", "games/texas42/result.css");
useStyles("games/texas42/sideways.css");

/** @typedef {import("../../table/game.js").Game<import("#api").Texas42View>} Game */

/** Long enough to read two or three sentences, at normal speed. */
const EXPLAINED_MS = 3600;
/** A complete trick lies long enough to be read at any speed. */
const TRICK_PACE = { before: 1000, least: 700, after: 380 };
/** @type {import("../../lib/setting-switch.js").Switch[]} */
const AIDS = [
  ["showCounts", "The trumps and count still out"],
  ["showUnseen", "The tiles still unseen"],
  ["showLacks", "The suits that others lack"],
];

/** @type {Game} */
export const texas42 = {
  felt: (table) => new Felt(table),
  words: wordsFor,
  result: resultPicture,
  picture: (view, me) => (view.result ? openHands(wordsFor(view, { me }), view.result) : el("div")),
  finalScore: finalMarks,
  plays: handStory,
  scoreTrack: (view) => marksTrack(wordsFor(view, { me: null })),
  awards: ({ result, seats, seat }, _steps, ended = true) =>
    (ended && result ? result.award : []).flatMap((points, side) => {
      const to = seat !== undefined && seats[seat].side === side ? seat : seats.findIndex((each) => each.side === side);
      return points ? { action: "score", key: `side ${side}`, seat: to, points } : [];
    }),
  sequels: ({ history }, steps) =>
    history
      .slice(0, steps)
      .flatMap(({ trick }, at) => (trick ? { action: "trick", key: `trick at ${at}`, seat: trick.winner } : [])),
  givenSteps: ({ opening }) => opening?.steps ?? 0,
  pace: paceOf,
  settings: () => ({ switches: [], aids: AIDS, keys: "L shows the last trick, T tells how the hand stands" }),
  partnerLevelAgainst,
  help,
  loadDeals: () => import("./deals.js"),
};

/** @type {Game["pace"]} */
function paceOf(beat, { view, history }) {
  const laidAt = view.laid_down?.step ?? Infinity;
  const previous = history.at(-1);
  if (beat.action === "trick") return history.length > laidAt ? { before: 420, after: 200 } : TRICK_PACE;
  if (beat.action === "play" && history.length === laidAt) return { before: 1500, after: 140, forced: true };
  if (beat.action === "play" && history.length > laidAt) return { tempo: 0.13, forced: true };
  if (beat.action === "end") return { before: previous?.action === "bid" ? 1000 : 250, after: 700 };
  // The wait for what the felt explains comes before the next move, so that it never delays the player's own.
  if (previous?.action === "trump") return { before: hasTrumps(trumpOf(previous.play)) ? 1200 : EXPLAINED_MS };
  const isPlunged = history.some(({ play }) => play === "plunge" || play === "splash");
  if (beat.action === "trump") return { before: isPlunged ? EXPLAINED_MS / 2 : 900 };
  return beat.action === "bid" ? { before: isPlunged ? EXPLAINED_MS / 3 : 600 } : {};
}
