// A face away from a table: the chosen picture, an initial, or a figure for someone with no name.

import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { nameForOwner } from "../../net/start-game.js";
import { figure, initials, withFace } from "../../table/seats/face.js";

useStyles("screens/home/own-face.css");

/** @param {{name: string, face?: string | null} | null} who */
export function ownFace(who) {
  const disc = el("span", { class: "own-face", "aria-hidden": "true" });
  if (!who || nameForOwner(who.name) === "You") disc.append(figure());
  else disc.dataset.initials = initials(who.name, []);
  return withFace(disc, who?.face);
}
