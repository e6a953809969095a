// The player's name and face, and the sheet that changes them.

import { el } from "../../lib/dom.js";
import { drawFace, FACES } from "../../lib/faces.js";
import { checkName } from "../../lib/name-check.js";
import { cleanName } from "../../lib/names.js";
import { getProfile } from "../../lib/storage/profile.js";
import { saveName } from "../../lib/storage/store.js";
import { askProfile, NO_NAME, saveProfile } from "../../net/profile/own.js";
import { nameForOwner } from "../../net/start-game.js";
import { ownFace } from "../home/own-face.js";
import { aside, once, problemLine, sheet } from "./parts.js";

/** @param {AbortSignal} signal */
export function identityButton(signal) {
  const element = el("button", { class: "profile-identity", type: "button", onclick: openEditor });
  function draw() {
    const profile = getProfile();
    if (!profile) return;
    const change = profile.name === NO_NAME ? "Choose a name and a face" : "Change name or face";
    element.replaceChildren(
      ownFace(profile),
      el("span", {}, el("bdi", {}, nameForOwner(profile.name)), " ", el("u", {}, change)),
    );
  }
  for (const event of ["profile", "storage"]) addEventListener(event, draw, { signal });
  draw();
  return element;
}

function openEditor() {
  const { name = NO_NAME, face = null } = getProfile() ?? {};
  const input = el("input", {
    class: "field",
    value: name === NO_NAME ? "" : name,
    placeholder: NO_NAME,
    autocomplete: "nickname",
  });
  /** @type {(value: string, label: string, picture: Element) => HTMLElement} */
  const choice = (value, label, picture) =>
    el(
      "label",
      { title: label },
      picture,
      el("input", { type: "radio", name: "face", value, "aria-label": label, checked: value === (face ?? "") }),
    );
  const faces = el(
    "fieldset",
    { class: "profile-faces" },
    el("legend", {}, "Face"),
    choice("", "No face", ownFace({ name })),
    ...FACES.map((each) =>
      choice(each, each[0].toUpperCase() + each.slice(1), el("span", { class: "own-face" }, drawFace(each))),
    ),
  );
  const problem = problemLine();

  async function save() {
    const chosen = new FormData(form).get("face");
    // A face of a newer release has no button, and stays unless another is chosen.
    const changes = {
      name: cleanName(input.value) || NO_NAME,
      ...(chosen !== null && { face: String(chosen) || null }),
    };
    const [saved, profile] = [await askProfile("PATCH", "", changes), getProfile()];
    saveName(saved.name === NO_NAME ? "" : saved.name);
    if (profile) saveProfile({ ...profile, ...saved });
    dialog.close();
  }
  const form = el(
    "form",
    { onsubmit: once(save, problem) },
    el("label", {}, "Name", input),
    checkName(input),
    faces,
    aside("The people you play see these. A game under way keeps the old ones."),
    problem,
    el("button", { class: "button primary", type: "submit" }, "Save"),
  );
  const dialog = sheet("Name and face", [form]);
}
