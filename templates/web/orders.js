// @ts-check
// Orders are picked by clicking, and written into the box that is sent.

import { all, within } from "./dom.js";

const orderBox = () => document.querySelector("textarea");

export function markOrders() {
  const lines = orderBox()?.value.split("\n") ?? [];
  for (const button of all("[data-order]")) button.ariaPressed = String(lines.includes(button.dataset.order ?? ""));
}

/** @type {(button: HTMLElement) => void} An order replaces any other for the same decision. */
function toggleOrder(button) {
  const [box, order] = [orderBox(), button.dataset.order ?? ""];
  if (!box) return;
  const rivals = [...(button.parentElement?.children ?? [])].map((rival) => rival.getAttribute("data-order"));
  const lines = box.value.split("\n");
  box.value = [...lines.filter((line) => line && !rivals.includes(line)), ...(lines.includes(order) ? [] : [order])].join("\n");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  const blank = box.value.indexOf("…");
  if (blank < 0) return;
  box.focus();
  box.setSelectionRange(blank, blank + 1);
}

addEventListener("click", (event) => {
  const order = within(event, "[data-order]");
  if (order) toggleOrder(order);
});
addEventListener("input", markOrders);
