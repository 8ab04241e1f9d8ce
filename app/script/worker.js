// @ts-check
// The worker: it unpacks the program, and then calls it for the page.

import start, { Host } from "../../target/app/program/anabasis_app.js";

/** @type {Host} */
let host;

/** @type {Record<string, (...given: any[]) => unknown>} */
const METHODS = {
  /** @param {string} packed The program, as gzip in base64. */
  async start(packed) {
    const zipped = await fetch(`data:application/gzip;base64,${packed}`);
    const program = zipped.body?.pipeThrough(new DecompressionStream("gzip"));
    await start({ module_or_path: new Response(program, { headers: { "Content-Type": "application/wasm" } }) });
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
