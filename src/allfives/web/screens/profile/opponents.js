// The profile's wins and losses against each opponent.

import { GAMES } from "../../games/index.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { askProfile } from "../../net/profile/own.js";
import { ownFace } from "../home/own-face.js";
import { button, dayOf, fill, section } from "./parts.js";

/** @typedef {import("#api").Reply<"GET", "/api/profiles/id/opponents">["opponents"][number]} Opponent */

const SHOWN_AT_FIRST = 5;

/** @param {{kind: string, name: string | null, face?: string | null, bot?: boolean}} who */
export function seatFace({ kind, name, face, bot }) {
  const isProgram = !face && (bot || kind === "cpu" || kind === "bot");
  if (!isProgram) return ownFace(name ? { name, face } : null);
  return el("span", { class: "own-face is-program", "aria-hidden": "true" }, icon("chip"));
}

export function opponentsSection() {
  const body = el("div", { class: "profile-part" });
  const whole = section("Opponents", body);
  whole.hidden = true;
  let isEmpty = false;
  fill(body, async () => {
    const { opponents } = await askProfile("GET", "/opponents");
    isEmpty = !opponents.length;
    const list = el(
      "ul",
      { class: "profile-list", tabindex: -1 },
      ...opponents.slice(0, SHOWN_AT_FIRST).map(opponentRow),
    );
    function showAll() {
      list.append(...opponents.slice(SHOWN_AT_FIRST).map(opponentRow));
      all.remove();
      list.focus({ preventScroll: true });
    }
    const all = button("quiet", showAll, `Show all ${opponents.length}`);
    return [list, opponents.length > SHOWN_AT_FIRST && all];
  }).then(() => (whole.hidden = isEmpty));
  return whole;
}

/** @param {Opponent} opponent */
function opponentRow(opponent) {
  const { name, kind, game, won, lost, last_at: lastAt } = opponent;
  const facts = [kind === "bot" && "Bot", GAMES[game]?.title ?? game, dayOf(lastAt)];
  const bar = el("span", { class: "profile-share", "aria-hidden": "true" });
  bar.style.setProperty("--won", `${(100 * won) / (won + lost || 1)}%`);
  return el(
    "li",
    { class: "profile-row" },
    seatFace(opponent),
    el(
      "span",
      { class: "profile-main" },
      el("b", { class: "profile-names" }, el("bdi", {}, name), " "),
      el("small", {}, facts.filter(Boolean).join(" · "), " "),
    ),
    el("span", { class: "profile-end" }, el("span", {}, el("b", {}, won), " won ", el("b", {}, lost), " lost"), bar),
  );
}
