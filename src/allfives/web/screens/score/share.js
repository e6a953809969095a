// A scorecard's Share sheet: a link for followers, and another that hands over the pen.

import { el } from "../../lib/dom.js";
import { openSheet, sheetButton } from "../../lib/sheet.js";
import { BY_PROFILE } from "../../lib/storage/profile.js";
import { linkPanel, openLink } from "../../net/sharing/link.js";

/** @param {import("./card-editor.js").CardEditor} editor */
export function openShare({ id, token, trouble }) {
  const title = "Follow the score";
  if (trouble) {
    const words = "Others can follow this card once it is online. Until then it is safe on this device.";
    return openSheet({ title, content: el("p", {}, words) });
  }
  const path = `/score/${id}`;
  function handOver() {
    const about = "Whoever opens this can write on the card too, and on the evening’s other cards.";
    openLink({ title: "Hand over the pen", path: `${path}#pen=${token}`, about, secret: true });
  }
  const follow = linkPanel({ path, about: "Scan it to follow the score live. Followers can’t change it." });
  // A link must never carry the profile's token.
  const pen =
    token === BY_PROFILE
      ? el("p", { class: "score-hint" }, "To hand over the pen, use the device that began this card.")
      : token && sheetButton("button", handOver, "Hand over the pen");
  openSheet({ title, content: el("div", { class: "score-form" }, follow.element, pen) });
}
