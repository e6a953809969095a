// New table's Players card: how many seats, who has each, and partnerships.

import { group } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { checkName } from "../../lib/name-check.js";
import { serverLink } from "../../lib/named-server.js";
import { partnerships, playerCount } from "../../lib/rules-form/players.js";
import { SITE } from "../../lib/site.js";
import { defaultName } from "../../net/start-game.js";

/** @import {Control} from "../../lib/controls.js" */
/** @import {TableDraft as Draft} from "./draft.js" */

const FRIEND = "friend";

/** @type {(draft: Draft) => Control} */
export function seatsControl(draft) {
  const { rules } = draft;
  const rows = Array.from({ length: Math.max(...rules.sizes) }, (_, seat) => seatRow(draft, seat));
  const hasChoice = rules.sizes.length > 1;
  const size = hasChoice ? [playerCount(rules)] : [];
  const parts = hasChoice || !rules.hasTeams
    ? [partnerships(rules, "Seats 1 and 3 against 2 and 4"), ...rows]
    : [0, 1].map((side) => partnership(draft, side, rows));
  const friends = serverLink("Play friends on their own phones at");
  const element = el(
    "section",
    { class: "setup-card" },
    el("div", { class: "field-row" }, el("h2", {}, "Players"), size[0]?.element),
    ...parts.map((part) => part.element),
    friends && el("p", { class: "hint setup-elsewhere" }, friends),
  );
  return group(element, [...size, ...parts]);
}

/** @type {(draft: Draft, side: number, rows: Control[]) => Control} For a game that is always played in pairs. */
function partnership(draft, side, rows) {
  const legend = el("p", { id: `side-${side}` });
  const pair = [rows[side], rows[side + 2]];
  // WebKit gives a fieldset too much height here.
  const named = { role: "group", "aria-labelledby": legend.id };
  const element = el("div", { class: "setup-side", ...named }, legend, ...pair.map((row) => row.element));

  function sync() {
    const here = draft.seats.flatMap(({ kind }, seat) => (kind === "person" ? seat : []));
    const forOne = here[0] % 2 === side ? "You and your partner" : "Your opponents";
    legend.textContent = here.length === 1 ? forOne : `Seats ${side + 1} and ${side + 3} are partners`;
  }
  return group(element, [...pair, { element, sync }]);
}

/** @type {(draft: Draft, seat: number) => Control} */
function seatRow(draft, seat) {
  const person = el("option", { value: "" });
  const friend = !SITE.standalone && el("option", { value: FRIEND }, "Friend by link");
  const levels = draft.levels.map(({ name }) => el("option", { value: name }, `CPU · ${name}`));
  const field = { class: "field", oninput: choose };
  const who = el("select", { ...field, "aria-label": `Seat ${seat + 1}` }, person, friend, ...levels);
  const name = el("input", { ...field, "aria-label": `Name for seat ${seat + 1}`, autocomplete: "off" });
  const about = el("p", { class: "hint" });
  const badge = el("span", { class: "setup-badge", "aria-hidden": "true" }, seat + 1);
  const element = el("div", { class: "setup-seat" }, badge, who, name, about, checkName(name));

  function choose() {
    if (who.value === FRIEND) draft.setSeat(seat, { kind: "friend" });
    else draft.setSeat(seat, who.value ? { kind: "cpu", level: who.value } : { kind: "person", name: name.value });
  }

  function sync() {
    const player = draft.seats[seat];
    element.hidden = !player;
    // A name that is not in use must not keep the form from being sent.
    name.disabled = player?.kind !== "person";
    if (!player) return;
    const first = draft.seats.findIndex((each) => each.kind === "person");
    const label = first < 0 || first === seat ? "Me" : "On this device";
    if (person.text !== label) person.text = label;
    badge.dataset.side = String(draft.rules.hasTeams ? seat % 2 : seat);
    name.hidden = player.kind !== "person";
    about.hidden = !name.hidden;
    who.value = player.kind === "cpu" ? player.level : player.kind === "friend" ? FRIEND : "";
    if (player.kind === "cpu") {
      about.textContent = draft.levels.find((level) => level.name === player.level)?.summary ?? "";
    } else if (player.kind === "friend") {
      about.textContent = "Plays on their own phone.";
    } else {
      if (name.value !== player.name) {
        name.value = player.name;
        name.dispatchEvent(new Event("change"));
      }
      name.placeholder = first === seat ? "Your name" : defaultName(draft.seats, seat);
    }
  }
  return { element, sync };
}
