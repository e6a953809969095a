// "Your record": wins and losses at each level, and the chance to win given up per choice, in words and as a chart.

import { GAMES } from "../../games/index.js";
import { el, svg } from "../../lib/dom.js";
import { percent } from "../../lib/percent.js";
import { listResults } from "../../lib/storage/results.js";
import { lossPerChoice, recentGames, standardInWords } from "./standard.js";

/** @import {Losses} from "../../games/parts.js" */
/** @import {Scored} from "./standard.js" */

const GAMES_DRAWN = 24;

/**
 * @param {import("./complete-results.js").Scope} scope
 * @param {Losses} losses
 * @param {HTMLElement | null} [rating] It heads the card.
 * @returns {Node[]} Empty if there are no results.
 */
export function recordCard({ game, levels }, losses, rating) {
  const all = listResults(game);
  const results = all.filter(({ uncounted }) => !uncounted);
  const helped = all.filter(({ uncounted }) => uncounted === "stand-in").length;
  const rows = [...levels, "friends"].flatMap((name) => {
    const games = results.filter(({ against }) => against === name);
    const won = games.filter((result) => result.won).length;
    const tally = [el("b", {}, won), " won ", el("b", {}, games.length - won), " lost"];
    return games.length ? el("li", {}, el("span", { class: "record-level" }, name), " ", el("span", {}, ...tally)) : [];
  });
  if (!rows.length) return [];
  const scored = /** @type {Scored[]} */ (results.filter(({ choices, loss }) => choices && Number.isFinite(loss)));
  const card = el(
    "div",
    { class: "record-card" },
    rating,
    el("ul", {}, ...rows),
    helped > 0 &&
      el("small", {}, `Not counted: ${helped} ${helped > 1 ? "games" : "game"} that a stand-in played for you.`),
    scored.length > 0 && trend(scored, losses),
  );
  const playsOthers = Object.keys(GAMES).some((other) => other !== game && listResults(other).length);
  return [el("h2", { id: "record-title" }, playsOthers ? `Your record at ${GAMES[game].title}` : "Your record"), card];
}

/** @type {(games: Scored[], scale: Losses) => HTMLElement} `games` are oldest first. */
function trend(games, { usual, decimals }) {
  const recent = recentGames(games, Date.now());
  const losses = games.slice(-GAMES_DRAWN).map((game) => lossPerChoice([game]));
  const most = Math.max(...losses, 10 ** -(decimals + 1));
  const width = Math.max(losses.length, 8);
  const bars = losses.map((loss, at) => {
    const height = Math.max((100 * loss) / most, 4);
    return svg("rect", { x: width - losses.length + at + 0.15, y: 100 - height, width: 0.7, height });
  });
  const figures = losses.map((loss) => percent(loss, decimals));
  const label = `Given up per choice, oldest game first: ${figures.join(", ")}`;
  const span = recent.length > 1 ? `Last ${recent.length} games` : "Last game";
  return el(
    "div",
    { class: "record-trend" },
    el("p", { class: "record-standard" }, standardInWords(games, Date.now(), usual)),
    el(
      "p",
      {},
      el("b", {}, percent(lossPerChoice(recent), decimals)),
      " given up per choice ",
      el("small", {}, `Of the chance to win. ${span}.`),
    ),
    losses.length > 1 &&
      svg(
        "svg",
        { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", role: "img", "aria-label": label },
        ...bars,
      ),
  );
}
