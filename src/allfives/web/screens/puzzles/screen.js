// The screen at /puzzles/{id}. The theme is a clue, so it is hidden unless the player chose it.

import { urlOf } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { requestUnchecked } from "../../net/api.js";
import { copyButton, shareButton } from "../../net/sharing/send.js";
import { iconButton } from "../../table/buttons.js";
import { gameHere, loadCourse, withTable } from "../learn/courses.js";
import { DIFFICULTIES, listAddress, loadCollection } from "./collection.js";
import { showWhenReady } from "./page.js";
import { noteSolved, solved } from "./progress.js";
import { showSolver } from "./solver.js";

/** @import {Config, Posed, Setting} from "./solver.js" */

const LIST = "Puzzles";
const LINK = "Link to this puzzle";

/** @type {import("../../lib/router.js").Show} */
export function show(root, params, signal) {
  const game = gameHere();
  showWhenReady(root, { href: listAddress(game), label: LIST }, load(game, params.id), ({ puzzle, config }) =>
    showSolver(root, puzzle, config, signal),
  );
}

/** @type {(game: string, name: string) => Promise<{puzzle: Posed, config: Config}>} */
async function load(game, name) {
  const course = await loadCourse(game);
  const [collection, puzzle, { pose }] = await Promise.all([
    loadCollection(game),
    requestUnchecked("GET", `${course.api}/puzzles/${name}`),
    withTable(course, course.puzzles.load()),
  ]);
  return { puzzle, config: { api: course.api, pose, ...settingOf(collection, puzzle.id) } };
}

/** @type {(collection: import("./collection.js").Collection, id: string) => Setting} */
function settingOf(collection, id) {
  const { game, index } = collection;
  const filter = collection.chosenFilter();
  const { theme = "", difficulty = "" } = collection.every.find((each) => each.id === id) ?? {};
  const back = { href: listAddress(game, { ...filter, theme: "" }), label: LIST };
  return {
    back,
    title: id === index.today ? "Today’s puzzle" : "Puzzle",
    detail(answered) {
      const themeName = (answered || filter.theme === theme) && index.themes[theme];
      return [solved(game).has(id) ? "Solved" : DIFFICULTIES[difficulty], themeName].filter(Boolean).join(" · ");
    },
    next() {
      const next = collection.nextUnsolved(filter, id);
      return next ? { href: collection.addressOf(next.id, filter), label: "Next" } : { ...back, label: "Done" };
    },
    onSolved: () => noteSolved(id, game),
    tools: [iconButton("share", LINK, () => openLink(collection.addressOf(id)))],
  };
}

/** @param {string} address */
function openLink(address) {
  const url = urlOf(address);
  const field = el("input", { type: "text", readonly: true, value: url, "aria-label": "Link" });
  const content = el("div", { class: "puzzle-link" }, field, copyButton(field), shareButton(url));
  openSheet({ title: LINK, content });
}
