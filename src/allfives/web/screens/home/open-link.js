// The sheet that opens a pasted link. On an iPhone a tapped link opens in Safari, never in the Home Screen app.

import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { openSheet } from "../../lib/sheet.js";

export function openLinkSheet() {
  const typing = { inputmode: "url", autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = el("input", { class: "field", "aria-label": "Link", placeholder: "Paste the link here", ...typing });
  const problem = el("p", { class: "home-refusal", role: "alert" });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const link = linkIn(input.value);
    if (!link) problem.textContent = "That is not a link to a table or a scorecard.";
    // A seat's link holds its token, which must go to no other server.
    else if (link.host !== location.host) problem.textContent = `That link is for ${link.host}. Open it in a browser.`;
    else navigate(link.pathname + link.search + link.hash);
  }

  const content = el(
    "form",
    { class: "home-sheet", onsubmit, oninput: () => problem.replaceChildren() },
    el("p", {}, "Copy an invitation, or a link that moves your seat, and paste it here."),
    input,
    problem,
    el("button", { class: "button primary", type: "submit" }, "Open"),
  );
  openSheet({ title: "Open a link", content });
  input.focus();
}

/** @param {string} text A link, perhaps with the message that it came in. */
function linkIn(text) {
  const [, host, rest] = /([\w.:[\]-]+)(\/(?:(?:t|score|review)\/[\w-]+|profile)(?:[?#][\w=&%#-]*)?)/.exec(text) ?? [];
  try {
    return host ? new URL(`${location.protocol}//${host}${rest}`) : null;
  } catch {
    return null;
  }
}
