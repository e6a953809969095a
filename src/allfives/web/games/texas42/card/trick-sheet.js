// The sheet "Who takes this trick?": the scorer picks trump and the tiles, and it says which one wins and why.

import { button, setEnabled } from "../../../card/parts.js";
import { halfTile, tileGrid } from "../../../card/tile-grid.js";
import { el } from "../../../lib/dom.js";
import { openSheet } from "../../../lib/sheet.js";
import { tileSvg } from "../../../lib/tile.js";
import { capital, isNello, pointsInWords, trumpName } from "../terms.js";
import { tilesInATrick, TRUMPS, whoTakes } from "./tricks.js";

export const TITLE = "Who takes this trick?";
const PLACES = ["Led", "2nd", "3rd", "4th"];
/** The trumps of straight 42 have a button each, and the rest are in a list. */
const WITH_BUTTONS = TRUMPS.indexOf("none") + 1;

export function openTrick() {
  let trump = "";
  /** @type {string[]} */
  let tiles = [];
  const trumps = trumpChoice((name) => {
    trump = name;
    sync();
  });
  const grid = tileGrid(toggle);
  grid.element.setAttribute("aria-label", "Tiles");
  const trick = el("ol", { class: "card42-trick", "aria-label": "The trick" });
  const outcome = el("div", { class: "score-outcome", role: "status" });
  const clear = button("button quiet", clearTiles, "Clear");

  function clearTiles() {
    tiles = [];
    sync();
  }

  /** @param {string} tile */
  function toggle(tile) {
    if (tiles.includes(tile)) tiles = tiles.filter((other) => other !== tile);
    else if (tiles.length < tilesInATrick(trump)) tiles.push(tile);
    sync();
  }

  function sync() {
    const size = tilesInATrick(trump);
    const taker = trump && tiles.length && tiles.length <= size ? whoTakes(trump, tiles) : null;
    trumps.show(trump);
    grid.buttons.forEach((each, tile) => {
      each.setAttribute("aria-pressed", `${tiles.includes(tile)}`);
      setEnabled(each, tiles.includes(tile) || tiles.length < size);
    });
    setEnabled(clear, tiles.length > 0);
    const places = PLACES.slice(0, Math.max(size, tiles.length));
    trick.replaceChildren(...places.map((_, place) => slot(tiles[place], place, place === taker?.place)));
    if (!taker) return outcome.replaceChildren(el("p", {}, prompt(trump, tiles)));
    const points = isNello(trump) || trump === "sevens" ? "" : `: ${pointsInWords(taker.points)}`;
    const verdict = tiles.length < size ? "has it so far" : `takes it${points}`;
    outcome.replaceChildren(el("b", {}, `${tiles[taker.place]} ${verdict}.`), " ", el("p", {}, taker.why));
  }

  sync();
  const cloth = el("div", { class: "score-cloth" }, el("div", {}, trick, clear), outcome);
  const content = el("div", { class: "score-form card42-ask" }, trumps.element, cloth, grid.element);
  openSheet({ title: TITLE, content });
}

/** @type {(trump: string, tiles: string[]) => string} What is still needed for an answer. */
function prompt(trump, tiles) {
  if (!trump) return `Choose trump above${tiles.length ? "" : ", then tap the tiles as they were played"}.`;
  if (!tiles.length) return `${capital(trumpName(trump))}. Tap the tiles as they were played, the lead first.`;
  return "In nello the partner sits out, so a trick has three tiles. Tap one to take it away.";
}

/** @type {(tile: string | undefined, place: number, takes: boolean) => HTMLElement} */
function slot(tile, place, takes) {
  const picture = tile ? tileSvg(tile, { upright: false }) : el("i", {});
  const spoken = el("span", { class: "visually-hidden" }, `: ${tile ?? "none yet"}`);
  return el("li", { class: takes && "takes" }, picture, el("small", {}, PLACES[place], spoken));
}

/** @param {(trump: string) => void} onChoose */
function trumpChoice(onChoose) {
  const buttons = TRUMPS.slice(0, WITH_BUTTONS).map((name) => {
    const face = /\d/.test(name) ? halfTile(name) : capital(trumpName(name));
    const attributes = { type: "button", class: "button", value: name, onclick: () => onChoose(name) };
    return el("button", { ...attributes, "aria-label": `Trump: ${trumpName(name)}` }, face);
  });
  const rest = TRUMPS.slice(WITH_BUTTONS).map((value) => el("option", { value }, capital(trumpName(value))));
  const none = el("option", { value: "" }, "Other…");
  const others = el("select", { class: "field", "aria-label": "Other contracts" }, none, ...rest);
  others.addEventListener("change", () => onChoose(others.value));

  /** @param {string} trump */
  function show(trump) {
    for (const each of buttons) each.setAttribute("aria-pressed", `${each.value === trump}`);
    others.value = TRUMPS.indexOf(trump) < WITH_BUTTONS ? "" : trump;
    others.classList.toggle("is-chosen", others.value !== "");
  }
  const element = el("div", { class: "card42-trumps", role: "group", "aria-label": "Trump" }, ...buttons, others);
  return { element, show };
}
