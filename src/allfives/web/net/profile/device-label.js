// Names this device, from what its browser says of itself.

/** Such as "iPhone, Safari", to tell devices apart in the profile's list. */
export function deviceLabel() {
  const agent = navigator.userAgent;
  const first = (/** @type {Record<string, RegExp>} */ names) =>
    Object.keys(names).find((name) => names[name].test(agent));
  // An iPad says that it is a Mac.
  const iPad = navigator.maxTouchPoints > 1 ? /iPad|Macintosh/ : /iPad/;
  const system = first({
    iPhone: /iPhone/,
    iPad,
    Android: /Android/,
    Mac: /Macintosh/,
    Windows: /Windows/,
    Chromebook: /CrOS/,
    Linux: /Linux/,
  });
  const browser = first({
    Edge: /Edg/,
    Firefox: /Firefox|FxiOS/,
    "Samsung Internet": /Samsung/,
    Chrome: /Chrome|CriOS/,
    Safari: /Safari/,
  });
  const isApp = matchMedia("(display-mode: standalone)").matches;
  return [system, isApp ? "app" : browser].filter(Boolean).join(", ") || "Browser";
}
