// The screen at /puzzles: a game's puzzle of the day, and the rest by theme, difficulty and the game's own filter.

import { getChosenGame } from "../../games/chosen.js";
import { gameSwitch } from "../../games/switch.js";
import { hrefOf, replaceAddress } from "../../lib/address.js";
import { radios } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { LEARN } from "../../table/buttons.js";
import { gameHere, hubOf } from "../learn/courses.js";
import { DIFFICULTIES, listAddress, loadCollection } from "./collection.js";
import { cardPage, showWhenReady } from "./page.js";
import { solved } from "./progress.js";

/** @import {Collection, Filter} from "./collection.js" */

/** @param {HTMLElement} root */
export function show(root) {
  const first = gameHere(getChosenGame());
  const games = gameSwitch(first, (game) => {
    replaceAddress("/puzzles");
    showGame(game);
  });
  const body = el("div", { class: "puzzle-list" });
  const page = root.appendChild(cardPage("Puzzles", LEARN, games, body));
  showGame(first);

  /** @param {string} game */
  function showGame(game) {
    page.querySelector("a")?.setAttribute("href", hrefOf(hubOf({ game })));
    body.replaceChildren();
    showWhenReady(body, LEARN, loadCollection(game), (collection) => body.append(...list(collection)));
  }
}

/** @type {(collection: Collection) => HTMLElement[]} */
function list(collection) {
  const { index, plan } = collection;
  /** @type {Filter} */
  const filter = { ...collection.chosenFilter(), theme: "" };
  const themes = el("ul", { class: "card-rows" });
  const showThemes = () => {
    const titles = Object.entries({ "": "Any theme", ...index.themes });
    themes.replaceChildren(...titles.flatMap(([theme, title]) => themeRow(collection, title, { ...filter, theme }) ?? []));
  };
  /** @type {(choice: import("../../table/study/course.js").PuzzleFilter) => HTMLElement} */
  const picker = ({ name, legend, labels }) => {
    /** @type {import("../../lib/controls.js").Answer[]} */
    const answers = [["", "Any"], ...Object.entries(labels)];
    const choose = (/** @type {string} */ value) => {
      filter[name] = value;
      replaceAddress(listAddress(collection.game, filter));
      showThemes();
    };
    const { element, sync } = radios({ name, legend, look: "segmented", answers }, () => filter[name], choose);
    sync();
    return el("div", { class: "puzzle-filter" }, el("span", { "aria-hidden": "true" }, legend), element);
  };
  showThemes();
  const done = solved(collection.game).has(index.today);
  const today = el(
    "a",
    { class: done ? "button" : "button primary", href: collection.addressOf("today") },
    icon(done ? "check" : "play"),
    done ? "Today’s puzzle: solved" : "Today’s puzzle",
  );
  const pickers = [{ name: "difficulty", legend: "Difficulty", labels: DIFFICULTIES }, plan.filter].map(picker);
  return [today, el("p", { class: "cards-lead" }, plan.about), el("section", { class: "card" }, ...pickers, themes)];
}

/** @type {(collection: Collection, title: string, filter: Filter) => HTMLElement | null} */
function themeRow(collection, title, filter) {
  const [first] = collection.matching(filter);
  if (!first) return null;
  const { done, of } = collection.tally(filter);
  const href = collection.addressOf((collection.nextUnsolved(filter) ?? first).id, filter);
  const count = el("small", {}, `${done} of ${of}`, el("span", { class: "visually-hidden" }, " solved"));
  const bar = el("span", { class: "solved-bar" });
  bar.style.setProperty("--share", String(done / of));
  return el("li", {}, el("a", { href }, el("b", {}, title), " ", count, icon("back"), bar));
}
