// What the Undo button does. It says what it took back, and asks before it touches another scorer's entry.

import { el } from "../../lib/dom.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { entryInWords } from "./conflicts.js";
import { takeBackCard } from "./evening.js";
import { gameOf } from "./games.js";

/** @import {Scorecard as Card, ScorecardEntry as Entry} from "#api" */
/** @import {CardEditor} from "./card-editor.js" */

/**
 * Null if there is nothing to undo.
 * @type {(editor: CardEditor, card: Card) => {label: string, run: () => void} | null}
 */
export function undoFor(editor, card) {
  const edit = editor.lastEdit;
  const last = card.entries.at(-1);
  if (edit) {
    const run = () => {
      editor.undoEdit();
      toast(`Put back ${entryInWords(card, edit.entry)}.`);
    };
    return { label: `Undo the ${edit.of}`, run };
  }
  if (last) {
    const label = gameOf(card).undoLabel(card, last);
    return { label, run: () => (editor.isOwn(last) ? takeBack(editor, card, last) : askWhich(editor, card, last)) };
  }
  if (!card.earlier.length || card.next) return null;
  const run = () => {
    takeBackCard(card);
    editor.refresh();
  };
  return { label: "Undo Next game", run };
}

/** @type {(editor: CardEditor, card: Card, entry: Entry) => void} */
function takeBack(editor, card, entry) {
  editor.takeBack(entry);
  toast(`Took back ${entryInWords(card, entry)}.`);
}

/** @type {(editor: CardEditor, card: Card, last: Entry) => void} */
function askWhich(editor, card, last) {
  const own = card.entries.findLast((entry) => editor.isOwn(entry));
  /** @type {(whose: string, entry: Entry) => HTMLElement} */
  const choice = (whose, entry) =>
    sheetButton("button", () => takeBack(editor, card, entry), `${whose}: ${entryInWords(card, entry)}`);
  const content = el(
    "div",
    { class: "score-form" },
    el("p", {}, "Another scorer wrote the last entry."),
    own && choice("Take back mine", own),
    choice("Take back theirs", last),
  );
  openSheet({ title: "Undo", content });
}
