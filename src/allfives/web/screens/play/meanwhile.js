// The line at a table against the CPU which says that a place is being kept at a listed one.

import { getChosenGame } from "../../games/chosen.js";
import { el } from "../../lib/dom.js";
import { NoticeLine } from "../../table/people/notice.js";
import { getPlace } from "./lobby.js";
import { companyInWords, seekerFor } from "./seeker.js";

/** @type {(id: string, tray: HTMLElement, signal: AbortSignal) => void} After a reload it takes up the search again. */
export function showSearch(id, tray, signal) {
  if (signal.aborted) return;
  const seeker = seekerFor(getPlace()?.game ?? getChosenGame());
  seeker.playMeanwhile(id);
  const line = new NoticeLine("notices");
  function show() {
    const { view, isOver, isTurnedAway } = seeker;
    if (isOver) return line.show(null);
    const again = { label: "Look again", run: () => seeker.lookAgain() };
    if (isTurnedAway) return line.show({ text: "Your place was given away.", action: again });
    const stop = { label: "Stop", run: () => seeker.stopAndSay() };
    line.show({ text: companyInWords(view) || "Still looking for someone.", action: stop });
  }
  tray.prepend(el("div", { "aria-live": "polite" }, line.element));
  seeker.addEventListener("change", show, { signal });
  show();
}
