// The "People" sheet: phrases to say, who is here, the link for watching, and what can be done with one's own seat.
// A local table has only who is here, and their names.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { isLocal } from "../../lib/local-ids.js";
import { settingSwitch } from "../../lib/setting-switch.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { loadOrSay } from "../../lib/styles.js";
import { STATUS_LABELS } from "../seats/seats.js";
import { isMuted, setMuted } from "./muting.js";
import { withSeatSheets } from "./notice.js";
import { paceLine, turnMessages } from "./pace.js";
import { PHRASES } from "./presence.js";
import { ratedInWords, ratingInWords, ratingLine } from "./rating-words.js";
import { resignButton } from "./resign.js";

/** @import {Presence} from "./presence.js" */
/** @import {SeatWords} from "../words.js" */

const LEAVING_COST = "This game is rated. Once the CPU has moved for you, you can only lose rating by it.";

/** @param {Presence} presence */
export function openPeople(presence) {
  const { words, device, requests, search, rating } = presence;
  if (!words) return;
  const { view } = words;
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
    ratingLine(rating, (now) => ratedInWords(now, words)),
    presence.hasFriends && view.phase !== "over" && paceLine(view),
    view.pace === "slow" && view.phase !== "over" && device.seats.length > 0 && turnMessages(),
    presence.hasFriends && settingSwitch("phrases", "Show phrases"),
    ...answers,
    isServed && sheetButton("button", watch, icon("eye"), "Link to watch"),
    ...device.seats.flatMap((seat) => ownSeatButtons(words, presence, seat)),
    resignButton(presence),
    isServed && !device.seats.length && sheetButton("button", () => search.recover(), icon("undo"), "Get my seat back"),
  );
  openSheet({ title: "People", content });
}

/** @type {(words: SeatWords, presence: Presence, seat: number) => HTMLElement} */
function personRow(words, presence, seat) {
  const { level, host, bot, handed_back: handedBack, stand_in_plays: plays } = words.view.seats[seat];
  const status = presence.statuses[seat];
  const isElsewhere = presence.isElsewhere(seat);
  const facts = [
    bot && "Bot",
    host && !isLocal(words.view.id) && "Host",
    status ? STATUS_LABELS[status] : level ? `CPU, ${level}` : !isElsewhere && "On this device",
    handedBack > 0 && "Seat handed back",
    plays > 0 && `${words.moves(plays)} by a stand-in`,
  ];
  const inWords = (/** @type {import("./rating.js").TableRating} */ now) => ratingInWords(now.seats[seat].rating);
  const rating = ratingLine(presence.rating, inWords, el("span", { class: "rating", title: "Rating" }));
  const about = el("small", {}, facts.filter(Boolean).join(" · "));
  const person = el("div", {}, el("bdi", {}, words.who(seat)), " ", rating, " ", about);
  return el("li", {}, person, isElsewhere && muteButton(words, seat));
}

/** @type {(words: SeatWords, seat: number) => HTMLElement} */
function muteButton(words, seat) {
  const button = el("button", { type: "button", class: "button mute" });
  function show() {
    const isOn = isMuted(words.view, seat);
    button.textContent = isOn ? "Unmute" : "Mute";
    button.setAttribute("aria-label", `${button.textContent} ${words.name(seat)}`);
    button.classList.toggle("muted", isOn);
  }
  button.addEventListener("click", () => {
    setMuted(words.view, seat, !isMuted(words.view, seat));
    show();
  });
  show();
  return button;
}

/** @type {(words: SeatWords, presence: Presence, seat: number) => (HTMLElement | false)[]} */
function ownSeatButtons(words, { device, hasFriends, exits, rating }, seat) {
  const [{ view }, token, isMe] = [words, device.token(seat), seat === words.me];
  const whose = isMe ? "my" : `${words.name(seat)}’s`;
  const title = `Move ${whose} seat to another device`;
  const move = () => withSeatSheets((sheets) => sheets.openMove(view, title, token, exits.onReopen));
  const rename = () => withSeatSheets((sheets) => sheets.openRename(view, seat, token, isMe));
  const cost = () => ratingLine(rating, ({ rated }) => (rated ? LEAVING_COST : ""));
  const leave = () => withSeatSheets((sheets) => sheets.openLeave(view, token, cost()));
  const isOn = view.phase !== "over";
  if (isLocal(view.id)) return [isOn && sheetButton("button", rename, icon("people"), `Change ${whose} name`)];
  const isPlaying = isOn && !view.seats[seat].stand_in && !view.seats[seat].resigned;
  const canLeave = isPlaying && (hasFriends || device.shared) && view.pace !== "slow";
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
