// @ts-check
// A half-filled slip is kept in the browser, so that it outlives the page and the server.

import { one, within } from "./dom.js";
import { host, tablePath } from "./host.js";
import { showPhoto } from "./photos.js";

const MOST_DRAFTS = 30;
/** These mean the same whatever the forces. Ticks and points are put back only for the forces that they were for. */
const ALWAYS_KEPT = ["verdict", "score", "note", "photo", "ruled"];

/** @typedef {[name: string, value: string][]} Entries */

/** Each table, and each link to one, has drafts of its own. */
const shelf = () => `slips ${tablePath()}`;
const slip = () => /** @type {HTMLFormElement | null} */ (one("form[data-draft]"));

/** @type {() => Map<string, Entries>} A browser that keeps nothing has none. */
function drafts() {
  try {
    return new Map(JSON.parse(localStorage.getItem(shelf()) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @type {(key: string, entries?: Entries) => void} With no entries, the draft is dropped. */
export function keepDraft(key, entries) {
  const kept = drafts();
  kept.delete(key);
  if (entries) kept.set(key, entries);
  try {
    localStorage.setItem(shelf(), JSON.stringify([...kept].slice(-MOST_DRAFTS)));
  } catch {
    // The slip still works, for as long as the page is open.
  }
}

function keepSlip() {
  const form = slip();
  if (!form?.dataset.draft) return;
  const entries = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  keepDraft(form.dataset.draft, /** @type {Entries} */ (entries));
}

/** Fills the slip in as it was left. Says whether there was anything to put back. */
export function restoreSlip() {
  const form = slip();
  if (form && "sentBack" in form.dataset) keepSlip();
  const entries = form && !("sentBack" in form.dataset) && drafts().get(form.dataset.draft ?? "");
  if (!form || !entries) return false;
  /** @type {(name: string) => string[]} */
  const values = (name) => entries.filter((entry) => entry[0] === name).map((entry) => entry[1]);
  const shown = new FormData(form);
  const isSameForces = values("seal")[0] === shown.get("seal");
  values("photo").filter((handle) => !shown.getAll("photo").includes(handle)).forEach(showPhoto);
  for (const field of /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([type=hidden])")])) {
    if (!isSameForces && !ALWAYS_KEPT.includes(field.name)) continue;
    if (["checkbox", "radio"].includes(field.type)) field.checked = values(field.name).includes(field.value);
    else field.value = values(field.name)[0] ?? "";
  }
  one("#slip-origin")?.remove();
  one("#slip-kept")?.removeAttribute("hidden");
  return true;
}

addEventListener("input", (event) => {
  if (within(event, "form[data-draft]")) keepSlip();
});

addEventListener("click", (event) => {
  if (!within(event, "#slip-kept button")) return;
  keepDraft(slip()?.dataset.draft ?? "");
  host.reload();
});
