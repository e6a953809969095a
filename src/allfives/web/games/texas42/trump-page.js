// The choice of trump. Each suit shows the tiles in the hand that it would make trumps.

import { el } from "../../lib/dom.js";
import { tileSvg } from "../../lib/tile.js";
import { both } from "../../table/words.js";
import { caption } from "./choices.js";
import { DOUBLES_NEEDED, SEVENS } from "./contract-words.js";
import { capital, doublesRule, hasTrumps, isTrump, trumpKind, trumpName, trumpOf } from "./terms.js";

/** @import {Offer, Page} from "./choices.js" */

/** @type {Record<string, {gist: string, rules: string}>} The choices that make no suit trump. */
const KINDS = {
  "follow me": { gist: "no trump", rules: "There is no trump: the highest tile of the suit called takes each trick." },
  nello: { gist: "lose every trick", rules: "Your partner sits out. You lead, and must lose every trick." },
  sevens: { gist: "nearest to 7 pips", rules: `${SEVENS} Your side needs every trick.` },
};
const FOR_PARTNER = "Name trump and lead. You need every trick";
const DOUBLES = "A double can be the highest or lowest of its suit, or doubles can be a suit of their own.";

/** @type {Page} */
export function trumpPage(offer) {
  const { legal, page, moment } = offer;
  const trumps = legal.map(trumpOf);
  const formsOf = (/** @type {string} */ kind) => trumps.filter((trump) => trumpKind(trump) === kind);
  if (page) return formsPage(offer, formsOf(page));
  const [followMe, ...others] = Object.keys(KINDS).map((kind) => kindButton(offer, kind, formsOf(kind)));
  const suits = trumps.filter(hasTrumps).map((trump) => suitButton(offer, trump));
  const kind = moment.contract?.kind;
  const [did, doubles] = kind === "plunge" ? ["plunged", DOUBLES_NEEDED.plunge] : ["splashed", DOUBLES_NEEDED.splash];
  const forPartner = `Your partner ${did}, on ${doubles} doubles or more.`;
  return {
    question: kind === "bid" ? "You won the bid. Name trump" : `${forPartner} ${FOR_PARTNER}`,
    parts: [
      el("div", { class: "suits" }, ...suits, followMe),
      others.some(Boolean) && el("div", { class: "choice-row" }, ...others),
    ],
  };
}

/** @type {(offer: Offer, trump: string) => HTMLElement} */
function suitButton({ words, button }, trump) {
  const [name, held] = [trumpName(trump), (words.view.hand ?? []).filter((tile) => isTrump(tile, trump))];
  // The suit's own half is on top, and the tiles are in order of rank.
  const faces = held.map((tile) => (tile[0] === trump || trump === "doubles" ? tile : `${tile[2]}-${tile[0]}`));
  faces.sort((a, b) => Number(b[0] === b[2]) - Number(a[0] === a[2]) || b.localeCompare(a));
  const picture = el("span", { class: "would-trump" }, ...faces.map((face) => tileSvg(face)));
  const element = button(`trump ${trump}`, `Trump: ${name}`, "suit", el("b", {}, capital(name)), picture);
  element.title = held.length ? `You hold ${both.format(held)}` : "You hold none";
  element.dataset.tiles = held.join(" ");
  return element;
}

/** @type {(offer: Offer, kind: string, forms: string[]) => HTMLElement | null} */
function kindButton({ button, opener }, kind, forms) {
  if (!forms.length) return null;
  const content = [el("b", {}, capital(kind)), caption(KINDS[kind].gist)];
  const name = `Trump: ${kind}`;
  const element = forms.length > 1 ? opener(kind, name, ...content) : button(`trump ${forms[0]}`, name, "", ...content);
  element.title = KINDS[kind].rules;
  return element;
}

/** @type {(offer: Offer, forms: string[]) => ReturnType<Page>} Asks what doubles do, in follow me or nello. */
function formsPage({ page, button }, forms) {
  const buttons = forms.map((trump) => {
    const rank = doublesRule(trump).replace(/^doubles (their )?/, "");
    const content = [caption("Doubles"), el("b", {}, rank)];
    return button(`trump ${trump}`, `Trump: ${page}, ${doublesRule(trump)}`, "", ...content);
  });
  const rules = `${KINDS[page].rules} ${DOUBLES}`;
  const parts = [el("p", { class: "explained" }, rules), el("div", { class: "choice-row" }, ...buttons)];
  return { question: `${capital(page)}: what are doubles?`, parts };
}
