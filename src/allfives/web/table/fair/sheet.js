// The "Check the shuffle" sheet: the result of each check, and what they prove together.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { openSheet } from "../../lib/sheet.js";
import { getEvidence } from "../../lib/storage/shuffle-evidence.js";
import { loadOrSay, useStyles } from "../../lib/styles.js";
import { requestText } from "../../net/api.js";
import { fetchHands } from "../score-sheet/sheet.js";
import { beganFromPosition, verify } from "./verify.js";

/** @import {AnyHand, AnyView} from "#api" */

useStyles("table/fair/sheet.css");

const MARKS = /** @type {const} */ ({ Passed: "check", Unknown: "minus", Failed: "close" });

/** @type {(view: AnyView, game: import("../game.js").Game<any>) => Promise<void>} For a game that is over. */
export async function openCheck(view, game) {
  const kept = getEvidence(view.id);
  const [record, hands, loaded] = await Promise.all([
    requestText(`/api/tables/${view.id}/record`),
    fetchHands(view.id),
    loadOrSay(game.loadDeals()),
  ]);
  if (!loaded) return;
  const findings = verify(view, loaded.deals, record, kept, hands);
  const failed = findings.some(({ ok }) => ok === false);
  const [verdict, meaning] = conclusion(view, failed, findings.every(({ ok }) => ok), hands);
  const rows = findings.map(({ ok, words }) => {
    const name = ok ? "Passed" : ok === null ? "Unknown" : "Failed";
    const mark = el("span", { role: "img", "aria-label": name }, icon(MARKS[name]));
    return el("li", { class: name.toLowerCase() }, mark, words);
  });
  const numbers = Object.entries({
    "Seal (commitment)": kept?.commitment ?? view.commitment,
    Secret: view.secret,
    "Randomness (entropy)": view.entropy,
  }).flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]);
  const content = el(
    "div",
    { class: failed ? "fairness failed" : "fairness" },
    el("h3", {}, verdict),
    el("p", {}, meaning),
    el("ul", {}, ...rows),
    el("details", {}, el("summary", {}, "The numbers"), el("dl", {}, ...numbers)),
  );
  openSheet({ title: "Check the shuffle", content });
}

/** @type {(view: AnyView, failed: boolean, proved: boolean, hands: AnyHand[]) => string[]} A heading, and a line. */
function conclusion({ id, seats }, failed, proved, hands) {
  if (failed) {
    const owner = `whoever runs this ${isLocal(id) ? "site" : "server"}`;
    return ["The check failed", `These deals cannot be trusted. Download the record, and show it to ${owner}.`];
  }
  if (beganFromPosition(hands))
    return ["Nothing wrong was found", "But this practice game began from a position, not a shuffle."];
  if (!proved) return ["Nothing wrong was found", "But this device alone cannot prove that nobody picked the deals."];
  if (getEvidence(id)?.replays)
    return ["The same deals", "This practice game was shuffled just as the game that it replays."];
  if (isLocal(id))
    return [
      "The deals were fair",
      "The dealer is a program in the browser. It sealed its secret before your seat added randomness of its own. " +
        "Those fixed every tile, so it could not pick or change any.",
    ];
  const others = seats.filter((seat) => seat.kind === "person").length > 1;
  return [
    "The deals were fair",
    "The server sealed its secret before your device added randomness of its own. Those fixed every tile, so the " +
      `server could not pick or change any${others ? ", unless a player who sat down after you helped it" : ""}.`,
  ];
}
