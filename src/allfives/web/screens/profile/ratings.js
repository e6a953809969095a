// The profile's rating at each game that it has been rated at.

import { GAMES } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { askProfile } from "../../net/profile/own.js";
import { aside, card, fill, section } from "./parts.js";
import { ratingGraph, ratingHead } from "./rating.js";

/** @param {import("./types.js").ProfilePage["ratings"]} ratings */
export function ratingsSection(ratings) {
  const cards = Object.keys(GAMES).flatMap((game) => {
    if (!ratings[game]?.games) return [];
    const graph = el("div", { class: "profile-graph" });
    fill(graph, async () => {
      const { points } = await askProfile("GET", `/ratings/${game}`);
      return [points.length > 0 && ratingGraph(game, points)];
    });
    return card(ratingHead(GAMES[game].title, game, ratings[game]), graph);
  });
  const about = cards.length
    ? aside("The band shows how unsure a rating is. The dotted lines are the CPU’s levels.")
    : card(
        el("p", {}, "Finish a game to get a rating."),
        aside("A game with a hint, a take-back or a shared device is not rated."),
      );
  return section(cards.length > 1 ? "Ratings" : "Rating", ...cards, about);
}
