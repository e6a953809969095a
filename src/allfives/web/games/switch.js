// The buttons that choose between the games, for the top of a screen on the felt.

import { el } from "../lib/dom.js";
import { useStyles } from "../lib/styles.js";
import { saveChosenGame } from "./chosen.js";
import { GAMES } from "./index.js";

useStyles("games/switch.css");

/**
 * Keep the element on the screen when the game changes, so that it keeps the focus.
 * @param {string} shown The game that is marked at first.
 * @param {(game: string) => void} onChange Called once the choice is stored.
 */
export function gameSwitch(shown, onChange) {
  const buttons = Object.entries(GAMES).map(([game, { title }]) =>
    el("button", { type: "button", value: game, onclick: () => choose(game) }, title),
  );
  const mark = () => buttons.forEach((button) => button.setAttribute("aria-pressed", `${button.value === shown}`));

  /** @param {string} game */
  function choose(game) {
    saveChosenGame(game);
    if (game === shown) return;
    shown = game;
    mark();
    onChange(game);
  }
  mark();
  return el("div", { class: "game-switch", role: "group", "aria-label": "Which game" }, ...buttons);
}
