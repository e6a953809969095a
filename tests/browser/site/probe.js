// A worker that starts a built site's Python and kernel as the site's own worker does, and runs the code it is sent.

import { Engine } from "../../../src/allfives/web/worker/engine.js";

let engine;

self.onmessage = async ({ data: { root, described, game, code } }) => {
  try {
    engine ??= new Engine({ root, engine: described, cold: false }, () => {});
    await engine.addGame(game);
    await engine.attachKernel(game);
    self.postMessage({ result: (await engine.python()).pyodide.runPython(code) });
  } catch (error) {
    self.postMessage({ error: `${error.message} ${error.cause ?? ""}` });
  }
};
