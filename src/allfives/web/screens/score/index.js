// Both of the scorecard's screens as one module. Once it and a card's game have loaded, an open page needs no more
// files, which matters over plain HTTP, where no service worker has kept them.

import { keepSending } from "./outbox.js";
import { showCard } from "./screen.js";
import { showStart } from "./start.js";

keepSending();

/** @type {import("../../lib/router.js").Show} */
export function show(root, { id }, signal) {
  if (id) showCard(root, id, signal);
  else showStart(root, signal);
}
