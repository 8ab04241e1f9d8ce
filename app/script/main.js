// @ts-check
// The one-file app: it takes a server's place for the table's own scripts.

import { host } from "../../templates/web/host.js";
import { address, record, resolved } from "./address.js";
import { attend } from "./keeping.js";
import { adapt, open, refresh } from "./pages.js";
import { request, store } from "./requests.js";
import "./uploads.js";

let hasAskedToPersist = false;

/** @type {typeof host} */
const own = {
  fetch(relative, sent) {
    // Some browsers ask the player, who has more reason to agree once there is something to keep.
    if (sent && !hasAskedToPersist) void navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist ||= Boolean(sent);
    return request(resolved(relative), sent);
  },
  address,
  record,
  open: (relative) => void open(relative),
  reload: () => void refresh(),
  retrace: refresh,
  adapt(part) {
    adapt(part);
    attend(part);
  },
};
Object.assign(host, own);

// It is put outside the body, which each page replaces.
document.documentElement.append(document.getElementById("app") ?? "");
document.documentElement.classList.toggle("is-forgetful", !store.isLasting);
addEventListener("beforeunload", (event) => {
  if (!store.isLasting && document.querySelector("#copy[data-is-behind]")) event.preventDefault();
});
history.scrollRestoration = "manual";

await refresh();
if (document.querySelector("link[rel=manifest]")) void navigator.serviceWorker?.register("offline.js");
