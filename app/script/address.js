// @ts-check
// A page's address is kept after the # of the file's own, so that Back, reloading and bookmarks work.

import { ORIGIN } from "./requests.js";

/** @type {(url: URL) => string} */
export const asFragment = (url) => `#${url.pathname}${url.search}${url.hash}`;
/** @type {(fragment: string) => URL} */
export const fromFragment = (fragment) => new URL(ORIGIN + (fragment.startsWith("#/") ? fragment.slice(1) : "/"));

export const address = () => fromFragment(location.hash);
/** @type {(relative: URL | string) => URL} */
export const resolved = (relative) => new URL(relative, address());

/** @type {(relative: URL | string, how: "pushState" | "replaceState") => void} */
export function record(relative, how) {
  history[how](how === "replaceState" ? history.state : null, "", asFragment(resolved(relative)));
}
