// Fetches drills in advance, so that the next question never waits for the server.

import { requestUnchecked } from "../../net/api.js";

/** More are fetched when fewer than this are left. */
const LOW = 3;

export class DrillQueue {
  /** @type {{path: string, left: Record<string, object[]>, pending: Promise<void> | null}[]} `left` is by `ask`. */
  #levels;

  /** @param {import("../../table/study/course.js").Course} course */
  constructor({ api, drills: { levels, asks } }) {
    this.#levels = levels.map(({ kind }) => ({
      path: `${api}/drills?kind=${kind}`,
      left: Object.fromEntries(asks.map((ask) => [ask, []])),
      pending: null,
    }));
  }

  /** @param {number} reached The player's level. Every level up to the one after it is topped up. */
  fill(reached) {
    this.#levels.slice(0, reached + 2).forEach(({ left }, level) => {
      // A failure matters only once the queue has run out, and `take` reports it then.
      if (Object.values(left).some(({ length }) => length < LOW)) this.#fetch(level).catch(() => {});
    });
  }

  /** @param {import("./drill-choice.js").Drill} drill */
  async take({ level, ask }) {
    for (;;) {
      const question = this.#levels[level].left[ask].pop();
      if (question) return question;
      await this.#fetch(level);
    }
  }

  /** @param {number} level */
  #fetch(level) {
    const queue = this.#levels[level];
    return (queue.pending ??= requestUnchecked("GET", queue.path)
      .then((more) => {
        for (const [ask, left] of Object.entries(queue.left)) queue.left[ask] = [...more[ask], ...left.slice(-LOW)];
      })
      .finally(() => (queue.pending = null)));
  }
}
