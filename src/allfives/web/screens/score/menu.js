// A scorecard's Menu sheet: the evening's games, names, export, deleting and the rules.

import { getChoices } from "../../card/choices.js";
import { sideName } from "../../card/parts.js";
import { pluralize } from "../../card/words.js";
import { el } from "../../lib/dom.js";
import { isLocal } from "../../lib/local-ids.js";
import { navigate } from "../../lib/router.js";
import { closeSheet, openSheet, sheetButton } from "../../lib/sheet.js";
import { reasonFor } from "../../net/api.js";
import { download, fileLink } from "../../net/download.js";
import { currentCard } from "./current.js";
import { deleteEvening, removeFromDevice, renameSides } from "./evening.js";
import { gameOf } from "./games.js";
import { pathOf } from "./outbox.js";

/** @import {Scorecard as Card} from "#api" */
/** @import {CardEditor} from "./card-editor.js" */

const CANNOT_EXPORT = "Exporting needs a connection. The card is safe on this device.";

/** @type {(editor: CardEditor, card: Card, faceAcross: (across: boolean) => void) => void} */
export function openMenu(editor, card, faceAcross) {
  const across = el("input", { type: "checkbox", class: "switch", checked: getChoices().across });
  across.addEventListener("change", () => faceAcross(across.checked));
  const tally = card.sides.map((name, side) => el("li", {}, sideName(side, name), " ", el("b", {}, card.tally[side])));
  const problem = el("p", { class: "score-fault", role: "alert" });
  const progress = el("p", { class: "score-hint score-progress", role: "status" });
  const csv = { id: card.id, path: `${pathOf(card.id)}/evening/csv`, label: ["Export CSV"] };
  const save = () => download(csv.path, "scorecard.csv");

  /** The server makes the file, so the export is refused while taps are unsent. */
  function exportServed() {
    const { trouble, waiting } = editor;
    problem.textContent = trouble ? CANNOT_EXPORT : waiting.length ? "Still sending. Try again in a moment." : "";
    if (!problem.textContent) save().catch(() => (problem.textContent = CANNOT_EXPORT));
  }

  /** The worker makes the file, once it has started and has every tap. */
  async function exportLocal() {
    if (progress.textContent) return;
    [problem.textContent, progress.textContent] = ["", "Making the file…"];
    try {
      await editor.flush();
      await save();
    } catch (error) {
      problem.textContent = `Can’t export it now. ${reasonFor(error)}`;
    } finally {
      progress.textContent = "";
    }
  }

  const note = gameOf(card).rulesNote?.(card);
  const content = el(
    "div",
    { class: "score-form" },
    el("h3", {}, "Games won this evening"),
    el("ul", { class: "score-tally" }, ...tally),
    otherGames(card),
    el(
      "div",
      { class: "score-pair" },
      editor.token && sheetButton("button", () => openNames(editor, card), "Names"),
      fileLink(csv, isLocal(card.id) ? exportLocal : exportServed),
      el("a", { class: "button", href: "/score" }, "New card"),
      sheetButton("button score-remove", () => openDelete(editor, card), "Delete"),
    ),
    progress,
    problem,
    el("label", { class: "score-switch" }, "Face both sides of the table", across),
    el("h3", {}, "Rules"),
    note && el("p", { class: "score-hint" }, note),
    el("ul", { class: "score-rules" }, ...card.rules_in_words.map((rule) => el("li", {}, rule))),
  );
  openSheet({ title: card.title, content });
}

/** @param {Card} card Links to the evening's earlier games, and to the live one. */
function otherGames({ earlier, next }) {
  const links = earlier.map((id, place) => {
    const scores = currentCard(id)?.scores.join(" – ");
    return el("a", { href: `/score/${id}?earlier` }, `Game ${place + 1} `, scores && el("span", {}, scores));
  });
  if (next) links.push(el("a", { href: `/score/${next}` }, "The live game"));
  return links.length > 0 && el("nav", { class: "score-games", "aria-label": "This evening’s games" }, ...links);
}

/** @type {(editor: CardEditor, card: Card) => void} */
function openNames(editor, card) {
  const names = gameOf(card).namesForm(card);
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    closeSheet(event);
    renameSides(card, names.sides());
    editor.refresh();
  }
  const content = el(
    "form",
    { class: "score-form", onsubmit },
    names.element,
    el("p", { class: "score-hint" }, "They change on all of this evening’s games."),
    el("button", { class: "button primary" }, "Save"),
  );
  openSheet({ title: "Names", content });
}

/** @type {(editor: CardEditor, card: Card) => void} */
function openDelete({ token, waiting }, card) {
  /** @type {(remove: (card: Card) => void, label: string, words: string) => HTMLElement[]} */
  function choice(remove, label, words) {
    const then = () => {
      remove(card);
      navigate("/score", { replace: true });
    };
    return [sheetButton("button score-remove", then, label), el("p", { class: "score-hint" }, words)];
  }
  const unsent = waiting.length ? ` ${pluralize(waiting.length, "change")} not yet sent will be lost.` : "";
  const choices = isLocal(card.id)
    ? [choice(token ? deleteEvening : removeFromDevice, "Delete from this device", "This can’t be undone.")]
    : [
        choice(removeFromDevice, "Remove from this device", `Others who have its link keep it.${unsent}`),
        token ? choice(deleteEvening, "Delete for everyone", "Its links stop working. This can’t be undone.") : [],
      ];
  const content = el(
    "div",
    { class: "score-form" },
    (card.earlier.length > 0 || card.next) && el("p", {}, "This takes all of the evening’s games with it."),
    ...choices.flat(),
  );
  openSheet({ title: "Delete the card?", content });
}
