// @ts-check
// A half-filled slip, unsent orders, an unconfirmed answer, a changed plan and a companion's turn are kept in the browser,
// so that they outlive the page and the server.

import { one, within } from "./dom.js";
import { host, tablePath } from "./host.js";
import { showPhoto } from "./photos.js";

const MOST_DRAFTS = 30;
/** Names the entry that says which of the companion's results a slip was begun from. */
const PLAYED = "played";

/**
 * A field whose place depends on the forces says in `data-about` what it stands for, and is known by that.
 * Where several stand for the same words, `data-which` tells them apart.
 * @typedef {[name: string, value: string, about?: string, which?: string]} Entry
 */

/** Each table, and each link to one, has drafts of its own. */
const shelf = () => `slips ${tablePath()}`;
const drafted = () => /** @type {HTMLFormElement | null} */ (one("form[data-draft]"));

/** @type {() => Map<string, Entry[]>} A browser that keeps nothing has none. */
function drafts() {
  try {
    return new Map(JSON.parse(localStorage.getItem(shelf()) ?? "[]"));
  } catch {
    return new Map();
  }
}

/** @type {(key: string, entries?: Entry[]) => void} With no entries, the draft is dropped. */
export function keepDraft(key, entries) {
  const kept = drafts();
  kept.delete(key);
  if (entries?.length) kept.set(key, entries);
  try {
    localStorage.setItem(shelf(), JSON.stringify([...kept].slice(-MOST_DRAFTS)));
  } catch {
    // The form still works, for as long as the page is open.
  }
}

/** @type {(form: HTMLFormElement) => HTMLInputElement[]} Those that the player fills in, and a plan's changes. */
const fieldsOf = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([type=hidden], button), [data-redraws]")]);

/** @type {(field: HTMLInputElement) => boolean} */
const isTick = (field) => ["checkbox", "radio"].includes(field.type);

/** @type {(form: HTMLFormElement) => Entry[]} */
function entriesOf(form) {
  const given = fieldsOf(form).filter((field) => (isTick(field) ? field.checked : field.value || field.defaultValue));
  return given.map(({ name, value, dataset }) => [name, value, dataset.about ?? "", dataset.which ?? ""]);
}

/** @type {(form: HTMLFormElement) => void} */
function keep(form) {
  const entries = entriesOf(form);
  if (form.dataset.played) entries.push([PLAYED, form.dataset.played]);
  keepDraft(form.dataset.draft ?? "", entries);
}

/** @type {(entry: Entry) => boolean} The companion says whether a general fell, but not what became of him. */
const isLeftToPlayer = ([name, value]) =>
  ["note", "photo", "distinguished"].includes(name) || (name.endsWith("-fate") && !["unhurt", "fell"].includes(value));

/** @type {(form: HTMLFormElement, entries: Entry[]) => Entry[]} The companion's newer result, with the rest of a draft. */
function withResult(form, entries) {
  const own = entries.filter(isLeftToPlayer);
  return [...own, ...entriesOf(form).filter(([name]) => !own.some(([kept]) => kept === name))];
}

/** @type {(entry: Entry, field: HTMLInputElement) => boolean} */
function fits([name, value, about = "", which = ""], field) {
  if (name !== field.name || about !== (field.dataset.about ?? "") || which !== (field.dataset.which ?? "")) return false;
  if (field instanceof HTMLSelectElement) return [...field.options].some((option) => option.value === value);
  return !isTick(field) || Boolean(about) || value === field.value;
}

/** @type {(form: HTMLFormElement, entries: Entry[]) => Entry[]} Gives those that it no longer has a place for. */
function fillIn(form, entries) {
  const shown = new FormData(form).getAll("photo");
  entries.filter(([name, handle]) => name === "photo" && !shown.includes(handle)).forEach(([, handle]) => showPhoto(handle));
  const left = [...entries];
  for (const field of fieldsOf(form)) {
    const at = left.findIndex((entry) => fits(entry, field));
    const [entry] = at < 0 ? [] : left.splice(at, 1);
    if (isTick(field)) field.checked = entry !== undefined;
    else field.value = entry?.[1] ?? "";
  }
  return left;
}

/** @type {(lost: Entry[]) => void} */
function sayWhatIsKept(lost) {
  one("#slip-origin")?.remove();
  one(lost.length ? "#draft-changed" : "#draft-kept")?.removeAttribute("hidden");
  const lines = lost.map(([name, , about]) => Object.assign(document.createElement("li"), { textContent: about || name }));
  one("#draft-changed ul")?.replaceChildren(...lines);
  drafted()?.closest("details")?.setAttribute("open", "");
}

/** Fills the form in as it was left. Says whether there was anything to put back. */
export function restoreDraft() {
  const form = drafted();
  if (form && "sentBack" in form.dataset && !("late" in form.dataset)) keep(form);
  const entries = form && !("sentBack" in form.dataset) && drafts().get(form.dataset.draft ?? "");
  if (!form || !entries) return false;
  const played = entries.find(([name]) => name === PLAYED)?.[1];
  if (played === form.dataset.played) sayWhatIsKept(fillIn(form, entries.filter(([name]) => name !== PLAYED)));
  else fillIn(form, withResult(form, entries));
  return true;
}

/** The address of this page with a draft that only the program can draw, if it has one. */
export function redrawnAddress() {
  const field = /** @type {HTMLInputElement | null} */ (one("form[data-draft] [data-redraws]"));
  return field && `./?${new URLSearchParams({ [field.name]: field.value })}`;
}

addEventListener("input", (event) => {
  const form = within(event, "form[data-draft]") && drafted();
  if (form) keep(form);
});

addEventListener("click", (event) => {
  if (!within(event, "[data-start-again]")) return;
  keepDraft(drafted()?.dataset.draft ?? "");
  host.reload();
});
