// The plays of a position, best first.

import { tileSvg } from "../../../lib/tile.js";
import { rankedOptions } from "../../../table/analyse/ranking.js";
import { readPlay } from "../plays.js";
import { inPoints } from "../scoring.js";

/** @import {Option} from "#api" */

/**
 * @param {Option[]} options
 * @param {import("#api").Options} rules
 * @param {Option | null} picked
 * @param {(option: Option) => void} onShow
 */
export function ranking(options, rules, picked, onShow, showsFirst = true) {
  /** @param {Option} option */
  function describe({ play, points }) {
    const { tile, on } = readPlay(play);
    const note = points > 0 && `scores ${inPoints(rules, points)}`;
    return { picture: tileSvg(tile, { upright: false }), name: on ? play : `Lead ${tile}`, note };
  }
  return rankedOptions({ options, describe, picked, onShow, showsFirst }).element;
}
