// The sheet in which a position is typed or pasted. The host reads the text, as the command line does.

import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { reasonFor } from "../../net/api.js";

/** @typedef {{name: string, label: string, example: string, value: string, isLong?: boolean}} Field */
/** @typedef {Record<string, string>} Texts By the fields' names. */

export const TYPE_IT = "Type or paste";

/** Why the text of a field cannot be used, though the host could read it. */
export class Unusable extends Error {}

/** @type {{over: string, texts: Texts} | null} Unused text, and the position it was typed over. */
let unused = null;

/**
 * @template T
 * @param {object} typing
 * @param {Field[]} typing.fields
 * @param {string} typing.help
 * @param {(texts: Texts, reading: (name: string) => void) => Promise<T>} typing.read It calls `reading` before each
 *   step that can fail, so that a refusal is shown at its field.
 * @param {(read: T) => void} typing.onRead
 */
export function openTyping({ fields, help, read, onRead }) {
  const over = JSON.stringify(fields);
  const inputs = new Map(fields.map((field) => [field.name, inputFor(field, unused?.over === over ? unused.texts : {})]));
  const texts = () => Object.fromEntries([...inputs].map(([name, { value }]) => [name, value]));
  const problem = el("p", { class: "name-problem", role: "alert" });
  const submit = el("button", { class: "button primary" }, "Use these tiles");
  const labels = fields.map(({ name, label }) => el("label", {}, label, inputs.get(name)));
  const form = el("form", { class: "analyse-sheet", onsubmit }, ...labels, problem, el("p", { class: "aside" }, help), submit);
  form.addEventListener("input", () => (unused = { over, texts: texts() }));
  const sheet = openSheet({ title: TYPE_IT, content: form });
  inputs.get(fields[0].name)?.focus();

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.hasAttribute("aria-disabled")) return;
    submit.setAttribute("aria-disabled", "true");
    problem.textContent = "";
    let field = fields[0].name;
    try {
      const found = await read(texts(), (name) => (field = name));
      if (sheet.isConnected) {
        unused = null;
        sheet.close();
        onRead(found);
      }
    } catch (error) {
      for (const [name, input] of inputs) input.setAttribute("aria-invalid", String(name === field));
      inputs.get(field)?.closest("label")?.after(problem);
      problem.textContent = error instanceof Unusable ? error.message : reasonFor(error);
      inputs.get(field)?.focus();
    }
    submit.removeAttribute("aria-disabled");
  }
}

/** @type {(field: Field, typed: Texts) => HTMLInputElement | HTMLTextAreaElement} */
function inputFor({ name, example, value, isLong }, typed) {
  const plain = { class: "field", placeholder: example, spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const text = typed[name] ?? value;
  return isLong ? el("textarea", { ...plain, rows: 3 }, text) : el("input", { ...plain, value: text });
}
