// Home's picture: four people round a table, with a game's tiles on it.

import { el, svg } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";

/** @param {import("../../games/parts.js").Scene} scene */
export function picture({ label, tiles, sides }) {
  const backs = () => el("span", { class: "home-backs" }, tileSvg(null), tileSvg(null), tileSvg(null));
  const players = sides.map((side, seat) =>
    el("span", { class: "home-player", "data-seat": seat, "data-side": side }, face(), backs()),
  );
  return el("div", { class: "home-art", role: "img", "aria-label": label }, tiles, ...players);
}

function face() {
  const bust = [svg("circle", { cx: 12, cy: 9.5, r: 4.2 }), svg("ellipse", { cx: 12, cy: 22.5, rx: 8.2, ry: 7.3 })];
  return svg("svg", { class: "home-face", viewBox: "0 0 24 24" }, ...bust);
}
