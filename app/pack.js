// @ts-check
// Packs the program and its scripts into target/app: anabasis.html, and site/ for a static host.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

import { buildSync } from "esbuild";

const OUT = "../target/app";
const SITE_LINKS = '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">';
/** @type {import("esbuild").BuildOptions & {write: false}} */
const BUNDLING = { bundle: true, write: false, loader: { ".wasm": "binary" }, define: { "import.meta.url": '""' } };
/** Gzip, which browsers could unpack unaided, would leave the file over 10 MB. */
const PACKING = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** @type {(entry: string, format: "esm" | "iife") => string} */
const bundle = (entry, format) => buildSync({ ...BUNDLING, entryPoints: [resolve(entry)], format }).outputFiles[0].text;
/** @type {(text: string) => string} */
const digest = (text) => createHash("sha256").update(text).digest("base64");
/** @type {(file: string, values: Record<string, string>) => string} */
const filled = (file, values) => readFileSync(file, "utf8").replace(/{{(\w+)}}/g, (_, name) => values[name]);

process.chdir(import.meta.dirname);
const script = bundle("script/main.js", "esm");
const parts = {
  script,
  hash: `'sha256-${digest(script)}'`,
  worker: bundle("script/worker.js", "iife"),
  program: brotliCompressSync(readFileSync(`${OUT}/program/anabasis_app_bg.wasm`), PACKING).toString("base64"),
  icon: `data:image/svg+xml;base64,${readFileSync("icon.svg", "base64")}`,
};
writeFileSync(`${OUT}/anabasis.html`, filled("page.html", { ...parts, own_site: "", links: "" }));

const index = filled("page.html", { ...parts, own_site: " 'self'", links: SITE_LINKS });
cpSync("site", `${OUT}/site`, { recursive: true });
writeFileSync(`${OUT}/site/index.html`, index);
writeFileSync(`${OUT}/site/offline.js`, filled("site/offline.js", { version: digest(index) }));
