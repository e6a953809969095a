// Tells a player who is looking elsewhere that the table is waiting: by the tab's title and icon, a chime and a buzz.
// It uses no timers, because a hidden tab delays them.

import { ROOT } from "../../lib/site.js";
import { playSound } from "../pacing/sound.js";

const ICON = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));

/**
 * What the table wants from this device, or "".
 * @param {import("#api").AnyView} view
 * @param {import("../game.js").Words} words
 * @param {number[]} seats This device's.
 */
export function alertText(view, words, seats) {
  const playing = seats.filter((seat) => !view.seats[seat].stand_in);
  if (!playing.length) return "";
  if (view.turn !== null) return playing.includes(view.turn) ? words.turn(view.turn) : "";
  if (view.phase === "over") return view.rematch && !seats.includes(view.rematch.seat) ? "Rematch?" : "";
  if (view.phase !== "between-hands") return words.question(playing);
  return playing.some((seat) => !view.seats[seat].ready) ? "Next hand?" : "";
}

export class TurnAlert {
  #text = "";

  /** @type {(text: string, game?: string, aloud?: boolean) => void} Text from `alertText`; "" ends the alert. */
  show(text, game = "All Fives", aloud = false) {
    document.title = text ? `● ${text} · ${game}` : game;
    if (text === this.#text) return;
    this.#text = text;
    ICON.href = `${ROOT}static/${text ? "favicon-turn" : "favicon"}.svg`;
    if (!text || !aloud) return;
    playSound("turn");
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
  }
}
