// The bids, trumps or tiles of a position, best first. Of a long list, only the few that matter are in view at first.

import { el } from "../../../lib/dom.js";
import { percent } from "../../../lib/percent.js";
import { useStyles } from "../../../lib/styles.js";
import { tileSvg } from "../../../lib/tile.js";
import { rankedOptions } from "../../../table/analyse/ranking.js";
import { quietButton } from "../../../table/buttons.js";
import { fewThatMatter } from "../few-moves.js";
import { isTile, moveName } from "../moves.js";
import { trumpOf } from "../terms.js";
import { suitPicture } from "../tiles.js";

/** @import {Option} from "#api" */

useStyles("games/texas42/analyse/ranking.css");

/**
 * @param {Option[]} options
 * @param {import("#api").Options} rules
 * @param {Option | null} picked
 * @param {((option: Option) => void) | null} onShow
 */
export function ranking(options, rules, picked, onShow, showsFirst = true) {
  const [{ play: first }] = options;
  const kind = isTile(first) ? "tiles" : first.startsWith("trump") ? "trumps" : "bids";

  /** @param {Option} option */
  function describe({ play, same = [], wins_hand }) {
    const suit = kind === "trumps" && suitPicture(trumpOf(play));
    const picture = kind === "tiles" ? tileSvg(play, { upright: false }) : suit || el("span", { class: "no-picture" });
    const note = wins_hand !== undefined && `wins the hand ${percent(wins_hand)}`;
    return { picture, name: [moveName(play, rules), ...same].join(" or "), note };
  }

  const { element, rows } = rankedOptions({ options, describe, picked, onShow, showsFirst });
  element.dataset.of = kind;
  const few = fewThatMatter(options, picked ? [picked.play] : []);
  const rest = rows.filter((_, at) => !few.includes(options[at]));
  const all = quietButton("", () => showRest(rest[0].hidden === true));

  /** @param {boolean} isShown */
  function showRest(isShown) {
    for (const row of rest) row.hidden = !isShown;
    all.textContent = isShown ? `Fewer ${kind}` : `All ${options.length} ${kind}`;
  }

  showRest(false);
  if (rest.length) element.append(all);
  return element;
}
