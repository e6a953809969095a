// The notice that takes the place of a screen whose data or code could not be loaded.

import { pathHere } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { reasonFor } from "../../net/api.js";

const NOT_STORED = "This needs a connection. It isn’t stored on this device yet.";

/** @param {unknown} error A TypeError if code could not be fetched. */
export function loadFailure(error) {
  const lacksCode = error instanceof TypeError;
  const again = el("a", { class: "button primary", href: pathHere() }, "Try again");
  // A browser retries a module that failed only in a new page.
  again.addEventListener("click", (event) => {
    if (!lacksCode) return;
    event.preventDefault();
    location.reload();
  });
  const reason = lacksCode ? NOT_STORED : reasonFor(error);
  return el("div", { class: "notice" }, el("h1", {}, "Can’t open this"), el("p", {}, reason), again);
}
