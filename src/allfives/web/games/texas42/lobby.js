// Texas 42 before its table. games/parts.js describes each member.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { tileSvg } from "../../lib/tile.js";
import { PARTNER_LEVEL, partnerLevelAgainst } from "./partner.js";
import { goalOf } from "./rules-form/goal.js";

/** @import {SeatSetup} from "../../lib/storage/store.js" */

useStyles("games/texas42/lobby.css");

/** @type {SeatSetup} */
const FRIEND = { kind: "friend" };
/** From the player at the bottom, clockwise. */
const TRICK = ["6-6", "6-1", "6-4", "6-2"];

/** @type {(level: string) => SeatSetup} */
const cpu = (level) => ({ kind: "cpu", level });
/** @param {string} level That of the opponents. */
const partnerFor = (level) => cpu(partnerLevelAgainst(level));

/** @type {import("../parts.js").Lobby} */
export const lobby = {
  folder: "texas42",
  rules: "texas-42",
  line: "Bid, name trump and take tricks.",
  scene: () => ({
    label: "Two pairs of partners round a trick. The 6-6 takes it, with the partner’s 6-4: 1 + 10 = 11 points",
    tiles: el(
      "div",
      { class: "home-trick" },
      ...TRICK.map((tile) => el("span", {}, tileSvg(tile, { upright: false }))),
      el("div", { class: "home-sum" }, "1 + 10 =", el("b", {}, 11)),
    ),
    sides: [0, 1, 0, 1],
  }),
  levelLabel: "Opponents",
  cpus: (level) => [cpu(level), partnerFor(level), cpu(level)],
  lineUps: (level) => [
    {
      label: "My partner",
      about: "You and your friend play two CPUs.",
      seats: [cpu(level), FRIEND, cpu(level)],
    },
    {
      label: "One opponent",
      about: "You and your friend each have a CPU partner.",
      seats: [FRIEND, partnerFor(level), partnerFor(level)],
    },
    {
      label: "Two or three",
      about: "Send them all one link. Each picks a side.",
      seats: [FRIEND, FRIEND, FRIEND],
    },
  ],
  partnerLevel: PARTNER_LEVEL,
  exercise: { href: "/puzzles/today?game=texas-42", label: "Today’s puzzle" },
  goal: goalOf,
  unit: (score, rules) => (rules.includes("scoring=points") ? "" : `mark${score === 1 ? "" : "s"}`),
};
