// The "People" sheet: phrases to say, who is here, the link for watching, and what can be done with one's own seat.
// A local table has only who is here, and their names.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { settingSwitch } from "../../lib/setting-switch.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { loadOrSay } from "../../lib/styles.js";
import { STATUS_LABELS } from "../seats/seats.js";
import { withSeatSheets } from "./notice.js";
import { PHRASES } from "./presence.js";

/** @import {Presence} from "./presence.js" */
/** @import {SeatWords} from "../words.js" */

/** @type {(words: SeatWords, presence: Presence) => void} */
export function openPeople(words, presence) {
  const [{ view }, { device, requests, search }] = [words, presence];
  const names = /** @type {import("#api").NewPhrase["phrase"][]} */ (Object.keys(PHRASES));
  const phrases = names.map((phrase) => sheetButton("button", () => presence.say(phrase), PHRASES[phrase]));
  const about = "Whoever opens it sees the table, and no hand.";
  const watch = () => openLink({ title: "Link to watch", path: `/t/${view.id}?watch`, about });
  const answers = requests.open.map((asked) =>
    sheetButton("button", () => requests.answer(asked), icon("people"), requests.inWords(asked)),
  );
  const isServed = !isLocal(view.id);
  const content = el(
    "div",
    { class: "people" },
    presence.canTalk && el("div", { class: "phrases", role: "group", "aria-label": "Say" }, ...phrases),
    el(
      "ul",
      {},
      ...view.seats.map((_, seat) => personRow(words, presence, seat)),
      view.spectators > 0 && el("li", {}, `${view.spectators} watching`),
    ),
    presence.hasFriends && settingSwitch("phrases", "Show phrases"),
    ...answers,
    isServed && sheetButton("button", watch, icon("eye"), "Link to watch"),
    ...device.seats.flatMap((seat) => ownSeatButtons(words, presence, seat)),
    isServed && !device.seats.length && sheetButton("button", () => search.recover(), icon("undo"), "Get my seat back"),
  );
  openSheet({ title: "People", content });
}

/** @type {(words: SeatWords, presence: Presence, seat: number) => HTMLElement} */
function personRow(words, presence, seat) {
  const { level, host, handed_back: handedBack, stand_in_plays: plays } = words.view.seats[seat];
  const status = presence.statuses[seat];
  const facts = [
    host && !isLocal(words.view.id) && "Host",
    status ? STATUS_LABELS[status] : level ? `CPU, ${level}` : "On this device",
    handedBack > 0 && "Seat handed back",
    plays > 0 && `${words.moves(plays)} by a stand-in`,
  ];
  return el("li", {}, el("bdi", {}, words.who(seat)), " ", el("small", {}, facts.filter(Boolean).join(" · ")));
}

/** @type {(words: SeatWords, presence: Presence, seat: number) => (HTMLElement | false)[]} */
function ownSeatButtons(words, { device, hasFriends, exits }, seat) {
  const [{ view }, token, isMe] = [words, device.token(seat), seat === words.me];
  const whose = isMe ? "my" : `${words.name(seat)}’s`;
  const title = `Move ${whose} seat to another device`;
  const move = () => withSeatSheets((sheets) => sheets.openMove(view, title, token, exits.onReopen));
  const rename = () => withSeatSheets((sheets) => sheets.openRename(view, seat, token, isMe));
  const leave = () => withSeatSheets((sheets) => sheets.openLeave(view, token));
  const isOn = view.phase !== "over";
  if (isLocal(view.id)) return [isOn && sheetButton("button", rename, icon("people"), `Change ${whose} name`)];
  const canLeave = isOn && (hasFriends || device.shared) && !view.seats[seat].stand_in;
  return [
    sheetButton("button", move, icon("phone"), title),
    isOn && isMe && sheetButton("button", rename, icon("people"), "Change my name"),
    canLeave && sheetButton("button", leave, icon("chip"), isMe ? "Leave seat" : `Leave ${whose} seat`),
  ];
}

/** @param {Parameters<typeof import("../../net/sharing/link.js").openLink>[0]} link */
async function openLink(link) {
  (await loadOrSay(import("../../net/sharing/link.js")))?.openLink(link);
}
