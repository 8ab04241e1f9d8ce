// @ts-check
// Posts forms without redrawing the whole window, and keeps up with others. Every form works without it.

import { all, one, parsed, within } from "./dom.js";
import { keepDraft, redrawnAddress, restoreDraft } from "./drafts.js";
import { showNext } from "./forms.js";
import { host } from "./host.js";
import { drawMap } from "./map.js";
import { markOrders } from "./orders.js";
import { photosSent } from "./photos.js";
import { addressChange, showChoice } from "./question.js";

const PULSE_MS = 3000;
/** A form was too long to be read, or its host could not store it. */
const NOT_SENT_BACK = [413, 503, 507];

/** Whether the page holds anything that would be lost if it were fetched again. */
let isTouched = false;

/** @type {(work: () => Promise<unknown>) => Promise<void>} */
async function online(work) {
  const failed = await work().then(() => false, () => true);
  one("#cut-off")?.toggleAttribute("hidden", !failed);
}

/** A changed plan is drawn by the program. No form is taken until it has come. */
function redrawDraft() {
  const [address, page] = [redrawnAddress(), one("main")];
  if (!address || !page) return;
  page.inert = true;
  void online(async () => {
    const html = await (await host.fetch(address)).text();
    if (!page.isConnected) return;
    const messages = all("main > .notice[role], main > .refusal[role]");
    turnTo(html);
    one("main")?.prepend(...messages);
  }).finally(() => (page.inert = false));
}

function settle() {
  const address = host.address();
  ["notice", "staff", "singly"].forEach((passing) => address.searchParams.delete(passing));
  addressChange(address);
  host.record(address, "replaceState");
  if (restoreDraft()) {
    isTouched = true;
    redrawDraft();
  }
  markOrders();
  void online(showChoice);
  showNext();
  void online(drawMap);
  for (const place of all("[data-later]")) {
    void online(async () => {
      const response = await host.fetch(place.dataset.later ?? "");
      if (response.ok) place.replaceChildren(...parsed(await response.text()).body.childNodes);
    });
  }
}

/** @type {(html: string) => void} A map is slow to lay out, so it stays in place if the next page has one too. */
function turnTo(html) {
  const arrived = parsed(html);
  document.title = arrived.title;
  const [chart, nextChart] = [one(".chart"), arrived.querySelector(".chart")];
  for (const part of chart && nextChart ? [".bar", "#moved-on", "main"] : ["#page"]) {
    one(part)?.replaceWith(arrived.querySelector(part) ?? arrived.body.textContent ?? "");
  }
  for (const name of ["data-source", "data-lit"]) chart?.setAttribute(name, nextChart?.getAttribute(name) ?? "");
  settle();
}

/** @type {(html: string) => void} Shows a page that has been fetched afresh. */
export function arrive(html) {
  isTouched = false;
  turnTo(html);
}

/** @type {(html: string) => void} A form that cannot be sent back stays as it is. */
export function refuseInPlace(html) {
  one("main > .refusal")?.remove();
  one("main")?.prepend(parsed(html).querySelector(".refusal") ?? "");
  one(".refusal")?.scrollIntoView({ block: "nearest" });
}

addEventListener("submit", (event) => {
  const [form, button] = [/** @type {HTMLFormElement} */ (event.target), event.submitter];
  if (form.method !== "post") return;
  event.preventDefault();
  if (document.body.ariaBusy) return;
  document.body.ariaBusy = "true";
  void online(async () => {
    if (!(await photosSent())) return one("#photo-faults")?.scrollIntoView({ block: "center" });
    const body = new URLSearchParams([...new FormData(form, button)].map(([name, value]) => [name, String(value)]));
    const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
    const response = await host.fetch(action, { method: "POST", body });
    const html = await response.text();
    if (NOT_SENT_BACK.includes(response.status)) return refuseInPlace(html);
    if (response.redirected && form.dataset.confirms) keepDraft(form.dataset.confirms);
    if (response.ok && form.matches(".question")) keepDraft(form.dataset.draft ?? "");
    if (response.redirected) host.record(response.url, "replaceState");
    // A preview or a change to the plan is a step of its own, so that Back leads to its slip or its plan.
    else if (response.ok && form.matches(".slip, .agenda")) host.record(host.address(), "pushState");
    isTouched = !response.redirected;
    turnTo(html);
    scrollTo(0, 0);
    one("main")?.focus({ preventScroll: true });
    one(".slip[data-sent-back]")?.scrollIntoView();
    one("[role=alert]:not([hidden])")?.scrollIntoView({ block: "nearest" });
  }).finally(() => (document.body.ariaBusy = null));
});
addEventListener("click", (event) => {
  // The second half of a double click would land on the next question's button.
  if (event.detail > 1 && within(event, "form[method=post] button:not([type])")) event.preventDefault();
});
addEventListener("popstate", () => void online(() => host.retrace(arrive)));

addEventListener("input", () => {
  isTouched = true;
  if (one("form.question")) void online(showChoice);
});

/** @type {(html: string) => void} Says what a fresh page says of the last change, and leaves this one as it is. */
function announce(html) {
  one("#moved-on")?.replaceWith(parsed(html).querySelector("#moved-on") ?? "");
  one("#moved-on")?.removeAttribute("hidden");
}

/** Follows what is done at the terminal, or by other players. */
async function keepUp() {
  const page = one("main");
  if (!page?.dataset.pulse || document.hidden || document.body.ariaBusy) return;
  const pulse = await (await host.fetch("pulse")).text();
  if (pulse === page.dataset.pulse) return;
  const html = await (await host.fetch(host.address().href)).text();
  if (!page.isConnected || document.body.ariaBusy) return;
  page.dataset.pulse = pulse;
  if (isTouched || one("main details[open]")) return announce(html);
  const scrolled = one("main")?.scrollTop ?? 0;
  turnTo(html);
  one("main")?.scrollTo(0, scrolled);
}

settle();
setInterval(() => void online(keepUp), PULSE_MS);
