// @ts-check
// A question's form: what has been chosen so far, and the address that leads back to it.

import { all, one } from "./dom.js";
import { host } from "./host.js";

/** The parts of a Change page's address, each with the field that holds it. */
const CHANGE = { seal: "seal", revision: "revision", change: "changed" };

/** How many totals have been asked for. Only the last is shown. */
let asked = 0;

const questionForm = () => /** @type {HTMLFormElement | null} */ (one("form.question"));

/** @type {(address: URL) => void} Makes it lead to the plan's Change page, if that is shown, and otherwise not. */
export function addressChange(address) {
  const fields = new FormData(questionForm() ?? undefined);
  for (const [part, field] of Object.entries(CHANGE)) {
    if (fields.has("changed")) address.searchParams.set(part, String(fields.get(field)));
    else address.searchParams.delete(part);
  }
}

/** On a phone the chosen option may be out of sight, so the button names it. */
function nameChoice() {
  const [chosen, button] = [one(".question .option:has([type=radio]:checked) b"), one(".question .primary")];
  if (chosen && button) button.textContent = `Confirm: ${chosen.textContent}`;
}

function countPicked() {
  const counts = /** @type {HTMLInputElement[]} */ (all(".question .count input"));
  return counts.reduce((sum, count) => sum + Number(count.value), all(".question .option :checked").length);
}

/** The program says what a list costs. */
async function showTotal() {
  const [form, total] = [questionForm(), one("#total")];
  if (!form || !total) return;
  const count = `${countPicked()} picked.`;
  total.textContent = count;
  if (!total.dataset.source) return;
  const request = ++asked;
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  const response = await host.fetch(`${total.dataset.source}?${query}`);
  const cost = response.ok ? await response.text() : "";
  if (request === asked) total.textContent = `${count} ${cost}`;
}

export async function showChoice() {
  nameChoice();
  await showTotal();
}
