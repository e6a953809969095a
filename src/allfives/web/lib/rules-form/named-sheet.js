// The "Your house rules" sheet: it saves the rules in the form under a name, and renames or deletes saved ones.

import { el } from "../dom.js";
import { icon } from "../icons.js";
import { checkName } from "../name-check.js";
import { cleanName } from "../names.js";
import { guardLastTap } from "../second-tap.js";
import { openSheet } from "../sheet.js";
import { findNamedRules, listNamedRules, removeNamedRules, saveNamedRules } from "../storage/named-rules.js";
import { toast } from "../toast.js";

/** @import {Kept} from "../storage/named-rules.js" */
/** @import {RuleBook} from "./draft.js" */

const NOT_SAVED = "Not saved: this browser’s storage is full or blocked. Remove an old game on Home, then try again.";

/** @type {(named: Parameters<typeof saveNamedRules>[0]) => string} Returns why they were not saved, or "". */
function trySaving(named) {
  try {
    saveNamedRules(named);
    return "";
  } catch {
    return NOT_SAVED;
  }
}

/** @type {(book: RuleBook, rules: string, players: number) => string} */
function gistOf(book, rules, players) {
  const inForce = book.rulesInForce(rules, players);
  return typeof inForce === "string" ? "These rules need a newer allfives." : book.gistOf(inForce);
}

/** @type {(draft: import("./draft.js").RulesDraft, onChange: () => void) => void} */
export function openNamedRules({ book, rules, players, inForce }, onChange) {
  const { game } = book;
  const refusal = typeof inForce === "string" && `These rules can’t be saved. ${inForce}`;
  const saving = nameForm({ game, label: "Name for these rules", value: "", canReplace: true }, (name) => {
    const problem = trySaving({ name, rules, players, game });
    if (problem) return problem;
    dialog.close();
    toast(`Saved “${name}”.`);
    return "";
  });
  const content = el(
    "div",
    { class: "rules-form named-sheet" },
    refusal ? el("p", { class: "setup-refusal" }, refusal) : el("p", { class: "hint" }, gistOf(book, rules, players)),
    !refusal && saving.form,
    savedList(book, saving.offer),
  );
  const dialog = openSheet({ title: "Your house rules", content, onClose: onChange });
  if (!refusal && !listNamedRules(game).length) saving.input.focus();
}

/**
 * @param {{game: string, label: string, value: string, canReplace?: boolean, id?: string}} field `id` is of the rules
 *   being renamed.
 * @param {(name: string) => string} save Returns a problem to show, or "".
 */
function nameForm({ game, label, value, canReplace = false, id }, save) {
  const input = el("input", { class: "field", value, placeholder: label, "aria-label": label, autocomplete: "off" });
  const submit = el("button", { class: "button primary" }, "Save");
  const clash = el("p", { class: "hint", role: "status" });
  const problem = el("p", { class: "setup-refusal", role: "alert" });
  const other = () => [findNamedRules(input.value, game)].find((found) => found?.id !== id);

  function oninput() {
    const replaced = canReplace && other();
    submit.textContent = replaced ? "Replace" : "Save";
    clash.textContent = replaced ? `These take the place of the rules saved as “${replaced.name}”.` : "";
    problem.textContent = "";
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const name = cleanName(input.value);
    if (!name) problem.textContent = "Type a name, such as “Friday night”.";
    else if (other() && !canReplace) problem.textContent = `You already have rules named “${other()?.name}”.`;
    else problem.textContent = save(name);
    if (problem.textContent) input.focus();
  }

  /** @param {string} name */
  function offer(name) {
    input.value = name;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    submit.focus();
  }
  const form = el("form", { class: "name-form", oninput, onsubmit }, input, submit, checkName(input), clash, problem);
  return { form, input, offer };
}

/** @type {(book: RuleBook, onOverwrite: (name: string) => void) => HTMLElement} */
function savedList(book, onOverwrite) {
  const { game } = book;
  const list = el("ul", { class: "saved-rules" });
  const news = el("p", { role: "status" });
  const undo = el("button", { type: "button", class: "button", onclick: restore, hidden: true }, "Undo");
  /** @type {Kept | null} */
  let deleted = null;

  /** @param {string} [focusId] The rules whose first button gets the focus. */
  function draw(focusId) {
    const kept = listNamedRules(game);
    list.replaceChildren(...kept.map(row));
    list.children[kept.findIndex(({ id }) => id === focusId)]?.querySelector("button")?.focus();
    guardLastTap();
  }

  function restore() {
    if (!deleted) return;
    const isTaken = findNamedRules(deleted.name, game);
    const problem = isTaken ? `Other rules are now named “${deleted.name}”.` : trySaving(deleted);
    news.textContent = problem;
    undo.hidden = !problem;
    draw(deleted.id);
  }

  /** @param {Kept} kept */
  function row(kept) {
    const { id, name, rules, players } = kept;
    /** @type {(verb: string, onclick: () => void, face?: Node) => HTMLElement} */
    const button = (verb, onclick, face) =>
      el("button", { type: "button", class: "button quiet", "aria-label": `${verb} ${name}`, onclick }, face ?? verb);

    function rename() {
      const { form, input } = nameForm({ game, label: `New name for ${name}`, value: name, id }, (newName) => {
        const problem = trySaving({ ...kept, name: newName });
        if (!problem) draw(id);
        return problem;
      });
      actions.replaceWith(form);
      input.focus();
      input.select();
      guardLastTap();
    }

    function remove() {
      removeNamedRules(id);
      deleted = kept;
      news.textContent = `Deleted “${name}”.`;
      undo.hidden = false;
      draw();
      undo.focus();
    }
    const actions = el(
      "div",
      { class: "saved-actions" },
      button("Rename", rename),
      button("Overwrite", () => onOverwrite(name)),
      button("Delete", remove, icon("trash")),
    );
    const gist = el("p", { class: "hint" }, gistOf(book, rules, players));
    return el("li", {}, el("b", {}, el("bdi", {}, name)), gist, actions);
  }

  draw();
  return el("div", {}, el("div", { class: "saved-news" }, news, undo), list);
}
