// The line at a table against the CPU which says that a place is being kept at a listed one.

import { getChosenGame } from "../../games/chosen.js";
import { el } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";
import { NoticeLine } from "../../table/people/notice.js";
import { getPlace } from "./lobby.js";
import { peopleAt, seekerFor } from "./seeker.js";

/** @type {(id: string, tray: HTMLElement, signal: AbortSignal) => void} After a reload it takes up the search again. */
export function showSearch(id, tray, signal) {
  if (signal.aborted) return;
  const seeker = seekerFor(getPlace()?.game ?? getChosenGame());
  seeker.playMeanwhile(id);
  const line = new NoticeLine("notices");
  function stop() {
    seeker.stop();
    toast("You are no longer waiting for a game.");
  }
  function show() {
    const { view, isOver, isTurnedAway } = seeker;
    if (isOver) return line.show(null);
    const again = { label: "Look again", run: () => seeker.lookAgain() };
    if (isTurnedAway) return line.show({ text: "Your place was given away.", action: again });
    const people = view ? peopleAt(view) : 0;
    const text = people > 1 ? `${people} of ${view?.seats.length} players are here.` : "Still looking for someone.";
    line.show({ text, action: { label: "Stop", run: stop } });
  }
  tray.prepend(el("div", { "aria-live": "polite" }, line.element));
  seeker.addEventListener("change", show, { signal });
  show();
}
