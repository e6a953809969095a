// The card that lists the other tables at which people are waiting.

import { el } from "../../lib/dom.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { holdsSeat } from "../../lib/storage/store.js";
import { reasonFor, request } from "../../net/api.js";
import { paceName } from "../../table/people/pace.js";
import { withFace } from "../../table/seats/face.js";
import { lettersOf } from "../../table/seats/name-tag.js";
import { both } from "../../table/words.js";
import { ASK_EVERY_MS } from "./seeker.js";

/** @typedef {import("#api").Reply<"GET", "/api/lobby">["tables"][number]} Listed */

export class OtherTables {
  #list = el("ul");
  #none = el("p", { hidden: true }, "Nobody else is waiting just now.");
  element = el("section", { class: "room-card play-others" }, el("h2", {}, "Other tables"), this.#list, this.#none);
  #seeker;
  #onFetched;
  /** @type {Listed[] | null} */
  #tables = null;
  /** By table. A row keeps its place while others come, so that a tap does not land on the wrong one. */
  #rows = /** @type {Map<string, {key: string, row: HTMLElement}>} */ (new Map());

  /**
   * @param {import("./seeker.js").Seeker} seeker
   * @param {() => void} onFetched It is to call `show`.
   * @param {AbortSignal} signal
   */
  constructor(seeker, onFetched, signal) {
    this.#onFetched = onFetched;
    this.#seeker = seeker;
    const timer = setInterval(() => document.hidden || this.#fetch(), ASK_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    this.#fetch();
  }

  /** A failure is not shown: the search reports a lost connection itself. */
  async #fetch() {
    const reply = await request("GET", "/api/lobby").catch((error) => void reasonFor(error));
    this.#tables = reply?.tables ?? this.#tables;
    this.#onFetched();
  }

  get count() {
    return this.#rows.size;
  }

  show() {
    const { place, isTurnedAway } = this.#seeker;
    // Until a seat is had, one of them may be about to become this player's own.
    if (!this.#tables || !(place || isTurnedAway)) return;
    const tables = this.#tables.filter(({ id }) => id !== place?.id);
    for (const [id, { row }] of this.#rows) {
      if (tables.some((table) => table.id === id)) continue;
      row.remove();
      this.#rows.delete(id);
      guardLastTap();
    }
    for (const table of tables) {
      const [key, before] = [JSON.stringify(table), this.#rows.get(table.id)];
      if (before?.key === key) continue;
      const row = this.#row(table);
      if (before) before.row.replaceWith(row);
      else this.#list.append(row);
      this.#rows.set(table.id, { key, row });
    }
    this.#list.hidden = !tables.length;
    this.#none.hidden = tables.length > 0;
  }

  /** @param {Listed} table One with other rules, or a slow one, is first looked at in its waiting room. */
  #row(table) {
    const people = table.seats.filter(({ kind }) => kind === "person");
    const names = both.format(people.map(({ name, bot }) => (bot ? `${name} (Bot)` : `${name}`))) || "An empty table";
    const initials = lettersOf(people[0]?.name ?? "")[0]?.toLocaleUpperCase();
    const disc = el("span", { class: "player-face", "data-side": 0, "data-initials": initials, "aria-hidden": "true" });
    const rules = `${table.title}${table.rules.includes("=") ? ", house rules" : ""}`;
    const facts = [rules, paceName(table), `${table.open} of ${table.seats.length} seats open`];
    const about = el("span", {}, el("bdi", {}, names), " ", el("small", {}, facts.join(" · ")));
    const onclick = (/** @type {Event} */ event) => {
      if (table.rules !== this.#seeker.view?.rules || table.pace === "slow" || holdsSeat(table.id)) return;
      event.preventDefault();
      this.#seeker.moveTo(table.id);
    };
    const join = el("a", { class: "button", href: `/t/${table.id}`, "aria-label": `Join ${names}`, onclick }, "Join");
    return el("li", {}, withFace(disc, people[0]?.face), about, join);
  }
}
