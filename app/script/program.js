// @ts-check
// The program in its worker, so that nothing that it does can freeze the page.

/** @type {(id: string) => string} */
const packed = (id) => document.getElementById(id)?.textContent ?? "";

/** Read at once, since each page takes the place of the last. */
const [SCRIPT, PROGRAM] = [packed("worker"), packed("program")];

/** It has panicked, or could not start. */
export class Crash extends Error {}

export class Program {
  #worker = new Worker(URL.createObjectURL(new Blob([SCRIPT], { type: "text/javascript" })));
  #started = this.#send("start", [PROGRAM]);

  /** @type {(method: string, given: unknown[]) => Promise<any>} */
  async #send(method, given) {
    const { port1, port2 } = new MessageChannel();
    const buffers = given.flat().flatMap((value) => (value instanceof Uint8Array ? [value.buffer] : []));
    this.#worker.postMessage({ method, given }, [port2, ...buffers]);
    /** @type {MessageEvent} */
    const { data } = await new Promise((done, fail) => {
      port1.onmessage = done;
      this.#worker.onerror = (event) => fail(new Crash(event.message));
    }).finally(() => port1.close());
    if ("error" in data) throw new Crash(data.error);
    return data.value;
  }

  /** @type {(method: string, ...given: unknown[]) => Promise<any>} Any bytes among `given` are handed over. */
  async call(method, ...given) {
    await this.#started;
    return this.#send(method, given);
  }

  stop() {
    this.#worker.terminate();
  }
}
