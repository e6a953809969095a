// The warning before a game first becomes practice.

import { el } from "../../lib/dom.js";
import { closeSheet, openSheet, sheetButton } from "../../lib/sheet.js";

/** @type {(noun: string, isRated: boolean, takeBack: () => void) => void} `takeBack` is called if the player agrees. */
export function warnOfPractice(noun, isRated, takeBack) {
  const cost = `It won’t count in your record of wins.${isRated ? " Nor will it be rated." : ""}`;
  openSheet({
    title: `Take your ${noun} back?`,
    content: el(
      "div",
      { class: "practice-warning" },
      el("p", {}, `This game will become practice, for good. ${cost}`),
      el("button", { class: "button", type: "button", onclick: closeSheet }, `Keep my ${noun}`),
      sheetButton("button primary", takeBack, "Take it back"),
    ),
  });
}
