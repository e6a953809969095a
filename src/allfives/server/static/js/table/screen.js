// The screen at /t/{id}.

import { reasonFor } from "../api.js";
import { el } from "../dom.js";
import { getGame } from "../store.js";
import { toast } from "../toast.js";
import { Table } from "./table.js";

/**
 * @param {HTMLElement} root
 * @param {{id: string}} params
 * @returns {() => void}
 */
export function show(root, { id }) {
  /** @type {Table | null} */
  let table = null;

  const leave = () => {
    table?.leave();
    table = null;
  };

  /** @param {import("../store.js").Game | null} game */
  const sit = (game) => {
    table = new Table(id, game, (error) => {
      leave();
      if (error.status === 401 && game) {
        toast("This browser no longer has a seat here, so you are watching.");
        return sit(null);
      }
      const [title, words] =
        error.status === 404
          ? ["No such table", "The link is wrong, or the game is no longer on this server."]
          : ["Can’t open this table", reasonFor(error)];
      const home = el("a", { class: "button primary", href: "/" }, "Home");
      root.replaceChildren(el("div", { class: "notice" }, el("h1", {}, title), el("p", {}, words), home));
    });
    root.replaceChildren(table.element);
  };

  sit(getGame(id));
  return leave;
}
