// `npm run bench` times the first page, and clicks on a century of dies-martis, in each browser.

import { join } from "node:path";

import { BROWSERS, Tab, launch, scratch, terminal } from "./browser.js";

const RUNS = 11;
const median = (times) => times.toSorted((one, other) => one - other)[times.length >> 1].toFixed(0).padStart(6);

/** From a click until its page has been stored and laid out. */
const timed = (tab, selector) =>
  tab.page.$eval(selector, (target) => new Promise((done) => {
    const began = performance.now();
    const watcher = new MutationObserver(() => {
      if (document.body.ariaBusy || !document.body.offsetHeight) return;
      watcher.disconnect();
      done(performance.now() - began);
    });
    watcher.observe(document.documentElement, { subtree: true, attributeFilter: ["aria-busy"] });
    target.click();
  }));

function noteFirstPage() {
  new MutationObserver(() => document.querySelector("main") && (window.shownAt ??= performance.now()))
    .observe(document, { subtree: true, childList: true });
}

/** A player looks at a page for a moment, while its map and its stakes come. */
async function round(tab, note) {
  const click = async (name, selector) => {
    note(name, await timed(tab, selector));
    await new Promise((done) => setTimeout(done, 700));
  };
  await click("a battle", "a.fixture");
  await tab.giveVerdict("attacker");
  await tab.page.$$eval(".slip [placeholder^='A number']", (fields) => fields.forEach((it) => (it.value = it.placeholder.split(" ").pop())));
  await click("its preview", ".slip .primary");
  await click("recording it", ".primary");
  await click("undo", "button[formaction=undo]");
  await click("redo", "button[formaction=redo]");
  for (const page of ["standings", "roll", "history", "ledger"]) await click(page, `nav a[href$=${page}]`);
  await click("the table", "nav a");
}

const folder = scratch();
terminal(folder, "new", "dies-martis", "century", "--seed", "1", "--set", "turns=440");
terminal(folder, "-C", "century", "run", "--turns", "400");
terminal(folder, "-C", "century", "export", "-o", join(folder, "century.zip"));

for (const name of BROWSERS) {
  const times = new Map();
  const note = (what, time) => times.set(what, [...(times.get(what) ?? []), time]);
  const browser = await launch({ after() {} }, name);
  for (let run = 0; run < RUNS; run++) {
    const tab = await Tab.open(browser, { prepare: noteFirstPage });
    note("the first page", await tab.page.evaluate(() => window.shownAt));
    await tab.page.close();
  }
  const tab = await Tab.open(browser);
  await tab.choose("[data-add]", join(folder, "century.zip"));
  for (let run = 0; run < RUNS; run++) await round(tab, note);
  console.log(`${name}: the median, the first and the longest of ${RUNS}, in ms`);
  for (const [what, all] of times) console.log(what.padEnd(16), median(all), median([all[0]]), median([Math.max(...all)]));
  await browser.close();
}
