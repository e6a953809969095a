// Elements that the screens under Learn share: the way into a first game, and the notice of a failure.

import { pathHere } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { reasonFor } from "../../net/api.js";
import { playNowButton } from "../home/play-now.js";

useStyles("table/study/answers.css", "screens/learn/learn.css");

const NOT_STORED = "This needs a connection. It isn’t stored on this device yet.";

/** @param {import("../../table/study/course.js").Course} course */
export const firstGameButton = ({ game }) => playNowButton(() => "easy", toast, game);

/** @param {unknown} error To explain, in place of a screen whose data or code could not be loaded. */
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
