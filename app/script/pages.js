// @ts-check
// Shows the program's pages and documents in place of a browser's own loading of them.

import { one, parsed, within } from "../../templates/web/dom.js";
import { arrive, refuseInPlace } from "../../templates/web/table.js";
import { address, asFragment, fromFragment, record, resolved } from "./address.js";
import { offer, offerReply } from "./downloads.js";
import { ORIGIN, request } from "./requests.js";

/** A document may have come from a stranger's template, and may only be read. */
const UNSAFE = "script, meta, base, link, iframe, object, embed, form";

/** The addresses that pictures and fonts have here, by their own. */
const loaded = /** @type {Map<string, Promise<string>>} */ (new Map());
let tableStyle = /** @type {Promise<string> | undefined} */ (undefined);
/** The document that is shown, as it came. Null while a page of the table is. */
let shownDocument = /** @type {string | null} */ (null);
/** Only the last page that was asked for is shown. */
let asked = 0;

/** @type {(url: URL) => Promise<string>} */
function load(url) {
  const blob = loaded.get(url.href) ?? request(url).then(async (reply) => URL.createObjectURL(await reply.blob()));
  loaded.set(url.href, blob);
  return blob;
}

/** @type {(link: string | null) => URL | null} Null unless it leads to the program. */
function ours(link) {
  const url = URL.canParse(link ?? "", ORIGIN) ? resolved(link ?? "") : null;
  return url?.origin === ORIGIN ? url : null;
}

/** @type {(part: ParentNode) => void} */
export function adapt(part) {
  for (const link of part.querySelectorAll("a[href]")) {
    const url = ours(link.getAttribute("href"));
    if (url) link.setAttribute("href", asFragment(url));
  }
  for (const picture of part.querySelectorAll("img[src]:not([src^='data:'])")) {
    const url = ours(picture.getAttribute("src"));
    picture.removeAttribute("src");
    if (url) void load(url).then((blob) => picture.setAttribute("src", blob));
  }
}

/** @type {(html: string) => Promise<string>} The stylesheet that a page of the table links to, with its fonts. */
async function styleOf(html) {
  const url = resolved(parsed(html).querySelector("link[rel=stylesheet]")?.getAttribute("href") ?? "");
  let style = await (await request(url)).text();
  for (const [use, font] of [...style.matchAll(/url\(([\w-]+\.otf)\)/g)]) {
    style = style.replace(use, `url(${await load(new URL(font, url))})`);
  }
  return style;
}

/** @type {(styles: string[], body: HTMLElement) => void} */
function replaceAll(styles, body) {
  document.head.querySelectorAll("style:not(#own)").forEach((old) => old.remove());
  document.head.append(...styles.map((textContent) => Object.assign(document.createElement("style"), { textContent })));
  document.body.replaceWith(body);
  document.documentElement.classList.toggle("is-document", shownDocument !== null);
}

/** @type {(html: string, style: string) => void} */
function showPage(html, style) {
  if (shownDocument !== null || !one("#page")) {
    shownDocument = null;
    replaceAll([style], parsed("<div id=page></div>").body);
  }
  arrive(html);
}

/** @type {(html: string) => void} */
function showDocument(html) {
  const page = parsed(html);
  page.querySelectorAll(UNSAFE).forEach((unsafe) => unsafe.remove());
  shownDocument = html;
  document.title = page.title;
  replaceAll([...page.head.querySelectorAll("style")].map((style) => style.textContent ?? ""), page.body);
}

/** To where it was left, or else to the part that its address names. */
function scrollToPlace() {
  const part = document.getElementById(decodeURIComponent(address().hash.slice(1)));
  if (part && !history.state) part.scrollIntoView();
  else scrollTo(0, history.state?.top ?? 0);
}

/** @type {(url: URL) => void} */
function stepTo(url) {
  history.replaceState({ top: scrollY }, "");
  record(url, url.href === address().href ? "replaceState" : "pushState");
  history.replaceState(null, "");
}

/** @type {(coming: Promise<Response>, isStep: boolean) => Promise<void>} A step is one that Back can undo. */
async function show(coming, isStep) {
  const turn = ++asked;
  const reply = await coming;
  if (reply.headers.has("Content-Disposition")) {
    await offerReply(reply);
    return isStep ? refresh() : show(request(resolved("./")), false);
  }
  const html = await reply.text();
  const isPage = reply.headers.get("Content-Security-Policy")?.includes("script-src");
  const style = isPage && (await (tableStyle ??= styleOf(html)));
  if (turn !== asked) return;
  if (isStep) stepTo(new URL(reply.url));
  else record(reply.url, "replaceState");
  if (style) showPage(html, style);
  else showDocument(html);
  scrollToPlace();
}

/** @type {(work: () => Promise<void>) => Promise<void>} The table takes no form meanwhile. */
async function busily(work) {
  document.body.ariaBusy = "true";
  await work().finally(() => (document.body.ariaBusy = null));
}

/** The page that the address names. */
export const refresh = () => busily(() => show(request(address()), false));

/** @type {(relative: URL | string) => Promise<void>} */
export async function open(relative) {
  const url = resolved(relative);
  const isWithinPage = url.hash && url.href.split("#")[0] === address().href.split("#")[0];
  if (!isWithinPage) return busily(() => show(request(url), true));
  stepTo(url);
  scrollToPlace();
}

/** @type {(sending: () => Promise<Response>) => Promise<void>} If it is refused, the page stays as it is. */
export function submit(sending) {
  return busily(async () => {
    const reply = await sending();
    if (reply.ok) await show(Promise.resolve(reply), true);
    else refuseInPlace(await reply.text());
  });
}

/** @type {Record<string, () => void>} The buttons above a document. A home-screen app has no others. */
const TOOLS = {
  back: () => (history.length > 1 ? history.back() : void open("./")),
  print: () => print(),
  save: () => offer(new Blob([shownDocument ?? ""], { type: "text/html" }), `${document.title}.html`),
};

addEventListener("click", (event) => {
  TOOLS[within(event, "#tools button")?.dataset.tool ?? ""]?.();
  const fragment = within(event, "a[href^='#/']")?.getAttribute("href");
  if (!fragment || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void open(fromFragment(fragment));
});

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented) return;
  event.preventDefault();
  const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
  void open(`${form.getAttribute("action")}?${new URLSearchParams(fields)}`);
});
