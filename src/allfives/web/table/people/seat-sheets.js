// The sheets about one seat, at a table or in its waiting room: renaming, moving, leaving, and getting it back.

import { el } from "../../lib/dom.js";
import { checkName } from "../../lib/name-check.js";
import { closeSheet, openSheet, sheetButton } from "../../lib/sheet.js";
import { saveName } from "../../lib/storage/store.js";
import { useStyles } from "../../lib/styles.js";
import { toast } from "../../lib/toast.js";
import { reasonFor, request } from "../../net/api.js";
import { askForSeat, cutOffOthers, linkHost, seatTokenFor } from "../../net/handover.js";
import { linkPanel } from "../../net/sharing/link.js";
import { report } from "./notice.js";

/** @import {AnyView} from "#api" */

useStyles("table/people/seat-sheets.css");

/** @type {(title: string, ...content: import("../../lib/dom.js").Child[]) => HTMLDialogElement} */
const open = (title, ...content) => openSheet({ title, content: el("div", { class: "seat-sheet" }, ...content) });
const aside = (/** @type {string} */ text) => el("p", { class: "aside" }, text);
/** @param {...(HTMLElement | false)} buttons */
const row = (...buttons) => el("div", { class: "seat-sheet-answers" }, ...buttons);
/** @param {AnyView} view */
const isInHand = (view) => view.phase !== "waiting" && !view.result;

/** @type {(view: AnyView, onAsked: () => void) => void} For someone who is watching a game of their own. */
export function openRecovery(view, onAsked) {
  const title = "Get your seat back";
  if (view.rematch) {
    const link = el("a", { class: "button primary", href: `/t/${view.rematch.id}` }, "Go to the rematch");
    return void open(title, el("p", {}, "This game is over, and it has a rematch. Ask for your seat there."), link);
  }
  const people = [...view.seats.entries()].filter(([, { kind }]) => kind === "person" || kind === "reserved");
  const choices = people.map(([seat, { name }]) => {
    const ask = () => report(askForSeat(view.id, seat).then(onAsked));
    return sheetButton("button", ask, el("span", {}, "I am ", el("bdi", {}, name)));
  });
  const who = people.length > 1 ? "Another player" : "The browser that has it";
  const hidden = isInHand(view) ? " You see your tiles from the next deal." : "";
  open(
    title,
    el("p", {}, `Say whose seat is yours. ${who} can then hand it back.${hidden}`),
    el("div", { class: "seat-sheet-choices" }, ...choices),
    el("h3", {}, "Still have the browser that you played in?"),
    aside("It may be inside a chat app. Open the game there, and choose “Move my seat”. Then you miss nothing."),
    el("a", { class: "button quiet", href: "/new" }, "Start a new table instead"),
  );
}

/**
 * @param {AnyView} view
 * @param {import("#api").SeatRequest} asked
 * @param {{token: string, isOwn: boolean, onRefuse: () => void}} answerer
 */
export function openRequest(view, { id, seat }, { token, isOwn, onRefuse }) {
  const { name } = view.seats[seat];
  const grant = () => report(request("POST", `/api/tables/${view.id}/hand-back`, { token, body: { request: id } }));
  const effects = [
    isOwn ? "This device loses the seat." : "The device that has the seat is cut off, and everyone is told.",
    isInHand(view) && "The CPU finishes this hand, and its tiles stay hidden.",
  ];
  return open(
    isOwn ? "Is this you?" : `Is this ${name}?`,
    el("p", {}, `Check that ${isOwn ? "your other" : `${name}’s`} screen shows this code.`),
    el("p", { class: "seat-code" }, id),
    aside(effects.filter(Boolean).join(" ")),
    row(sheetButton("button", onRefuse, "No"), sheetButton("button primary", grant, "Hand it back")),
  );
}

/** @type {(view: AnyView, title: string, token: string, onChange: () => void) => Promise<void>} */
export async function openMove(view, title, token, onChange) {
  try {
    token = await seatTokenFor(view.id, token);
    await linkHost(view); // so that the host's controls go too
  } catch (error) {
    return toast(reasonFor(error));
  }
  const about = "Open this on the other device, and this one loses the seat. It works once. Keep it to yourself.";
  const cutOff = async () => {
    await cutOffOthers(view.id, token);
    toast("Only this device has the seat now.");
    onChange();
  };
  if (document.querySelector("dialog[open]")) return;
  open(
    title,
    linkPanel({ path: `/t/${view.id}#seat=${token}&move`, about, secret: true }).element,
    sheetButton("button quiet", () => report(cutOff()), "Stay here, and cut off other devices"),
  );
}

/** @type {(view: AnyView, token: string, cost: HTMLElement) => void} During the game. `cost` is that to a rating. */
export function openLeave(view, token, cost) {
  const leave = () => report(request("POST", `/api/tables/${view.id}/leave`, { token }));
  open(
    "Leave your seat?",
    el("p", {}, "The CPU plays for you, so the others can go on."),
    aside("Its plays are not counted as yours, and you can come back."),
    cost,
    row(sheetButton("button", () => {}, "Stay"), sheetButton("button primary", leave, "Let the CPU play")),
  );
}

/** @type {(view: AnyView, seat: number, token: string, isOwner: boolean) => void} An owner's name is stored. */
export function openRename(view, seat, token, isOwner) {
  const input = el("input", { class: "field", value: view.seats[seat].name, autocomplete: "nickname", required: true });
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    closeSheet(event);
    const name = input.value.trim();
    const sent = request("PUT", `/api/tables/${view.id}/name`, { token, body: { name } });
    report(sent.then(() => isOwner && saveName(name)));
  };
  const save = el("button", { class: "button primary" }, "Save");
  open("Change name", el("form", { onsubmit }, el("label", {}, "Name", input), checkName(input), save));
  input.focus();
  input.select();
}
