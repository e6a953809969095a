// Names and numbers as any game's scorecard words them.

import { isLocal } from "../lib/local-ids.js";
import { cleanName, LONGEST_NAME, nameKey } from "../lib/names.js";

/** @import {Scorecard as Card} from "#api" */
/** @typedef {{side: number, name: string, mark?: string}} Who A side, or one of its partners. */

const LONGEST_SHOWN = 20;

/**
 * Names as the server will keep them: none blank, and no two alike.
 * @param {string[]} typed The form has checked them.
 * @param {boolean} areTeams
 */
export function cleanNames(typed, areTeams) {
  const taken = new Set();
  return typed.map((text, side) => {
    const name = cleanName(text) || `${areTeams ? "Team" : "Player"} ${side + 1}`;
    const stem = [...name].slice(0, LONGEST_NAME - " (2)".length).join("").trimEnd();
    let unique = name;
    for (let number = 2; taken.has(nameKey(unique)); number++) unique = `${stem} (${number})`;
    taken.add(nameKey(unique));
    return unique;
  });
}

/** @param {string} name A long one is cut and given an ellipsis, to leave room for the rest of a sentence. */
export function shorten(name) {
  const letters = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment) : [...name];
  if (letters.length <= LONGEST_SHOWN) return name;
  const number = name.match(/ \(\d\)$/)?.[0] ?? "";
  const start = letters.slice(0, LONGEST_SHOWN - 2 - number.length).join("");
  return `${start.trimEnd()}…${number}`;
}

/** @type {(name: string, names: string[]) => string} A first name that another has too becomes its initial. */
export function tellApart(name, names) {
  const [, first, rest] = name.match(/^(\p{L}{6,}) (\p{L}.*)$/u) ?? [];
  const isShared = names.some((other) => other !== name && other.startsWith(`${first} `));
  return first && isShared ? `${[...first][0]}. ${rest}` : name;
}

/** @type {(count: number, thing: string) => string} */
export const pluralize = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {Card} card */
export const titleOf = (card) => `${card.title} to ${card.options.target}`;

/** @param {Card} card The hand being played, from 1. */
export const handNumber = (card) => card.entries.filter((entry) => entry.ends_hand).length + 1;

/** @param {string} text Full-width digits are read too. Returns NaN unless it is a whole number. */
export function wholeNumber(text) {
  const plain = text.normalize("NFKC").trim();
  return /^\d+$/.test(plain) ? Number(plain) : NaN;
}

/**
 * The words that depend on whether a side is a partnership.
 * @param {(card: Card) => boolean} hasTeams
 * @param {(team: string) => string[]} split Cuts a name such as "Ann & Cy" into its players' names.
 */
export function sideWords(hasTeams, split) {
  /** @type {(card: Card, side: number) => string[] | null} Both names, if the side's has two. */
  function partners(card, side) {
    const names = split(card.sides[side]);
    return hasTeams(card) && names.length === 2 && names.every(Boolean) ? names : null;
  }

  /** @type {(card: Card, side: number, plural: string) => string} */
  const verb = (card, side, plural) => (partners(card, side) ? plural : `${plural}s`);

  /** @type {(card: Card, side: number) => string} */
  const victory = (card, side) => `${card.sides[side]} ${verb(card, side, "win")}`;

  /** @type {(card: Card, side: number) => string} Shortens each partner's name by itself, so that both show. */
  function shortSideName(card, side) {
    const name = card.sides[side];
    return partners(card, side)?.reduce((text, own) => text.replace(own, () => shorten(own)), name) ?? shorten(name);
  }

  /** @type {(card: Card) => {name: string, mark: string}[]} The mark tells apart partners who share one name. */
  function seats(card) {
    if (!hasTeams(card)) return card.sides.map((name) => ({ name, mark: "" }));
    return [0, 1].flatMap((partner) =>
      card.sides.map((name, side) => {
        const own = partners(card, side)?.[partner];
        return own ? { name: own, mark: "" } : { name, mark: partner ? " (B)" : " (A)" };
      }),
    );
  }
  return { verb, victory, shortSideName, seats };
}

/** @param {Card} card What this browser does with it if it has no pen. */
export const withoutPen = ({ id }) => (isLocal(id) ? "Read only" : "Following");
