// The screen at /analyse: the editor for a position, or the answer to the position in the address.

import { getChosenGame } from "../../games/chosen.js";
import { gameNameOf, loadGame, loadPart } from "../../games/index.js";
import { pathHere, replaceAddress } from "../../lib/address.js";
import { navigate } from "../../lib/router.js";
import { guardLastTap } from "../../lib/second-tap.js";
import { DEFAULT_GAME } from "../../lib/storage/store.js";
import { askPosition, isRefusal } from "../../table/analyse/ask.js";
import { Edits } from "../../table/analyse/edits.js";
import { ANALYSE, LinkReader } from "../../table/analyse/link.js";
import { HOME } from "../../table/buttons.js";
import { showWhenReady } from "../puzzles/page.js";
import { Answer } from "./answer.js";

/** @import {Show} from "../../lib/router.js" */

/** The answer that was last opened from the editor, which is therefore one step back in the browser's history. */
let fromEditor = "";

/** @returns {Promise<{show: Show}>} The screen for the game of the link's rules, or with no link for the chosen game. */
export async function load() {
  const game = pathHere() === ANALYSE ? getChosenGame() : (gameNameOf(new LinkReader(pathHere()).rules) ?? DEFAULT_GAME);
  const [analyst] = await Promise.all([loadPart(game, "analyst"), loadGame(game)]);
  return { show: (root, _, signal) => showFor(root, analyst, signal) };
}

/** @type {(root: HTMLElement, analyst: import("../../games/parts.js").Parts["analyst"], signal: AbortSignal) => void} */
function showFor(root, analyst, signal) {
  const { links } = analyst;
  const { entry, show, damage } = links.readLink(pathHere());

  /** @type {(start: unknown, options: {damage?: string, asksAnswer?: boolean}) => void} */
  function edit(start, options) {
    const onDone = (/** @type {unknown} */ done) => navigate((fromEditor = links.linkTo(done, "answer")));
    const editor = analyst.editor(new Edits(links, start), onDone, signal);
    root.append(editor.element);
    editor.start(options);
  }

  if (pathHere() === ANALYSE) {
    // A new position keeps the rules that this tab last used.
    const fresh = analyst.blank(Edits.latest(links));
    replaceAddress(links.linkTo(fresh, "edit"));
    return edit(fresh, {});
  }
  if (show === "edit") return edit(entry, { damage });

  const asking = askPosition(analyst.questionOf(entry));
  const checking = asking.catch((error) => (isRefusal(error) ? null : Promise.reject(error)));
  showWhenReady(root, HOME, checking, (checked) => {
    if (!checked?.position || checked.problem) return edit(entry, { asksAnswer: true });
    const answer = new Answer(analyst, entry, checked.position, show === "try", signal);
    root.append(answer.table.element);
    if (fromEditor === pathHere()) answer.table.element.querySelector(".bar a")?.addEventListener("click", goBack);
    answer.start();
    guardLastTap();
  });
}

/** @param {Event} event */
function goBack(event) {
  event.preventDefault();
  history.back();
}
