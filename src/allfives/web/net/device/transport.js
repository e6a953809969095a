// The transport to the host on this device. It speaks the same API as a server, in messages to the worker.

import { SITE } from "../../lib/site.js";
import { helped } from "../../lib/storage/helped.js";
import { refusal } from "../../lib/worker-messages.js";
import { withNotice } from "./wait-notice.js";
import { workerLink } from "./worker-link.js";

const NO_ENGINE = {
  code: "no_engine",
  message: "That is kept on the device where it was played, and this server does not offer games there now.",
};

const HELP = /^\/api\/tables\/([^/]+)\/(?:hint|aids)\b/;

/** @type {import("../transport.js").Transport} */
export const deviceTransport = {
  // It has no time limit: a first request waits for the download, and the link notices a worker that has died.
  async fetch(path, init) {
    const token = new Headers(init.headers).get("Authorization")?.replace("Bearer ", "") ?? null;
    const asked = { method: init.method ?? "GET", path, token, body: /** @type {string | ArrayBuffer} */ (init.body) };
    const answer = SITE.engine ? withNotice(path, workerLink.request(asked)) : refusal(NO_ENGINE, 409);
    const { status, headers, body } = await answer;
    const helpedAt = HELP.exec(path)?.[1];
    if (helpedAt && status === 200) helped.write(true, helpedAt);
    return new Response(body, { status, headers });
  },

  openSocket(path, on) {
    let unwatch = () => {};
    let isClosed = false;
    const close = () => {
      isClosed = true;
      unwatch();
    };
    /** @param {import("../../lib/worker-messages.js").Answer} answer */
    function onAnswer({ status, body }) {
      on.message(JSON.parse(body));
      if (status === 200 || isClosed) return;
      close();
      on.close();
    }
    queueMicrotask(on.open);
    return {
      send(/** @type {any} */ { ping, token }) {
        if (isClosed) return;
        if (ping) queueMicrotask(() => on.message({ pong: true }));
        else unwatch = workerLink.watch({ method: "GET", path: path.replace(/\/live$/, ""), token }, onAnswer);
      },
      close,
    };
  },
};
