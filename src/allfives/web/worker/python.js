// Starts Pyodide from files in memory, and calls the host in allfives/local/.

import { loadPyodide } from "pyodide";
// @ts-expect-error Pyodide gives no types for this module.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import { attachKernel } from "./kernel.js";

/** @import {Bytes} from "./files.js" */
/** @typedef {Record<string, Bytes>} Files By name. A name that starts with / is a path for Python. */

/** @typedef {{module: WebAssembly.Module, lockFile: string}} Runtime */

const STANDARD_LIBRARY = "python_stdlib.zip";
/** Pyodide fetches its files from here, and is answered from memory. The name is reserved, so it is never a host. */
const IN_MEMORY = "https://pyodide.invalid/";

/** @type {(files: Files) => Promise<Runtime>} Pyodide itself would wait for ever for a module that fails to compile. */
export async function compile(files) {
  const module = await WebAssembly.compile(files["pyodide.asm.wasm"]);
  return { module, lockFile: new TextDecoder().decode(files["pyodide-lock.json"]) };
}

export class Python {
  /** @type {string[]} The games whose kernels are attached. */
  #kernels = [];
  #answer;

  /** @type {(runtime: Runtime, files: Files, memory: Bytes) => Promise<Python>} */
  static async restore(runtime, files, memory) {
    return new Python(await load(runtime, files, { _loadSnapshot: memory }));
  }

  /** @type {(runtime: Runtime, files: Files, onSnapshot: (memory: Bytes) => void) => Promise<Python>} */
  static async start(runtime, files, onSnapshot) {
    const pyodide = await load(runtime, files, { _makeSnapshot: true });
    pyodide.runPython("import allfives.local.start; allfives.local.start.import_all()");
    try {
      onSnapshot(/** @type {any} */ (pyodide).makeMemorySnapshot());
    } catch (error) {
      console.warn("No snapshot could be made.", error);
    }
    return new Python(pyodide);
  }

  /** @param {import("pyodide").PyodideAPI} pyodide */
  constructor(pyodide) {
    this.pyodide = pyodide;
    this.#answer = pyodide.runPython("allfives.local.start.new_host()");
  }

  /** @type {(message: object, file?: ArrayBuffer) => any} See `Host.answer` in allfives/local/host.py. */
  answer(message, file) {
    return JSON.parse(this.#answer(JSON.stringify({ ...message, kernels: this.#kernels }), file));
  }

  /** @param {Files} files Modules. Python would otherwise go by what it last saw in their folders. */
  add(files) {
    writeFiles(this.pyodide.FS, files);
    this.pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  }

  /** @type {(game: string, files: Files) => Promise<void>} */
  async attach(game, files) {
    writeFiles(this.pyodide.FS, files);
    await attachKernel(this.pyodide, files);
    this.#kernels.push(game);
  }
}

/** @type {(runtime: Runtime, files: Files, options: object) => Promise<import("pyodide").PyodideAPI>} */
async function load({ module, lockFile }, files, options) {
  // Pyodide takes neither a compiled module nor bytes, so the two functions that it loads them with are replaced.
  const [realFetch, { instantiateStreaming }] = [self.fetch, WebAssembly];
  self.fetch = async (url, init) =>
    String(url).startsWith(IN_MEMORY) ? new Response(files[String(url).slice(IN_MEMORY.length)]) : realFetch(url, init);
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const made = WebAssembly.instantiate(module, imports);
      made.catch(reject); // Pyodide would only log it, and wait for ever
      return made.then((instance) => ({ module, instance }));
    };
  });
  try {
    const loading = loadPyodide({
      indexURL: IN_MEMORY,
      stdLibURL: IN_MEMORY + STANDARD_LIBRARY,
      packageBaseUrl: IN_MEMORY,
      lockFileContents: lockFile,
      env: { PYTHONPATH: "/packages", ALLFIVES_BACK_END: "wasm" },
      createPyodideModule,
      fsInit: async (fs) => writeFiles(fs, files),
      ...options,
    });
    return await Promise.race([loading, failed]);
  } finally {
    self.fetch = realFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @type {(fs: any, files: Files) => void} Each is copied, so that the pack that it came in can be freed. */
function writeFiles(fs, files) {
  for (const [path, bytes] of Object.entries(files)) {
    if (!path.startsWith("/")) continue;
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes);
  }
}
