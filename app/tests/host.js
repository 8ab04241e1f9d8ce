// A static host on this computer, with a copy of the built site in a folder below its root.

import { once } from "node:events";
import { cpSync, readFile } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { ROOT, scratch } from "./browser.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

export async function host(t) {
  const root = scratch();
  const folder = join(root, "anabasis");
  cpSync(join(ROOT, "target/app/site"), folder, { recursive: true });
  const server = createServer((request, response) => {
    const file = join(root, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200, { "Content-Type": TYPES[extname(file)] ?? "" }).end(bytes));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(stop);
  return { address: `http://127.0.0.1:${server.address().port}/anabasis/`, folder, stop };
}
