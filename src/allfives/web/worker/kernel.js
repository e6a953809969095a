// Runs a WebAssembly module that allfives/native/wasm/compiler.py makes, for the Python in that folder's loader.py.

const PAGE_BYTES = 2 ** 16;
/** The room before each allocation for numba's MemInfo, and where in that the allocation's address goes. */
const [HEADER, DATA_AT] = [64, 16];
/** What a module may import from C's library, each for doubles and for floats. */
const MATH = /** @type {const} */ (["exp", "log", "log1p", "pow", "tanh"]);

/** @typedef {Record<string, {wide: boolean[]}>} Signatures */

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Record<string, Uint8Array<ArrayBuffer>>} files
 */
export async function attachKernel(pyodide, files) {
  const heap = new Heap();
  const env = {
    ...Object.fromEntries(MATH.flatMap((name) => [name, `${name}f`].map((inC) => [inC, Math[name]]))),
    NRT_MemInfo_alloc_aligned: (/** @type {bigint} */ size) => heap.allocate(Number(size)),
    NRT_MemInfo_call_dtor: (/** @type {number} */ address) => heap.free(address),
    // A product of 128 bits, with which numba checks an array's size for overflow.
    __multi3: (/** @type {number} */ address, /** @type {bigint[]} */ ...[aLow, aHigh, bLow, bHigh]) => {
      const product = ((aHigh << 64n) + BigInt.asUintN(64, aLow)) * ((bHigh << 64n) + BigInt.asUintN(64, bLow));
      new BigInt64Array(heap.memory.buffer, address, 2).set([product, product >> 64n]);
    },
  };
  const { instance } = await WebAssembly.instantiate(files["kernel.wasm"], { env });
  const exports = /** @type {Record<string, any>} */ (instance.exports);
  const memory = (heap.memory = exports.memory);
  const base = alignUp(exports.__heap_base.value);
  const described = new TextDecoder().decode(files["kernel.json"]);
  /** @type {Signatures} */
  const signatures = JSON.parse(described);

  /** @type {(name: string, numbers: string, block: import("pyodide/ffi").PyBuffer) => number} Zero if all went well. */
  const run = (name, numbers, block) => {
    const { wide } = signatures[name];
    const given = JSON.parse(numbers).map((/** @type {string} */ each, /** @type {number} */ at) => (wide[at] ? BigInt : Number)(each));
    const view = block.getBuffer("u8");
    try {
      const bytes = /** @type {Uint8Array} */ (view.data);
      heap.reset(base + bytes.length);
      new Uint8Array(memory.buffer).set(bytes, base);
      const status = exports[name](...given);
      bytes.set(new Uint8Array(memory.buffer, base, bytes.length));
      return status === RETURNED_NONE ? 0 : status;
    } finally {
      view.release();
    }
  };
  /** @type {typeof run} WebKit can trap in sound code: see docs/browsers.md. A trap leaves the block as it was. */
  const runWithRetry = (...given) => {
    try {
      return run(...given);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      return run(...given);
    }
  };
  const attach = pyodide.runPython("import allfives.native.wasm.loader; allfives.native.wasm.loader.attach");
  attach(runWithRetry, base, described);
}

/** numba's status for a function that returns None. Zero is for one that returns a value. */
const RETURNED_NONE = -2;

const alignUp = (/** @type {number} */ address) => Math.ceil(address / HEADER) * HEADER;

/** A stack allocator: a block's room is used again once it and all later blocks are freed. */
class Heap {
  memory = new WebAssembly.Memory({ initial: 0 });
  /** @type {{address: number, isFree: boolean}[]} */
  #blocks = [];
  #top = 0;

  /** @param {number} start */
  reset(start) {
    this.#blocks = [];
    this.#growTo(start);
  }

  /** @type {(size: number) => number} The address of a MemInfo with one reference. */
  allocate(size) {
    const address = this.#top;
    this.#growTo(address + HEADER + size);
    const header = new DataView(this.memory.buffer, address);
    header.setBigInt64(0, 1n, true);
    header.setUint32(DATA_AT, address + HEADER, true);
    this.#blocks.push({ address, isFree: false });
    return address;
  }

  /** @param {number} address */
  free(address) {
    for (const block of this.#blocks) block.isFree ||= block.address === address;
    while (this.#blocks.at(-1)?.isFree) this.#top = this.#blocks.pop()?.address ?? this.#top;
  }

  /** @param {number} top */
  #growTo(top) {
    this.#top = alignUp(top);
    const lacking = this.#top - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE_BYTES));
  }
}
