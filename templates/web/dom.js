// @ts-check
// Finding things in the page.

import { host } from "./host.js";

/** @type {(selector: string) => HTMLElement | null} */
export const one = (selector) => document.querySelector(selector);
/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** @type {(html: string) => Document} */
export function parsed(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  page.querySelectorAll("noscript").forEach((unwanted) => unwanted.remove());
  host.adapt(page);
  return page;
}
