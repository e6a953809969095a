// Holds up some of a page's requests, replies and socket messages, so that they come in unusual orders.
// `seed` is defined by whoever adds this script.

/* global seed */
{
  const wait = setTimeout; // before a test hurries or stops the page's timers
  const LONGEST_MS = 700;
  let state = seed + location.href.length;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const lag = () => (random() < 0.75 ? null : new Promise((resolve) => wait(resolve, random() * LONGEST_MS)));

  const send = fetch;
  window.fetch = async (address, init) => {
    if (!init?.keepalive) await lag(); // its page is about to go
    const reply = await send(address, init);
    await lag();
    return reply;
  };

  window.WebSocket = class extends WebSocket {
    // As plain fields, these two are not called by the browser.
    onmessage = null;
    onclose = null;

    close() {
      this.onmessage = null; // a browser delivers no message after this
      super.close();
    }

    /** @param {string} address The socket's events keep their order. */
    constructor(address) {
      super(address);
      let delivered = Promise.resolve();
      for (const type of ["message", "close"]) {
        this.addEventListener(type, (event) => {
          delivered = Promise.all([delivered, lag()]).then(() => this[`on${type}`]?.(event)).catch(reportError);
        });
      }
    }
  };
}
