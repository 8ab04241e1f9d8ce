// @ts-check
// Where the browser allows it, writes a campaign to a file of the player's choosing after each change.

import { one, within } from "../../templates/web/dom.js";
import { resolved } from "./address.js";
import { noteCopy } from "./downloads.js";
import { request, store } from "./requests.js";

/** The page's own requests, such as its map's, go first. */
const DELAY_MS = 250;
const WRITING = /** @type {const} */ ({ mode: "readwrite" });

/** The file, and when it was last written from here.
 * @typedef {{handle: FileSystemFileHandle, modified: number}} Kept */
/** `state` names the paragraph of `#copy` that says how things stand.
 * @typedef {{state: "none" | "kept" | "unpermitted" | "altered" | "failed", name?: string}} Standing */

/** By journal, so that the next page can say so at once. */
const standings = /** @type {Map<string, Standing>} */ (new Map());
let writing = 0;

/** @type {(journal: string) => Promise<Kept | undefined>} */
const keptFor = async (journal) => /** @type {Kept | undefined} */ (await store.note(journal));

/** @type {(strip: HTMLElement) => void} */
function word(strip) {
  const { state, name = "" } = standings.get(strip.dataset.journal ?? "") ?? { state: "none" };
  for (const line of strip.querySelectorAll("p")) line.hidden = line.dataset.keeping !== state;
  strip.querySelectorAll("b").forEach((place) => (place.textContent = name));
  strip.querySelector("[data-keep=choose]")?.toggleAttribute("hidden", !window.showSaveFilePicker);
  if (state !== "none" && state !== "kept") strip.classList.add("shown");
}

/** @type {(journal: string, copy: URL, isBehind: boolean) => Promise<Standing>} */
async function write(journal, copy, isBehind) {
  const kept = await keptFor(journal);
  if (!kept) return { state: "none" };
  const { handle, handle: { name } } = kept;
  try {
    if ((await handle.queryPermission(WRITING)) !== "granted") return { state: "unpermitted", name };
    if ((await handle.getFile()).lastModified !== kept.modified) return { state: "altered", name };
    if (!isBehind) return { state: "kept", name };
    const reply = await request(copy);
    if (!reply.ok) return { state: "failed", name };
    // The browser writes beside the file, and puts that in its place when it is closed.
    await reply.body?.pipeTo(await handle.createWritable());
    await store.setNote(journal, { handle, modified: (await handle.getFile()).lastModified });
    await noteCopy(reply);
    return { state: "kept", name };
  } catch {
    return { state: "failed", name };
  }
}

/** @type {(journal: string, copy: URL, isBehind: boolean) => Promise<void>} One tab writes at a time. */
async function keepUp(journal, copy, isBehind) {
  const willWrite = isBehind && standings.get(journal)?.state === "kept";
  writing += Number(willWrite);
  await new Promise((done) => setTimeout(done, DELAY_MS));
  const standing = await navigator.locks.request(journal, () => write(journal, copy, isBehind));
  writing -= Number(willWrite);
  standings.set(journal, standing);
  const strip = one("#copy");
  if (strip) word(strip);
}

/** @type {(part: ParentNode) => void} For a page that is about to be shown. */
export function attend(part) {
  const strip = /** @type {HTMLElement | null} */ (part.querySelector("#copy"));
  if (!strip || !window.showSaveFilePicker) return;
  word(strip);
  void keepUp(strip.dataset.journal ?? "", resolved("copy"), "isBehind" in strip.dataset);
}

/** @type {Record<string, (journal: string, name?: string) => Promise<unknown>>} */
const BUTTONS = {
  async choose(journal, suggestedName) {
    const handle = await window.showSaveFilePicker?.({ suggestedName });
    if (handle) await store.setNote(journal, { handle, modified: (await handle.getFile()).lastModified });
  },
  allow: async (journal) => (await keptFor(journal))?.handle.requestPermission(WRITING),
  stop: (journal) => store.setNote(journal, undefined),
};

addEventListener("click", (event) => {
  const act = BUTTONS[within(event, "#copy [data-keep]")?.dataset.keep ?? ""];
  const { journal = "", name } = one("#copy")?.dataset ?? {};
  const copy = resolved("copy");
  // A player who closes the browser's own dialogue has chosen nothing.
  act?.(journal, name).then(() => keepUp(journal, copy, true), () => {});
});
addEventListener("beforeunload", (event) => {
  if (writing) event.preventDefault();
});
