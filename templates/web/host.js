// @ts-check
// All that the table's scripts ask of their host. These are for a server; the one-file app puts its own in their place.

export const host = {
  /** @type {(address: string, options?: {method: "POST", body: URLSearchParams}) => Promise<Response>} */
  fetch: (address, options) => fetch(address, options),
  /** @type {() => URL} The page's own. */
  address: () => new URL(location.href),
  /** @type {(address: URL | string, how: "pushState" | "replaceState") => void} Tells the browser's history. */
  record: (address, how) => history[how](null, "", address),
  /** @type {(address: string) => void} */
  open: (address) => location.assign(address),
  /** @type {() => void} */
  reload: () => location.reload(),
  /** @type {(show: (html: string) => void) => Promise<void>} Shows the page that Back or Forward has led to. */
  retrace: async (show) => show(await (await fetch(location.href)).text()),
  /** @type {(part: ParentNode) => void} Makes the links and pictures work in something that is about to be shown. */
  adapt: () => {},
};

/** The path of the table that this page belongs to. */
export const tablePath = () => new URL(".", host.address()).pathname;
