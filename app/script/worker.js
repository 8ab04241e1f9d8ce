// @ts-check
// The worker: it unpacks the program, and then calls it for the page.

import { decompress, initSync as startUnpacker } from "brotli-dec-wasm/web";
// @ts-expect-error The bundler gives its bytes.
import unpacker from "brotli-dec-wasm/web/bg.wasm";

import start, { Host } from "../../target/app/program/anabasis_app.js";

/** @type {Host} */
let host;

/** @type {Record<string, (...given: any[]) => unknown>} */
const METHODS = {
  /** @param {string} packed The program, as Brotli in base64. */
  async start(packed) {
    startUnpacker({ module: unpacker });
    // Fetching it as a `data:` address would add a quarter of a second in Firefox.
    const letters = atob(packed);
    const bytes = new Uint8Array(letters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
    await start({ module_or_path: decompress(bytes) });
    host = new Host();
  },
  limits: () => Host.limits(),
  reset: (paths) => host.reset(paths),
  fill: (path, bytes) => host.fill(path, bytes),
  respond: (address, form, names, contents) => host.respond(address, form, names, contents),
  explain: (failure) => host.explain(failure),
};

addEventListener("message", async ({ data: { method, given }, ports: [port] }) => {
  try {
    port.postMessage({ value: await METHODS[method](...given) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
});
