// The sheets that open from the table's bar: the rules in force, and the settings.

import { el } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { largeSwitch } from "../lib/large.js";
import { settingSwitch } from "../lib/setting-switch.js";
import { openSheet, sheetButton } from "../lib/sheet.js";
import { getSettings, saveSettings } from "../lib/storage/store.js";
import { ratingLine } from "./people/rating-words.js";
import { resignButton } from "./people/resign.js";

/** @import {Switch} from "../lib/setting-switch.js" */

const AIDS_COST = "This game is rated. With any of these on, it is not, and nor is the next.";
const SPEEDS = /** @type {const} */ (["slow", "normal", "fast"]);

/** @param {import("#api").AnyView} view */
function openRules(view) {
  const rules = view.rules_in_words.map((rule) => el("li", {}, rule));
  const content = el("ul", { class: "rules-in-force" }, ...rules);
  openSheet({ title: `${view.title} rules`, content });
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("./people/presence.js").Presence} presence
 * @param {() => void} onChange
 */
export function openSettings({ shown, config, felt }, presence, onChange) {
  const game = shown && config.gameOf(shown.frame.view.rules).settings(shown.frame.view);
  const coached = Boolean(shown?.state.live?.coached);
  const speeds = SPEEDS.map((speed) => {
    const onchange = () => {
      saveSettings({ speed });
      onChange();
    };
    const radio = el("input", { type: "radio", name: "speed", checked: getSettings().speed === speed, onchange });
    return el("label", {}, radio, el("span", {}, speed[0].toUpperCase() + speed.slice(1)));
  });
  /** @type {Switch[]} */
  const switches = [
    ["sound", "Sound"],
    ["chime", "Chime and buzz on my turn"],
    ...(game?.switches ?? []),
  ];
  const aids = coached ? (game?.aids ?? []) : [];
  const moves = felt?.arranger ? "Shift and an arrow move it in your hand" : "Escape puts it back";
  const keys = `Keys: ${["arrows pick a tile", "Enter plays it", moves, game?.keys].filter(Boolean).join(", ")}.`;
  const help = coached && " H gives a hint, and U takes a play back.";
  const view = shown?.frame.view;
  const rules = view && sheetButton("button", () => openRules(view), icon("book"), `${view.title} rules`);
  const content = el(
    "div",
    { class: "table-settings" },
    el("div", { class: "answers" }, rules, resignButton(presence)),
    largeSwitch(),
    el("div", { class: "setting" }, "Speed", el("fieldset", { class: "segmented", "aria-label": "Speed" }, ...speeds)),
    ...switches.map(([key, label]) => settingSwitch(key, label, onChange)),
    coached && el("h3", {}, "Against the CPU, show me"),
    coached && ratingLine(presence.rating, ({ rated }) => (rated && view?.winner === null ? AIDS_COST : "")),
    ...aids.map(([key, label]) => settingSwitch(key, label, onChange)),
    el("p", { class: "keys" }, keys, help),
  );
  openSheet({ title: "Rules and settings", content });
}
