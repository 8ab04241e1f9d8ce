// @ts-check
// Finding things in the page.

/** @type {(selector: string) => HTMLElement | null} */
export const one = (selector) => document.querySelector(selector);
/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);
/** @type {(html: string) => Document} */
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
