// @ts-check
// Carries each request to the program, and gives its reply only once all that it changed has been stored.

import { Crash, Program } from "./program.js";
import { openStore } from "./store.js";

export const ORIGIN = "http://localhost";
const SEE_OTHER = 303;
/** A wait that is longer than this is shown. */
const PATIENCE_MS = 400;

export const store = await openStore();
let program = new Program();
/** The revision of the store that the program's files mirror. Null if they mirror none. */
let mirrored = /** @type {string | null} */ (null);
let queue = /** @type {Promise<unknown>} */ (Promise.resolve());

/** @typedef {{path: string, form?: string, files: Handed[]}} Call */

/** @type {(failure: Failure) => Promise<Reply>} */
const explain = (failure) => program.call("explain", failure);
/** @type {(failure: Failure) => Promise<Response>} */
export const refusal = async (failure) => response(await inTurn(() => explain(failure)), new URL(ORIGIN));
/** @type {() => Promise<[bytes: number, files: number]>} The most that may be handed over at once. */
export const limits = () => inTurn(() => program.call("limits"));

/** @type {() => Promise<string>} Starts the program's files afresh if another tab has written. Gives their revision. */
async function catchUp() {
  if (mirrored === (await store.revision())) return mirrored;
  const { revision, paths } = await store.list();
  await program.call("reset", paths);
  return (mirrored = revision);
}

/** @type {(call: Call) => Promise<Reply | null>} Null if it must be made again. */
async function attempt({ path, form, files }) {
  const contents = await Promise.all(files.map(([, file]) => file.arrayBuffer())).catch(() => null);
  if (!contents) return explain("cut short");
  const revision = await catchUp();
  const [names, bytes] = [files.map(([name]) => name), contents.map((buffer) => new Uint8Array(buffer))];
  /** @type {Outcome} */
  const outcome = await program.call("respond", path, form, names, bytes);
  if ("wanted" in outcome) {
    for (const wanted of outcome.wanted) {
      const stored = await store.read(revision, wanted);
      if (stored) await program.call("fill", wanted, stored);
    }
    return null;
  }
  if (!outcome.changes.length) return outcome.reply;
  mirrored = null;
  try {
    // It is refused if another tab has written meanwhile. The form's seal then says whether it still stands.
    mirrored = await store.write(revision, outcome.changes);
    return mirrored === null ? null : outcome.reply;
  } catch {
    // Reading a page writes only what can be made again.
    return form === undefined ? outcome.reply : explain("unstored");
  }
}

/** @type {(call: Call) => Promise<Reply>} */
async function carry(call) {
  try {
    return (await attempt(call)) ?? (await carry(call));
  } catch (error) {
    mirrored = null;
    if (!(error instanceof Crash)) return explain("unread");
    program.stop();
    program = new Program();
    return explain("panicked");
  }
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} The program does one thing at a time. */
function inTurn(work) {
  const done = queue.then(async () => {
    const timer = setTimeout(() => document.documentElement.classList.add("is-waiting"), PATIENCE_MS);
    return work().finally(() => {
      clearTimeout(timer);
      document.documentElement.classList.remove("is-waiting");
    });
  });
  queue = done.catch(() => {});
  return done;
}

/** @type {(reply: Reply, url: URL, redirected?: boolean) => Response} */
function response({ status, headers, body }, url, redirected = false) {
  const whence = { url: { value: url.href }, redirected: { value: redirected } };
  return Object.defineProperties(new Response(body, { status, headers }), whence);
}

/** As `fetch` would, following redirections.
 * @type {(url: URL, sent?: {body?: URLSearchParams, files?: Handed[]}, redirected?: boolean) => Promise<Response>} */
export async function request(url, { body, files = [] } = {}, redirected = false) {
  const reply = await inTurn(() => carry({ path: url.pathname + url.search, form: body?.toString(), files }));
  const next = reply.status === SEE_OTHER && new Headers(reply.headers).get("Location");
  return next ? request(new URL(next, url), {}, true) : response(reply, url, redirected);
}
