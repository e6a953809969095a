// Takes named house rules in from a saved file. Different rules of one game with the same name are both kept.

import { LONGEST_NAME, nameKey } from "../../../lib/names.js";
import { isNamedRules } from "../../../lib/storage/named-rules-shape.js";
import { partsOf, read, write } from "./contents.js";

/** @type {(ours: import("./contents.js").Contents, key: string, theirs: unknown) => import("./merge.js").Fate} */
export function takeNamedRules(ours, key, theirs) {
  if (!isNamedRules(theirs)) return "lacking";
  // A key always stands for the same rules, so they can differ only in their name, and ours stays.
  if (isNamedRules(read(ours, key))) return "same";
  const keys = [...ours.values.keys()].filter((each) => partsOf(each).kind === "house-rules");
  const kept = keys.map((each) => read(ours, each)).filter((each) => isNamedRules(each) && each.game === theirs.game);
  const named = (/** @type {string} */ name) => kept.find((each) => nameKey(each.name) === nameKey(name));

  let { name } = theirs;
  for (let number = 2, other; (other = named(name)); number++) {
    if (other.rules === theirs.rules && other.players === theirs.players) return "same";
    const ending = ` (${number})`;
    name = [...theirs.name].slice(0, LONGEST_NAME - ending.length).join("") + ending;
  }
  if (!write(ours, key, { ...theirs, name })) return "same";
  return name === theirs.name ? "added" : "copied";
}
