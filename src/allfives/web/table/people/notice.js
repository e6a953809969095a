// One line that tells a player what is holding things up, with a button for what they can do about it.

import { el } from "../../lib/dom.js";
import { Slot } from "../../lib/slot.js";
import { loadOrSay } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";

/** @typedef {{label: string, run: () => void}} Choice */
/** @typedef {{text: string, action?: Choice | null, other?: Choice, isStanding?: boolean}} Notice
 *   One that `isStanding` is there all game, and is read out only once. */

/** With more letters than this, the text takes room from the button. */
const LONG_TEXT = 55;

export class NoticeLine {
  #slot;
  #text = el("span");
  /** @type {Notice | null} */
  #notice = null;

  /** @param {string} className */
  constructor(className) {
    this.#slot = new Slot(className);
    this.element = this.#slot.element;
  }

  /** @param {Notice | null} notice The button stays while only the text changes, so a countdown costs no tap. */
  show(notice) {
    this.#notice = notice;
    /** @param {"action" | "other"} which */
    const button = (which) => {
      const [label, onclick] = [notice?.[which]?.label, () => this.#notice?.[which]?.run()];
      return label && el("button", { type: "button", class: "button", onclick }, label);
    };
    if (this.#text.textContent !== notice?.text) this.#text.textContent = notice?.text ?? "";
    this.#text.classList.toggle("long", (notice?.text.length ?? 0) > LONG_TEXT);
    this.#slot.show([notice !== null, notice?.isStanding, notice?.action?.label, notice?.other?.label], () =>
      notice ? el("p", { class: notice.isStanding && "standing-line" }, this.#text, button("action"), button("other")) : "",
    );
  }
}

/** @param {Promise<unknown>} sent If it fails, a toast says why. */
export const report = (sent) => sent.catch((error) => toast(reasonFor(error)));

/** @param {(sheets: typeof import("./seat-sheets.js")) => unknown} open Their code is loaded only when needed. */
export async function withSeatSheets(open) {
  const sheets = await loadOrSay(import("./seat-sheets.js"));
  if (sheets && !document.querySelector("dialog[open]")) open(sheets);
}
