// The sheet with the link to a position, which can hide the answer.

import { urlOf } from "../../lib/address.js";
import { el } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheet.js";
import { SITE } from "../../lib/site.js";
import { ApiError, request } from "../../net/api.js";
import { unreachable } from "../../net/sharing/link.js";
import { copyButton, linkField, shareButton } from "../../net/sharing/send.js";

export const SHARE = "Share this position";

/** @param {(show: import("./link.js").Show) => string} linkTo */
export function openShare(linkTo) {
  /** @type {string | null} Where other people reach the server, which need not be where this browser does. */
  let origin = null;
  const hides = el("input", { type: "checkbox", role: "switch", class: "switch", checked: true, onchange: showLink });
  const field = linkField("");
  const about = el("p", { class: "aside" });
  const reach = el("div", { hidden: true });
  const ways = el("div", { class: "analyse-ways" });

  function showLink() {
    const path = linkTo(hides.checked ? "try" : "answer");
    field.value = origin ? origin + path : urlOf(path);
    about.textContent = hides.checked
      ? "Your friend picks a play first, and then sees how it compares."
      : "The link opens at the ranked plays.";
    ways.replaceChildren(copyButton(field), shareButton(field.value));
  }

  /** @param {"GET" | "POST"} method POST opens the server to the Wi-Fi. */
  async function findOrigin(method) {
    try {
      const reply = await request(method, "/api/reach");
      origin = reply.origin;
      reach.hidden = origin !== null;
      reach.replaceChildren(unreachable(reply.can_open, () => findOrigin("POST")));
      if (origin && !field.value.startsWith(origin)) showLink();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (method === "POST") reach.replaceChildren(el("p", { role: "alert" }, error.message));
    }
  }

  showLink();
  if (!SITE.standalone) findOrigin("GET");
  const setting = el("label", { class: "setting" }, "Hide the answer", hides);
  openSheet({ title: SHARE, content: el("div", { class: "analyse-sheet" }, setting, about, field, ways, reach) });
}
