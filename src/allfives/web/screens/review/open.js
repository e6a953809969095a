// The screen at /review: takes a pasted or opened record. With ?table=ID it goes straight to that game's review.

import { getChosenGame } from "../../games/chosen.js";
import { partOrNull } from "../../games/not-fetched.js";
import { pathHere, queryHere } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { FILE_BUTTON } from "../../lib/kept-elsewhere.js";
import { navigate } from "../../lib/router.js";
import { getGame } from "../../lib/storage/store.js";
import { saveOrigin } from "../../lib/storage/review-origins.js";
import { recall, remember } from "../../lib/storage/tab-memory.js";
import { ApiError, reasonFor, request } from "../../net/api.js";
import { beginReview } from "./begin.js";
import { refusalInWords, refusalPage, reviewPage } from "./page.js";

/** One byte past a record's limit is enough for the server to refuse it. */
const MOST_SENT = 2 * 1024 * 1024 + 1;
const DRAFT = "record-draft";

/** @type {import("../../lib/router.js").Show} */
export async function show(root, _, signal) {
  const table = queryHere().get("table");
  if (table) return reviewTable(root, table);
  // The form takes a record of any game. Only its example is of the game that is chosen.
  const game = await partOrNull(getChosenGame(), "review");
  if (!signal.aborted) root.append(reviewPage("Review a record", null, recordForm(game?.records)));
}

/**
 * @param {HTMLElement} root
 * @param {string} table
 */
async function reviewTable(root, table) {
  const waiting = root.appendChild(reviewPage("Review", null));
  try {
    const { id } = await request("POST", "/api/reviews", { body: { table } });
    const seats = Object.keys(getGame(table)?.tokens ?? {});
    // The profile's history names the seat of a game that this browser does not list.
    const [asked] = /^[0-3]$/.exec(queryHere().get("seat") ?? "") ?? [];
    saveOrigin(id, { table, seat: seats.length === 1 ? Number(seats[0]) : asked ? Number(asked) : null });
    if (waiting.isConnected) navigate(`/review/${id}`, { replace: true });
  } catch (error) {
    const again = el("a", { class: "button primary", href: pathHere() }, "Try again");
    const back = el("a", { class: "button quiet", href: `/t/${encodeURIComponent(table)}` }, "Back to the table");
    const status = error instanceof ApiError ? error.status : 0;
    const buttons = status === 404 ? [] : status === 409 || status === 422 ? [back] : [again, back];
    if (waiting.isConnected) waiting.replaceWith(refusalPage(refusalInWords(error, table), ...buttons));
  }
}

function recordForm({ example, realTable } = { example: "", realTable: "" }) {
  const text = el("textarea", { rows: 9, placeholder: example, spellcheck: "false", autocapitalize: "off" });
  text.value = recall(DRAFT);
  text.addEventListener("input", () => remember(DRAFT, text.value));
  const file = el("input", { type: "file", hidden: true });
  const problem = el("p", { class: "review-problem", role: "alert" });
  const submit = el("button", { class: "button primary" }, "Review");
  const choose = el("button", { class: "button quiet", type: "button", onclick: () => file.click() }, "Open a file");
  const form = el(
    "form",
    { class: "review-card review-narrow" },
    el("label", {}, "Paste a game record, or open one.", text),
    problem,
    el("div", { class: "review-buttons" }, submit, choose),
    el("p", { class: "review-aside" }, realTable),
    el("a", { class: "button quiet", href: "/analyse" }, "Analyse one position"),
    file,
  );

  /** @param {Blob} record */
  async function send(record) {
    if (submit.hasAttribute("aria-disabled")) return;
    submit.setAttribute("aria-disabled", "true");
    [problem.textContent, submit.textContent] = ["", "Reading…"];
    try {
      const id = await upload(record);
      if (form.isConnected) navigate(`/review/${id}`);
    } catch (error) {
      const reason = reasonFor(error);
      const line = /^line (\d+):/.exec(reason);
      problem.textContent = record instanceof File ? `${record.name}${line ? "," : ":"} ${reason}` : reason;
      if (line && !(record instanceof File)) selectLine(text, Number(line[1]));
    }
    submit.removeAttribute("aria-disabled");
    submit.textContent = "Review";
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (text.value.trim()) return send(new Blob([text.value]));
    problem.textContent = "Paste a record first. A finished game has one under “Download record”.";
    return text.focus();
  });
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await send(file.files[0]);
    file.value = ""; // so that the same file, once mended, can be opened again
  });
  form.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  form.addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    send(dropped);
  });
  return form;
}

/**
 * Sends the bytes as they are: the server knows their encodings.
 * @param {Blob} record
 * @returns {Promise<string>} The review's id.
 */
async function upload(record) {
  const body = await record.slice(0, MOST_SENT).arrayBuffer().catch(() => {
    throw new ApiError(0, "unreadable", "it cannot be read");
  });
  if (new TextDecoder().decode(body.slice(0, 100)).includes('"allfives-saved-file"')) {
    throw new ApiError(0, "saved_file", `this is a saved file, not a record. Open it with “${FILE_BUTTON}” on Home.`);
  }
  return beginReview({ file: body });
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {number} number From 1.
 */
function selectLine(text, number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  text.scrollTop = (text.scrollHeight * (number - 1)) / lines.length - text.clientHeight / 2;
}
