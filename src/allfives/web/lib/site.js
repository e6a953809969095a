// What kind of page this is. Whoever serves or builds the page writes that into its <meta name="allfives">.

/** @typedef {{path: string, bytes: number}} EngineFile Its path is from `ROOT`, and its name holds its hash. */
/**
 * The files that run the game on the device itself.
 * @typedef {object} Engine
 * @property {string} worker The path of the worker's script.
 * @property {{python: EngineFile, library: EngineFile}} files
 * @property {Record<string, EngineFile>} games By its folder, the Python of each game that is downloaded on first use.
 * @property {Record<string, EngineFile>} kernels By its folder, each game's compiled code and nets.
 */
/**
 * @typedef {object} Site
 * @property {boolean} standalone Whether this is the static site, with no server behind it.
 * @property {string | null} server The address of a server that the static site's owner names, for playing friends.
 * @property {Engine | null} engine Null on a server that does not offer games on the device.
 */

const written = document.querySelector('meta[name="allfives"]')?.getAttribute("content");

/** @type {Site} */
export const SITE = { standalone: false, server: null, engine: null, ...JSON.parse(written || "{}") };

/** The address of the app's folder. The static site may be in any folder, and a server's app is at its root. */
export const ROOT = new URL(SITE.standalone ? "." : "/", location.href).href;
