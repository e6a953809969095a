// Asks the host to lay a position out, and for its advice.

import { ApiError, request } from "../../net/api.js";

/** @typedef {import("#api").AskedPosition} Question */
/** @typedef {import("#api").Reply<"POST", "/api/positions">} Checked */
/** @typedef {import("#api").Reply<"POST", "/api/advice">} Advice */

const WARM_UP_RETRY_MS = 2000;

/** @type {{question: string, advice: Advice} | null} So that Back and Forward show an answer again at once. */
let latest = null;

/** @type {(question: Question) => Promise<Checked>} */
export const askPosition = (body) => request("POST", "/api/positions", { body, orOnDevice: true });

/**
 * @param {Question} body
 * @param {(reason: string) => void} onWait The coach is not ready, and is asked again until the signal is aborted.
 * @param {AbortSignal} signal
 * @returns {Promise<Advice>}
 */
export async function askAdvice(body, onWait, signal) {
  const question = JSON.stringify(body);
  while (latest?.question !== question) {
    try {
      latest = { question, advice: await request("POST", "/api/advice", { body, orOnDevice: true }) };
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "warming_up") || signal.aborted) throw error;
      onWait(error.message);
      await new Promise((resolve) => setTimeout(resolve, WARM_UP_RETRY_MS));
    }
  }
  return latest.advice;
}

/** @param {unknown} error Whether the host refused the position itself, so that asking again would not help. */
export const isRefusal = (error) => error instanceof ApiError && error.status === 422;
