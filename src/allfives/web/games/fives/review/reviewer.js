// All Fives as the review's screen sees it. table/study/reviewer.js describes each member.

import { el } from "../../../lib/dom.js";
import { tileSvg } from "../../../lib/tile.js";
import { tilesInWords } from "../../../table/words.js";
import { readPlay, resolvePlay } from "../plays.js";
import { inPoints } from "../scoring.js";
import { wordsForPosition } from "../words.js";
import { losses } from "./losses.js";

/** @import {Decision, Outline, Position} from "#api" */

/** @type {import("../../../table/study/reviewer.js").Reviewer<Position, Outline, Decision>} */
export const reviewer = {
  move: "play",
  decimals: losses.decimals,
  luck: "the deals, the draws and how the hidden tiles lay",
  records: {
    example: "rules: all-fives\nplayers: Ann, Bob\n\nhand 1\nAnn holds: 6-3 5-0 4-4 …",
    realTable:
      "A record from a real table may leave out the boneyard and the other hands. " +
      "Write down the others’ draws and passes, and the seats whose tiles are known are graded.",
  },
  title: ({ title, options }) => `${title}${options.pegging === "yes" ? ", in holes" : ""}`,
  caveat({ missed, options }, words) {
    const unclaimed = missed?.map((points, seat) =>
      points ? ` ${words.who(seat)} left ${inPoints(options, points)} unclaimed.` : "",
    );
    return unclaimed ? `Tiles are graded, but not claims or calls.${unclaimed.join("")}` : "";
  },
  name: (play) => play,
  picture: playPicture,
  wording: ({ play }) => ({ noun: "play", chosen: "Played", did: `played ${play}`, question: "Find the best play" }),
  stage: ({ ply }) => `play ${ply}`,
  progress: ({ hand, ply }, { plays }) => `Play ${ply} of ${plays[hand - 1]}`,
  story: lastPlayInWords,
  hasChoice: ({ choices }) => choices.length > 1,
  whyUngraded: () => "A stand-in made this play, so it is not graded.",
  optionFor({ options }, play, position) {
    // Several places may give the same ends, and the review lists only one of them.
    const same = resolvePlay(position, play)?.plays;
    return options.find((option) => same?.includes(option.play));
  },
  optionNote: ({ points }, _, { options }) => (points ? `scores ${inPoints(options, points)}` : ""),
  canMark: () => true,
};

/** @param {string} play Drawn as its tile, and where that goes. */
function playPicture(play) {
  const { tile, on } = readPlay(play);
  return el(
    "span",
    { class: "review-play" },
    tileSvg(tile, { upright: false }),
    el("span", { class: "visually-hidden" }, `${tile} `),
    on ? `on ${on}` : "lead",
  );
}

/** @type {(position: Position, me: number | null) => string} With the draws, passes and result that followed it. */
function lastPlayInWords(position, me) {
  const words = wordsForPosition(position, me);
  const at = position.history.findLastIndex((step) => step.action === "play");
  const last = position.history[at];
  if (last?.action !== "play") return position.layout.length ? "The game was taken up here." : "The tiles are dealt.";
  const lines = [`${words.step(last)}${last.points ? ` for ${inPoints(position.options, last.points)}` : ""}`];
  if (last.muggins?.points) lines.push(words.award({ ...last.muggins, taken: true }));
  const after = position.history.slice(at + 1);
  for (const seat of new Set(after.map((step) => step.seat))) {
    const own = after.filter((step) => step.seat === seat);
    const drawn = own.filter((step) => step.action === "draw");
    const tiles = drawn[0]?.tile ? drawn.map(({ tile }) => tile).join(", ") : tilesInWords(drawn.length);
    const did = [drawn.length && `drew ${tiles}`, own.length > drawn.length && "passed"];
    lines.push(`${words.who(seat)} ${did.filter(Boolean).join(" and ")}`);
  }
  const { result } = position;
  if (result) lines.push(words.ending(result));
  const payout = result && result.end !== "target" && words.payout(result);
  return [`${lines.join(". ")}.`, words.remark(last), payout].filter(Boolean).join(" ");
}
