// All Fives' Game card, with the points to win and pegging.

import { stepper, toggle } from "../../../lib/controls.js";
import { presetCard } from "../../../lib/rules-form/game-card.js";
import { targetNote } from "../card-rules.js";

/** @type {import("../../parts.js").RulesForm["gameCard"]} */
export function gameCard(draft) {
  // Pegged games go to 31, 61 or 121.
  const stops = () => (draft.get("pegging") === "yes" ? { step: 30, offset: 1 } : { step: 50, offset: 0 });
  const target = stepper(draft, "target", { label: "Points to win", min: 5, max: 1000, stops });
  const pegging = toggle(draft, "pegging", "Pegging", "One cribbage hole for each five");
  return presetCard(draft, [target, pegging], () => targetNote(draft.options));
}
