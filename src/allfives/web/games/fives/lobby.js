// All Fives before its table. games/parts.js describes each member.

import { el } from "../../lib/dom.js";
import { SITE } from "../../lib/site.js";
import { tileSvg } from "../../lib/tile.js";

/** @type {import("../parts.js").Lobby} */
export const lobby = {
  folder: "fives",
  rules: "all-fives",
  line: SITE.standalone ? "Dominoes, with or without a signal." : "Dominoes with friends, near or far.",
  scene: () => ({
    label: "Four people round three dominoes whose ends make 12 + 3 = 15",
    tiles: el(
      "div",
      { class: "home-tiles" },
      el("span", { class: "upright" }, tileSvg("6-6", { upright: true })),
      el("span", {}, tileSvg("6-4", { upright: false })),
      el("span", {}, tileSvg("4-3", { upright: false })),
      el("div", { class: "home-sum" }, "12 + 3 =", el("b", {}, 15)),
    ),
    sides: [0, 1, 2, 3],
  }),
  levelLabel: "CPU level",
  cpus: (level) => [{ kind: "cpu", level }],
  lineUps: () => [{ label: "An opponent", about: "Your friend plays against you.", seats: [{ kind: "friend" }] }],
  exercise: { href: "/puzzles/today", label: "Today’s puzzle" },
  goal: ({ target }) => `to ${target}`,
  unit: () => "",
};
