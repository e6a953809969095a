import { readdirSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const markup = "Build elements with dom.js, so that a name can never become markup.";
const network = "Reach the host through net/transport.js, so that another host can take the server's place.";
const networkGlobals = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource"];

const address = "Use lib/address.js: on the static site, the app's address is in the page's fragment.";
const NO_MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: markup }));
const NO_PAGE_ADDRESS = [
  ...["pathname", "search", "hash", "href", "assign", "replace"].map((property) => ({ object: "location", property })),
  ...["pushState", "replaceState"].map((property) => ({ object: "history", property })),
  ...["window", "document"].map((object) => ({ object, property: "location" })),
].map((use) => ({ ...use, message: address }));

const tooNew = "The oldest browsers in docs/browsers.md lack this.";
const NEWER_METHODS = /^(checkVisibility|(show|toggle)Popover|startViewTransition|requestIdleCallback|moveBefore)$/;
const BREAKS_A_BROWSER = [
  {
    selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
    message: "No top-level await: Safari resolves a second import() of the module before it has run.",
  },
  ...[
    "StaticBlock",
    "Literal[regex.pattern=/\\(\\?<[=!]/]", // lookbehind
    `CallExpression[optional=false] > .callee:matches([name=${NEWER_METHODS}], [property.name=${NEWER_METHODS}])`,
    "MemberExpression[object.name=AbortSignal][property.name=any]",
    "MemberExpression[object.name=URL][property.name=/^(parse|canParse)$/]",
    "MemberExpression[object.name=Response][property.name=json]",
  ].map((selector) => ({ selector, message: tooNew })),
];

const WEB = "src/allfives/web";
/** Lowest first. A layer may import only from those before it, and `worker`, which has no page, only from `lib`. */
const LAYERS = ["lib", "net", "table", "card", "games", "screens", "worker"];
const GAMES = readdirSync(new URL(`${WEB}/games`, import.meta.url)).filter((name) => !name.includes("."));

/** Forbids the files in a folder to import anything under the given names, whether statically or with `import()`. */
function forbid(folder, names) {
  const regex = `^(\\.\\.\\x2F)+(games\\x2F)?(${names.join("|")})(\\x2F|$)`; // a selector cannot hold a plain slash
  const message = `${folder}/ may not import from ${names.join(", ")}.`;
  return {
    files: [`${WEB}/${folder}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message }] }],
      "no-restricted-syntax": [
        "error",
        ...BREAKS_A_BROWSER,
        { selector: `ImportExpression[source.value=/${regex}/]`, message },
      ],
    },
  };
}

export default [
  { ignores: [".venv/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...NO_MARKUP],
    },
  },
  {
    files: ["src/**"],
    ignores: ["**/lib/address.js", "**/lib/site.js", "**/service-worker.js", `${WEB}/worker/**`],
    rules: { "no-restricted-properties": ["error", ...NO_MARKUP, ...NO_PAGE_ADDRESS] },
  },
  {
    files: ["src/**"],
    ignores: [
      ...["**/net/transport.js", "**/net/device/**", "**/net/study*", "**/net/study*/**"],
      ...["**/service-worker.js", `${WEB}/worker/**`],
    ],
    rules: {
      "no-restricted-globals": [
        "error",
        { globals: networkGlobals.map((name) => ({ name, message: network })), checkGlobalObject: true },
      ],
    },
  },
  { files: ["src/**"], rules: { "no-restricted-syntax": ["error", ...BREAKS_A_BROWSER] } },
  ...LAYERS.slice(0, -1).map((layer, at) => forbid(layer, LAYERS.slice(at + 1))),
  forbid("worker", LAYERS.slice(1, -1)),
  { files: [`${WEB}/worker/**`], languageOptions: { globals: globals.worker } },
  ...GAMES.map((game) =>
    forbid(`games/${game}`, ["screens", "worker", "index.js", ...GAMES.filter((other) => other !== game)]),
  ),
  { files: ["tests/**", "benchmarks/**"], languageOptions: { globals: globals.node } },
];
