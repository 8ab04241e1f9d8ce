// @ts-check
// Gives the player a file to save.

import { request } from "./requests.js";

/** A browser that asks where to save may read the file only once it has been told. */
const KEPT_MS = 10 * 60 * 1000;

/** @type {(blob: Blob, name: string) => void} */
export function offer(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** @type {(reply: Response) => Promise<void>} If this reply is a copy of a campaign, tells the program that it is saved. */
export async function noteCopy(reply) {
  const mark = reply.headers.get("Copy-Mark");
  if (mark) await request(new URL("copied", reply.url), { body: new URLSearchParams({ mark }) });
}

/** @type {(reply: Response) => Promise<void>} */
export async function offerReply(reply) {
  const name = reply.headers.get("Content-Disposition")?.split("''")[1] ?? new URL(reply.url).pathname.split("/").pop();
  offer(await reply.blob(), decodeURIComponent(name ?? ""));
  await noteCopy(reply);
}
