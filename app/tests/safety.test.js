// A browser that is killed, is full, stores nothing, or has the app open twice.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { BROWSERS, Tab, launch, scratch, stateOf } from "./browser.js";

const TABLE = "/campaigns/six-kingdoms/";
/** How long after the click the browser is killed, in ms. With null, it is as soon as the result is confirmed. */
const MOMENTS = process.env.THOROUGH ? [...Array(40).keys()].map((step) => step * 4).concat(null) : [0, 25, 60, null];

const lastEvents = async (tab) => stateOf(await tab.atTheTerminal())[1];
const isDecided = async (tab, battle) => !(await tab.battles()).includes(battle);

async function kill(browser) {
  const gone = once(browser.process(), "exit");
  process.kill(-browser.process().pid, "SIGKILL");
  await gone;
}

for (const name of BROWSERS) {
  test(`${name}: a kill leaves the campaign as before a command or as after it`, async (t) => {
    const profile = scratch();
    let browser = await launch(t, name, profile);
    let tab = await Tab.open(browser);
    await tab.begin("six-kingdoms");
    const before = await lastEvents(tab);
    await tab.enterResult("attacker");
    const after = await lastEvents(tab);
    assert.notDeepEqual(before, after);
    for (const moment of MOMENTS) {
      if (await isDecided(tab, "1")) await tab.click("Undo");
      await tab.fillSlip("attacker");
      await tab.click("See what it will change");
      await tab.page.$eval(".primary", (button) => button.click());
      await (moment === null ? tab.settled() : sleep(moment));
      await kill(browser);

      browser = await launch(t, name, profile);
      tab = await Tab.open(browser);
      await tab.go(TABLE);
      const isIn = await isDecided(tab, "1");
      t.diagnostic(`${moment}: ${isIn ? "after" : "before"}`);
      assert.ok(isIn || moment !== null);
      assert.deepEqual(await lastEvents(tab), isIn ? after : before);
    }
  });

  test(`${name}: two tabs keep each other's results, and a stale one is refused`, async (t) => {
    const browser = await launch(t, name);
    const one = await Tab.open(browser);
    await one.begin("six-kingdoms");
    const [first, second] = await one.battles();
    const tabs = [one, await Tab.open(browser), await Tab.open(browser)];
    for (const [tab, battle, side] of [[tabs[0], first, "attacker"], [tabs[1], second, "draw"], [tabs[2], first, "defender"]]) {
      await tab.page.bringToFront();
      await tab.go(`${TABLE}battle?id=${battle}`);
      await tab.giveVerdict(side);
      await tab.page.type("[name=note]", `Told as ${side}.`);
      await tab.click("See what it will change");
    }
    const confirm = (tab) => tab.page.$eval(".primary", (button) => button.click());
    await Promise.all(tabs.slice(0, 2).map(confirm));
    await Promise.all(tabs.map((tab) => tab.settled()));
    await tabs[2].click("Yes, record it");
    assert.ok(await tabs[2].has("div.refusal"));
    for (const [battle, note] of [[first, /Told as attacker/], [second, /Told as draw/]]) {
      await tabs[2].go(`${TABLE}battle?id=${battle}`);
      assert.match(await tabs[2].text(), note);
    }
  });

  test(`${name}: a browser that stores nothing says so, and still gives a copy`, async (t) => {
    const prepare = () => void (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); });
    const tab = await Tab.open(await launch(t, name), { prepare });
    assert.match(await tab.text("#app"), /This browser will store nothing/);
    await tab.begin("six-kingdoms");
    await tab.enterResult("draw");
    assert.ok(stateOf(await tab.atTheTerminal())[0].battles.every((battle) => battle.id !== 1));
  });
}

test("a full store refuses the result, keeps its slip, and takes it once there is room", async (t) => {
  const tab = await Tab.open(await launch(t, "chromium"));
  await tab.begin("six-kingdoms");
  const before = await lastEvents(tab);
  await tab.fillSlip("attacker");
  await tab.click("See what it will change");
  await tab.page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    let room = 3;
    window.makeRoom = () => (room = Infinity);
    IDBObjectStore.prototype.put = function (...given) {
      if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await tab.click("Yes, record it");
  assert.match(await tab.text("div.refusal"), /could not store that, so it was not entered/);

  const other = await Tab.open(tab.page.browser());
  await other.go(TABLE);
  assert.deepEqual(await lastEvents(other), before);
  await tab.page.bringToFront();
  await tab.page.evaluate(() => window.makeRoom());
  await tab.click("Yes, record it");
  assert.ok(await isDecided(tab, "1"));
});
