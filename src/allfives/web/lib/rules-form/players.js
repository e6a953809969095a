// The controls for how many play, and whether as partners.

import { radios, toggle } from "../controls.js";

/** @import {Control} from "../controls.js" */
/** @import {RulesDraft} from "./draft.js" */

/** @type {(draft: RulesDraft) => Control} */
export function playerCount(draft) {
  /** @type {[string, string][]} */
  const answers = draft.sizes.map((players) => [`${players}`, `${players}`]);
  return radios(
    { name: "players", legend: "Number of players", look: "segmented", answers },
    () => `${draft.players}`,
    (players) => draft.resize(Number(players)),
  );
}

/** @type {(draft: RulesDraft, hint: string) => Control} */
export function partnerships(draft, hint) {
  const control = toggle(draft, "teams", "Partnerships", hint);
  function sync() {
    control.sync();
    control.element.hidden = !draft.canPair && !draft.hasTeams;
  }
  return { element: control.element, sync };
}
