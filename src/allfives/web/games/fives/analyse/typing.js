// Typing or pasting the hand and the table.

import { Unusable, openTyping } from "../../../table/analyse/typing.js";
import { askPosition } from "./checker.js";
import { blank, questionOf, tableOf } from "./entry.js";

/** @import {Entry} from "./entry.js" */

const HELP = "Give the table in an order that could be laid. Where a tile fits twice, say where: 6-3 on 6-6.";

/** @type {(entry: Entry, onRead: (tiles: Pick<Entry, "hand" | "table">) => void) => void} */
export function typeEntry(entry, onRead) {
  const written = questionOf(entry);
  openTyping({
    fields: [
      { name: "hand", label: "Your hand", example: "5-0 4-2 3-2 3-3", value: written.hand },
      { name: "table", label: "The table", example: "6-6, 6-3, 6-2, 3-1", value: written.table, isLong: true },
    ],
    help: HELP,
    async read({ hand, table }, reading) {
      const question = { ...questionOf(blank(entry)), table };
      reading("table");
      await askPosition(question);
      reading("hand");
      const { position, problem } = await askPosition({ ...question, hand });
      const tiles = [...position.hand, ...position.layout.map(({ tile }) => tile)];
      if (new Set(tiles).size < tiles.length) throw new Unusable(problem ?? "");
      return { hand: position.hand, table: tableOf(position) };
    },
    onRead,
  });
}
