// Typing or pasting the hand and the bids, and any trump and tiles played.

import { askPosition } from "../../../table/analyse/ask.js";
import { Unusable, openTyping } from "../../../table/analyse/typing.js";
import { SEATS } from "../moment.js";
import { blank, questionOf } from "./entry.js";

/** @import {Texas42Described as Checked} from "#api" */
/** @import {Entry} from "./entry.js" */

const HELP = "After all four bids, you can also give the trump, and every tile played up to your turn.";

/** @type {(entry: Entry, onRead: (read: Omit<Entry, "rules" | "scores">) => void) => void} */
export function typeEntry(entry, onRead) {
  const written = questionOf(entry);
  const fields = [
    { name: "hand", label: "Your hand", example: "6-6 6-5 6-3 6-1 5-5 3-2 1-0", value: written.hand },
    { name: "bids", label: "The bids so far", example: "pass, 31", value: written.bids },
    { name: "trump", label: "Trump, if named", example: "sixes", value: written.trump },
    { name: "played", label: "Tiles played, if any", example: "6-6, 6-0, 6-4, 6-2", value: written.played },
  ];

  /** @type {(texts: Record<string, string>, reading: (name: string) => void) => Promise<Checked>} */
  async function check(texts, reading) {
    const question = questionOf(blank(entry));
    for (const { name } of fields.filter((field) => texts[field.name].trim())) {
      reading(name);
      await askPosition({ ...question, [name]: texts[name] });
    }
    return /** @type {Promise<Checked>} */ (askPosition({ ...question, ...texts }));
  }

  openTyping({
    fields,
    help: HELP,
    async read(texts, reading) {
      const { hand, bids, trump, played, problem, part } = await check(texts, reading);
      // An unfinished position can be edited further, but not one that no taps could have entered.
      const isRepeated = [hand, played].some((tiles) => new Set(tiles).size < tiles.length);
      const isOutOfOrder = trump ? bids.length !== SEATS : bids.length > SEATS || played.length > 0;
      if (isRepeated || isOutOfOrder || part === "bids" || part === "trump") {
        reading(part ?? "hand");
        throw new Unusable(problem ?? "");
      }
      return { hand, bids: bids.map((bid) => bid.replace("bid ", "")), trump: trump ?? "", played };
    },
    onRead,
  });
}
