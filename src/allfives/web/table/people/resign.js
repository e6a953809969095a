// Resigning: the button, its confirmation, and a partner's offer.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { ApiError } from "../../net/api.js";
import { report } from "./notice.js";
import { ratingLine } from "./rating-words.js";

/** @import {AnyView} from "#api" */
/** @import {SeatWords} from "../words.js" */
/** @import {Presence} from "./presence.js" */

/** CPUs can move several times while one request is on its way. */
const MOST_TRIES = 6;
const OFFER_CHANGED = "The offer to resign changed just then, so you have not resigned.";

/** @type {(presence: Presence) => HTMLElement | false} False if nobody on this device can resign. */
export function resignButton(presence) {
  const { words, device } = presence;
  if (!words || words.view.phase === "over") return false;
  const seats = device.seats.filter((seat) => !words.view.seats[seat].resigned);
  if (!seats.length || seats.includes(words.view.resign_offer?.seat ?? -1)) return false;
  const ask = () => (seats.length > 1 ? chooseSeat(presence, words, seats) : confirm(presence, seats[0]));
  return sheetButton("button", ask, icon("flag"), "Resign");
}

/** @type {(presence: Presence, words: SeatWords) => import("./notice.js").Notice | null} */
export function offerNotice(presence, words) {
  const { resign_offer: offer, phase } = words.view;
  if (!offer || phase === "over") return null;
  const partners = partnersOf(words, offer.seat);
  const answerer = partners.find((seat) => presence.device.holds(seat));
  const playOn = () => {
    const token = presence.device.token(answerer ?? offer.seat);
    report(presence.live.act(token, { play_on: true }, (view) => view.seat !== undefined && !view.resign_offer));
  };
  if (answerer === undefined) {
    const text = `${words.who(offer.seat)} offered to resign. ${words.group(partners)} must agree.`;
    return { text, action: { label: "Withdraw", run: playOn } };
  }
  return {
    text: `${words.name(offer.seat)} offers to resign.`,
    action: { label: "Agree", run: () => confirm(presence, answerer) },
    other: { label: "Play on", run: playOn },
  };
}

/** @type {(words: SeatWords, seat: number) => number[]} The people who must agree to its resigning. */
function partnersOf(words, seat) {
  const { seats } = words.view;
  return words.seatsOf(seats[seat].side).filter((other) => other !== seat && seats[other].kind === "person");
}

/** @type {(presence: Presence, words: SeatWords, seats: number[]) => void} On a shared device. */
function chooseSeat(presence, words, seats) {
  const choices = seats.map((seat) =>
    sheetButton("button", () => confirm(presence, seat), el("bdi", {}, words.name(seat))),
  );
  openSheet({ title: "Who resigns?", content: el("div", { class: "confirmation" }, ...choices) });
}

/** @type {(presence: Presence, seat: number) => void} */
function confirm(presence, seat) {
  const { words, device, rating } = presence;
  if (!words || words.view.phase === "over") return;
  const offerer = words.view.resign_offer?.seat;
  const unasked = partnersOf(words, seat).filter((other) => other !== offerer);
  const [here, elsewhere] = [true, false].map((isHere) => unasked.filter((other) => device.holds(other) === isHere));
  const isOffer = elsewhere.length > 0;
  const cost = ratingLine(rating, ({ rated }) => {
    const loss = words.view.scores.length > 2 ? "last place" : "a loss";
    return rated ? `This game is rated, and resigning counts as ${loss}.` : "This game is not rated.";
  });
  async function resignAll() {
    const after = await resign(presence, seat, presence.live.seq, offerer);
    // The socket may not have brought the offer yet, and the partner's answer must come after it.
    if (after && after.phase !== "over" && here.length) await resign(presence, here[0], after.seq, seat);
  }
  const answers = el(
    "div",
    { class: "answers" },
    sheetButton("button", () => {}, "Keep playing"),
    sheetButton("button danger", () => report(resignAll()), isOffer ? "Offer to resign" : "Resign"),
  );
  const sheet = openSheet({
    title: isOffer ? "Offer to resign?" : seat === words.me ? "Resign this game?" : `Resign for ${words.name(seat)}?`,
    content: el("div", { class: "confirmation" }, el("p", {}, outcome(words, seat, here, elsewhere)), cost, answers),
  });
  presence.trackResignSheet(sheet);
}

/** @type {(words: SeatWords, seat: number, here: number[], elsewhere: number[]) => string} Those have still to agree. */
function outcome(words, seat, here, elsewhere) {
  const { seats, scores } = words.view;
  const who = words.who(seat, "you");
  if (scores.length > 2) {
    const last = `${words.who(seat)} ${seat === words.me ? "finish" : "finishes"} last, and can only watch from now on.`;
    return `The game goes on, and a CPU plays for ${who} to the end. ${last}`;
  }
  const winners = words.seatsOf(1 - seats[seat].side);
  const win = `${words.group(winners)} ${words.verb(winners, "win")}`;
  if (elsewhere.length) {
    const partner = words.group(elsewhere);
    const meanwhile = seats[elsewhere[0]].stand_in
      ? `The CPU that stands in for ${partner} cannot agree, so this waits for their return.`
      : "Until then it goes on, and the other side is not told.";
    return `If ${partner} agrees, the game ends and ${win}. ${meanwhile}`;
  }
  const partners = words.seatsOf(seats[seat].side).filter((other) => other !== seat);
  const offerer = words.view.resign_offer?.seat ?? -1;
  if (partners.includes(offerer)) return `${words.name(offerer)} wants to resign. If you agree, the game ends now, and ${win}.`;
  const loser = partners.length ? ` ${words.group(partners)} loses with ${who}${here.length ? ", so ask first" : ""}.` : "";
  return `The game ends now, and ${win}.${loser}`;
}

/**
 * The game may have moved since the player was asked, which matters only if the offer is no longer that of `offerer`.
 * @type {(presence: Presence, seat: number, seq: number, offerer?: number) => Promise<AnyView | void>} A view from
 *   after it, if it was done.
 */
async function resign({ live, device }, seat, seq, offerer) {
  const token = device.token(seat);
  const isDone = (/** @type {AnyView} */ view) =>
    view.phase === "over" || view.seats[seat].resigned || view.resign_offer?.seat === seat;
  for (let tries = 1; ; tries++) {
    try {
      return await live.act(token, { seq, resign: true }, isDone);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale") || tries === MOST_TRIES) throw error;
      const now = await live.look(token);
      if (isDone(now)) return now;
      if (now.resign_offer?.seat !== offerer) return toast(OFFER_CHANGED);
      seq = now.seq;
    }
  }
}
