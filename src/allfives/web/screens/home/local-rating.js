// The player's rating against the CPU, where there is no server to keep one.

import { el } from "../../lib/dom.js";
import { localRating } from "../../lib/rating/local.js";
import { listResults } from "../../lib/storage/results.js";
import { ratingGraph, ratingHead } from "../profile/rating.js";

/** @param {string} game Returns null until a game has counted. */
export function localRatingPart(game) {
  const rating = localRating(game, listResults(game));
  if (!rating.games) return null;
  const graph = rating.games > 1 && ratingGraph(game, rating.points);
  return el("div", { class: "record-rating" }, ratingHead("Rating", game, rating), graph);
}
