// What the games' links to a position share. One is read even after a messaging app has cut it short or added to it.

import { both } from "../words.js";

/** @typedef {"edit" | "answer" | "try"} Show With "try", the answer is hidden until a play has been picked. */

export const ANALYSE = "/analyse";

/**
 * @param {Record<string, string | number | false | undefined>} parts Any that is empty is left out.
 * @param {Show} show It comes last, so a link without it has been cut short. A blank position has it too, since the
 *   bare address opens at the chosen game.
 */
export function writeLink(parts, show) {
  const query = Object.entries(parts).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return `${ANALYSE}?${[...query, `show=${show}`].join("&")}`;
}

/** @param {string} rules In notation. */
export const rulesInLink = (rules) => rules.replaceAll(" ", ",").replaceAll("=", ":");

export class LinkReader {
  /** @type {string[]} */
  #unread = [];
  #query;
  #parts;

  /**
   * @param {string} address Or only its query.
   * @param {Record<string, string>} parts What each part is called when it cannot be read.
   */
  constructor(address, parts = {}) {
    this.#query = new URLSearchParams(address.replace(/^[^?]*\??/, "").replace(/&amp;/g, "&").toLowerCase());
    this.#parts = parts;
  }

  /** In notation, or "" if the link has none. */
  get rules() {
    return (this.#query.get("rules") ?? "").replace(/[, ]+/g, " ").replaceAll(":", "=").trim();
  }

  /** @type {<T>(name: string, read: (item: string) => T | null, length?: number) => T[]} Up to the first bad item. */
  list(name, read, length) {
    const items = (this.#query.get(name) ?? "").split(",").map((item) => item.trim()).filter(Boolean).map(read);
    const bad = items.indexOf(null);
    const good = /** @type {any[]} */ (bad < 0 ? items : items.slice(0, bad));
    const isWhole = bad < 0 && (!this.#query.has(name) || (length ?? good.length) === good.length);
    if (!isWhole) this.reject(name);
    return good.slice(0, length);
  }

  /** @param {string} name Of a part that cannot be read. */
  reject(name) {
    this.#unread.push(this.#parts[name]);
  }

  /** @returns {{show: Show, damage: string}} Call it once every part has been read. */
  finish() {
    // Whatever follows the word was added on the way, such as a sentence's full stop.
    const show = /** @type {Show | undefined} */ (/^(edit|answer|try)/.exec(this.#query.get("show") ?? "")?.[0]);
    const names = Object.keys(this.#parts);
    const isCut = !show && [...this.#query.keys()].some((key) => names.some((name) => name.startsWith(key)));
    const fault = isCut
      ? "seems to be cut short, so part of the position may be missing"
      : this.#unread.length && `is damaged: ${both.format(this.#unread)} could not be read in full`;
    const damage = fault ? `This link ${fault}. Check it, or ask for the link again.` : "";
    return { show: (!damage && show) || "edit", damage };
  }
}

/** @type {(a: string, b: string) => string} */
export const tileName = (a, b) => (a < b ? `${b}-${a}` : `${a}-${b}`);

/** @param {string} item */
export const readNumber = (item) => (/^\d{1,4}$/.test(item) ? Number(item) : null);
