// @ts-check
// Orders are picked by clicking, and written into the box that is sent. The box alone says what is picked.

import { all, within } from "./dom.js";

const BLANK = "…";

const orderBox = () => document.querySelector("textarea");
const boxLines = () => (orderBox()?.value ?? "").split("\n").filter((line) => line.trim());

/** @type {(text: string) => string} */
const folded = (text) => text.trim().replace(/\s+/g, " ").toLowerCase();

/** @type {(choice: Element) => string} Its words, up to any blank. */
const stemOf = (choice) => (choice.getAttribute("data-order") ?? "").replace(BLANK, "").trim();

/** @type {(line: string, part: Element) => Element | undefined} The longest of a decision's choices that it begins with. */
function choiceOf(line, part) {
  const begun = [...part.children].filter((choice) => `${folded(line)} `.startsWith(`${folded(stemOf(choice))} `));
  return begun.sort((one, other) => stemOf(other).length - stemOf(one).length)[0];
}

export function markOrders() {
  for (const part of all("[data-to]")) {
    const picked = new Map(boxLines().map((line) => [choiceOf(line, part), line]));
    for (const choice of part.children) {
      const ending = picked.get(choice)?.trim().slice(stemOf(choice).length).trim();
      const list = choice.querySelector("select");
      if (list) list.value = [...list.options].some((option) => option.value === ending) ? (ending ?? "") : "";
      else choice.ariaPressed = String(picked.has(choice));
    }
  }
}

/** @type {(line: string, choice: Element, part: Element) => boolean} Whether picking this choice takes a line's place. */
function replaces(line, choice, part) {
  const name = part.getAttribute("data-to") ?? "";
  const takesOne = !part.hasAttribute("data-several");
  const isOnlyDecision = [...all("[data-to]")].every((one) => one === part || one.getAttribute("data-to") !== name);
  if (takesOne && isOnlyDecision) return folded(line).startsWith(`${folded(name)}:`);
  const other = choiceOf(line, part);
  if (other === undefined) return false;
  return takesOne || other === choice || [choice, other].some((one) => one.hasAttribute("data-idle"));
}

/** @type {(choice: Element, order: string) => void} With no order, the choice is only taken out. */
function pick(choice, order) {
  const box = orderBox();
  const part = choice.parentElement;
  if (!box || !part) return;
  box.value = [...boxLines().filter((line) => !replaces(line, choice, part)), order].filter(Boolean).join("\n");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  if (!order.includes(BLANK)) return;
  const blank = box.value.lastIndexOf(BLANK);
  box.focus();
  box.setSelectionRange(blank, blank + 1);
}

addEventListener("click", (event) => {
  const choice = within(event, "button[data-order]");
  if (choice) pick(choice, choice.ariaPressed === "true" ? "" : (choice.dataset.order ?? ""));
});
addEventListener("change", (event) => {
  const choice = within(event, "label[data-order]");
  const ending = choice?.querySelector("select")?.value;
  if (choice) pick(choice, ending ? `${stemOf(choice)} ${ending}` : "");
});
addEventListener("input", (event) => {
  if (event.target === orderBox()) markOrders();
});
