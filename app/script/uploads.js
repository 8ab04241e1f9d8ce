// @ts-check
// Hands the program the files and folders that the player chooses or drops.

import { one, within } from "../../templates/web/dom.js";
import { resolved } from "./address.js";
import { submit } from "./pages.js";
import { limits, refusal, request } from "./requests.js";

/** @type {(gather: (mostFiles: number) => Promise<Handed[]>) => Promise<void>} Too many are refused unread. */
function add(gather) {
  return submit(async () => {
    const [mostBytes, mostFiles] = await limits();
    const files = await gather(mostFiles).catch(() => null);
    if (!files) return refusal("cut short");
    const bytes = files.reduce((sum, [, file]) => sum + file.size, 0);
    if (bytes > mostBytes || files.length > mostFiles) return refusal("too many files");
    return request(resolved("add"), { body: new URLSearchParams(), files });
  });
}

/** @type {(entries: FileSystemEntry[], most: number) => Promise<Handed[]>} It stops at one more than `most`. */
async function filesIn(entries, most) {
  const files = /** @type {Handed[]} */ ([]);
  for (let entry; files.length <= most && (entry = entries.pop()); ) {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      files.push([file.fullPath.slice(1), await new Promise((done, fail) => file.file(done, fail))]);
    } else entries.push(...(await childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry).createReader())));
  }
  return files;
}

/** @type {(reader: FileSystemDirectoryReader) => Promise<FileSystemEntry[]>} They come a batch at a time. */
async function childrenOf(reader) {
  /** @type {FileSystemEntry[]} */
  const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
  return batch.length ? [...batch, ...(await childrenOf(reader))] : [];
}

/** @type {(files: File[]) => Promise<Handed[]>} */
const named = async (files) => files.map((file) => [file.webkitRelativePath || file.name, file]);

addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement | null} */ (within(event, "[data-add]"));
  const files = [...(input?.files ?? [])];
  if (!input || !files.length) return;
  input.value = "";
  void add(() => named(files));
});

// Left to itself, a browser would show a dropped file in place of the app.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (event.defaultPrevented || !files.length) return;
  event.preventDefault();
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (one("#page")) void add((most) => (entries.some((it) => it.isDirectory) ? filesIn(entries, most) : named(files)));
});
