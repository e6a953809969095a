// Shows in the tab's title and on the app's badge how many games are waiting for the player.

import { here } from "../../lib/address.js";
import { getGame } from "../../lib/storage/store.js";
import { isUnlisted } from "../../lib/storage/unlisted.js";
import { callsOnTurn } from "../home/status.js";

const MARK = /^● Your turn( in \d+ games)? · /;

let count = 0;

/** @param {string} id A game on a shared device, or one that was removed from Home, is not announced. */
export function isAnnounced(id) {
  const game = getGame(id);
  return game ? callsOnTurn(game) : !isUnlisted(id);
}

/** @param {string[]} waiting The tables' ids. */
export function showTurns(waiting) {
  count = waiting.filter(isAnnounced).length;
  // Only an installed app has a badge, and an iPhone shows it only if notifications are allowed.
  (count ? navigator.setAppBadge?.(count) : navigator.clearAppBadge?.())?.catch(() => {});
  markTitle();
}

function markTitle() {
  // A table's own title says whose turn it is there.
  if (here().pathname.startsWith("/t/")) return;
  const mark = count ? `● Your turn${count > 1 ? ` in ${count} games` : ""} · ` : "";
  const title = mark + document.title.replace(MARK, "");
  if (title !== document.title) document.title = title;
}

// Each screen sets a title of its own.
new MutationObserver(markTitle).observe(/** @type {Node} */ (document.querySelector("title")), { childList: true });
