// The sheet that tells a scorer which taps were held back or overruled, and lets them decide on each.

import { button } from "../../card/parts.js";
import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { allNotices, getCard, removeNotice } from "./storage.js";

/** @param {import("./card-editor.js").CardEditor} editor */
export function openNotices(editor) {
  const content = el("div", { class: "score-form" });

  /** @type {(notices: typeof editor.notices, change?: import("./storage.js").Change) => void} */
  function decide(notices, change) {
    // Another tab may have decided already.
    const isOpen = allNotices().some(({ op }) => op === notices[0].op);
    notices.forEach(removeNotice);
    if (change && isOpen) editor.apply(change, notices[0].id);
    else editor.refresh();
    if (!editor.notices.length) return content.closest("dialog")?.close();
    draw();
    content.querySelector("button")?.focus();
  }

  /** @param {(typeof editor.notices)[0]} notice */
  function section(notice) {
    const game = notice.id === editor.id ? null : getCard(notice.id);
    return el(
      "div",
      { class: "score-notice", role: "group", "aria-label": notice.title },
      el("h3", {}, notice.title, game && el("small", {}, ` in game ${game.earlier.length + 1}`)),
      el("p", {}, notice.words),
      button("button primary", () => decide([notice]), "Leave it as it is"),
      ...notice.offers.map(({ label, change }) => button("button", () => decide([notice], change), label)),
    );
  }

  function draw() {
    const { notices } = editor;
    const label = `Leave ${notices.length > 2 ? `all ${notices.length}` : "both"} as they are`;
    const all = notices.length > 1 ? [button("button", () => decide(notices), label)] : [];
    content.replaceChildren(...all, ...notices.map(section));
  }

  draw();
  openSheet({ title: "Check the card", content });
}
