// The app on a static host, as a tablet has it.

import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BROWSERS, Tab, launch, scratch } from "./browser.js";
import { host } from "./host.js";

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/** Ends once the browser has taken the host's version, or has given up on it. */
const update = (tab) =>
  tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => (worker.onstatechange = done));
  });

for (const name of BROWSERS) {
  test(`${name}: it opens with the host gone, and a whole update replaces it and keeps the campaign`, async (t) => {
    const { address, folder, stop } = await host(t);
    const profile = scratch();
    let browser = await launch(t, name, profile);
    let tab = await Tab.open(browser, { address });
    await tab.begin("six-kingdoms");
    await tab.enterResult("draw");
    const battles = await tab.battles();
    await update(tab);

    edit(join(folder, "index.html"), (page) => page.replace("<html ", "<html data-newer "));
    edit(join(folder, "offline.js"), (script) => script.replace("${FAMILY}", "${FAMILY}newer"));
    renameSync(join(folder, "icon.png"), join(folder, "late.png"));
    await update(tab);
    tab = await Tab.open(browser, { address });
    assert.ok(!(await tab.has("[data-newer]")));
    renameSync(join(folder, "late.png"), join(folder, "icon.png"));
    await update(tab);
    await browser.close();
    stop();

    browser = await launch(t, name, profile);
    tab = await Tab.open(browser, { address });
    assert.ok(await tab.has("[data-newer]"));
    await tab.click("six-kingdoms", "a.fixture[href*=campaigns]");
    assert.deepEqual(await tab.battles(), battles);
  });
}

test("Chromium finds nothing to stop it being added to a home screen", async (t) => {
  const tab = await Tab.open(await launch(t, "chromium"), await host(t));
  await update(tab);
  const session = await tab.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});
