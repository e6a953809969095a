// The sheet that saves all that this browser keeps to a file, and takes in such a file.

import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { FILE_BUTTON } from "../../../lib/kept-elsewhere.js";
import { saveFile } from "../../../lib/save-file.js";
import { applyLarge } from "../../../lib/large.js";
import { navigate } from "../../../lib/router.js";
import { closeSheet, openSheet } from "../../../lib/sheet.js";
import { SITE } from "../../../lib/site.js";
import { StorageError } from "../../../lib/storage/event-log.js";
import { useStyles } from "../../../lib/styles.js";
import { toast } from "../../../lib/toast.js";
import { getSeatTokens } from "../../../net/handover.js";
import { needsProfile } from "./contents.js";
import { hasLocal, readDevice, takeIn } from "./device.js";
import { textOf } from "./files.js";
import { checkSize, fileName, MOST_BYTES, MOST_MB, readFile, Refusal, writeFile } from "./format.js";
import { isFromThisServer } from "./same-server.js";
import { cannotStore, describe, report } from "./words.js";

useStyles("screens/home/backup/backup.css");

const LACKS_GAMES =
  "The file lacks the games and scorecards that are played on this device alone, because the browser would not " +
  "read them. Reload the page and save again, and keep any older file.";
const TOO_LARGE = `The file has over ${MOST_MB} MB, which is too much to open. Remove some old games, then save again.`;
const NO_ENGINE =
  "This server cannot open games and scorecards that were played on a device alone. They are kept all the same, " +
  "and go into any file that you save here.";

/** One job at a time, even if the sheet is closed and opened again. */
let isBusy = false;

export function openBackupSheet() {
  if (document.querySelector(".backup")) return;
  const status = el("p", { class: "backup-status", role: "status" });
  const problem = el("p", { class: "backup-problem", role: "alert" });
  // It has no `accept`, since a phone would grey out a file that was renamed on its way.
  const chooser = el("input", { type: "file", hidden: true, onchange: onChosen });
  const look = { class: "button", type: "button" };
  const saveButton = el(
    "button",
    { ...look, class: "button primary", onclick: () => run("Saving…", save) },
    icon("download"),
    "Save everything to a file",
  );
  const choose = () => isBusy || chooser.click();
  const openButton = el("button", { ...look, onclick: choose }, icon("plus"), "Open a saved file");
  const content = el(
    "div",
    { class: "backup" },
    el("p", {}, "One file holds your games, scorecards, results and progress, to keep or to take to another device."),
    saveButton,
    el("small", {}, "Keep it private: whoever has it can see your tiles and play as you."),
    openButton,
    el("small", {}, "It adds to what is here. Nothing is lost."),
    chooser,
    status,
    problem,
  );
  const sheet = openSheet({ title: FILE_BUTTON, content });

  /** @type {(doing: string, job: () => Promise<void>) => Promise<void>} */
  async function run(doing, job) {
    if (isBusy) return;
    setBusy(true);
    say(doing);
    try {
      await job();
    } finally {
      setBusy(false);
      if (status.textContent === doing) status.textContent = "";
    }
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    isBusy = busy;
    for (const button of [saveButton, openButton]) button.setAttribute("aria-disabled", String(busy));
  }

  /** @type {(news: string, trouble?: string) => void} */
  function say(news, trouble = "") {
    if (!sheet.open) return toast(trouble || news);
    [status.textContent, problem.textContent] = [news, trouble];
    (trouble ? problem : status).scrollIntoView({ block: "nearest" });
  }

  async function save() {
    await getSeatTokens();
    const [here, now] = [await readDevice(), new Date()];
    here.values = new Map([...here.values].filter(([key, { value }]) => !needsProfile(key, value)));
    const file = new File([writeFile(here, now)], fileName(now), { type: "application/json" });
    if (!(await saveFile(file))) return say("No file was saved.");
    const trouble = file.size > MOST_BYTES ? TOO_LARGE : here.problem && hasLocal(here) ? LACKS_GAMES : "";
    const held = here.problem && trouble ? "" : `, with ${describe(here) || "nothing in it yet"}`;
    say(`Saved as “${file.name}”${held}.`, trouble);
  }

  function onChosen() {
    const [file] = chooser.files ?? [];
    // Otherwise choosing the same file again would not be noticed.
    chooser.value = "";
    if (file) run("Opening…", () => open(file));
  }

  /** @param {File} file */
  async function open(file) {
    try {
      checkSize(file.size);
      const saved = readFile(await textOf(file));
      const isOurs = await isFromThisServer(saved);
      const notes = await takeIn(isOurs ? { ...saved, server: location.origin } : saved);
      const sentences = report(notes, saved.server, isOurs === null);
      if (!SITE.engine && hasLocal(saved)) sentences.push(NO_ENGINE);
      applyLarge();
      if (!sheet.open) {
        dispatchEvent(new Event("storage"));
        return toast(sentences.join(" "));
      }
      // Showing Home afresh closes every sheet, so the next one waits for that.
      sheet.addEventListener("close", () => showReport(file.name, sentences));
      navigate("/");
    } catch (error) {
      if (error instanceof Refusal) say("", `“${file.name}” ${error.message} Nothing here was changed.`);
      else if (error instanceof StorageError) say("", cannotStore(file.name, error.code));
      else throw error;
    }
  }
}

/** @type {(name: string, sentences: string[]) => void} */
function showReport(name, sentences) {
  const lines = [el("small", {}, name), ...sentences.map((sentence) => el("p", {}, sentence))];
  const done = el("button", { class: "button primary", type: "button", autofocus: true, onclick: closeSheet }, "Done");
  const words = el("div", { id: "backup-report", class: "backup", role: "status" }, ...lines);
  const sheet = openSheet({ title: "Opened your file", content: el("div", { class: "backup" }, words, done) });
  sheet.setAttribute("aria-describedby", words.id);
}
