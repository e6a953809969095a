// Requests to the HTTP API, and the error that they throw.

import { tokenToSend } from "../lib/storage/profile.js";
import { transportFor } from "./transport.js";

/** @import {Body, Known, Method, Reply} from "#api" */
/**
 * @template B
 * @typedef {object} Options
 * @property {B} [body]
 * @property {ArrayBuffer} [file] It is sent in place of a JSON body.
 * @property {string | null} [token]
 * @property {boolean} [orOnDevice] If the server is out of reach, the host on this device may answer, where there is one.
 */

const TIMEOUT_MS = 20_000;

/** A failed request, with a message fit to show. Status 0 means that no reply came. */
export class ApiError extends Error {
  name = "ApiError";

  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const offline = () => new ApiError(0, "offline", "Can’t reach the game. Check your connection.");

/** @param {unknown} error Whether the server's own answer never came, so that it may have acted all the same. */
export const hadNoReply = (error) => error instanceof ApiError && (error.status === 0 || error.code === "bad_reply");

/**
 * Sends a request and returns the reply's JSON. tsc checks the path, body and reply against the OpenAPI document.
 * @template {Method} M
 * @template {string} P
 * @param {M} method
 * @param {Known<M, P>} path
 * @param {Options<Body<M, P>>} [options]
 * @returns {Promise<Reply<M, P>>}
 */
export const request = (method, path, options) => requestUnchecked(method, path, options);

/**
 * The same, for a path that tsc cannot know.
 * @type {(method: Method, path: string, options?: Options<unknown>) => Promise<any>}
 */
export async function requestUnchecked(method, path, options = {}) {
  return (await send(method, path, options, (response) => response.json())).content;
}

/** @type {(path: string, token?: string) => Promise<string>} */
export const requestText = async (path, token) =>
  (await send("GET", path, { token }, (response) => response.text())).content;

/** @param {string} path */
export const requestFile = (path) => send("GET", path, {}, (response) => response.blob());

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {Options<unknown>} options
 * @param {(response: Response) => Promise<T>} read
 */
async function send(method, path, { body, file, token, orOnDevice }, read) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${tokenToSend(token)}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  // An upload has no time limit, as it can be slow.
  const signal = file ? null : AbortSignal.timeout?.(TIMEOUT_MS);

  let response, problem;
  try {
    const transport = transportFor(path, body, orOnDevice);
    response = await transport.fetch(path, { method, headers, body: file ?? JSON.stringify(body), signal });
    if (response.ok) return { response, content: await read(response) };
    problem = await response.json();
  } catch (error) {
    // A SyntaxError means that a whole reply came, but it was not JSON.
    if (!response || /** @type {Error} */ (error).name !== "SyntaxError") throw offline();
  }
  const { status } = response;
  if (typeof problem?.code === "string" && typeof problem.message === "string") {
    throw new ApiError(status, problem.code, problem.message);
  }
  throw new ApiError(status, "bad_reply", `The server’s answer made no sense (status ${status}).`);
}

/**
 * Returns what to tell the player about a failed request. Any other error is a bug, and is thrown again.
 * @param {unknown} error
 */
export function reasonFor(error) {
  if (!(error instanceof ApiError)) throw error;
  return error.message;
}
