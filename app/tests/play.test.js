// Playing from file://, in each browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { APP, BROWSERS, ROOT, SEED, Tab, launch, scratch, stateOf, terminal } from "./browser.js";

const PHOTO = join(ROOT, "docs/pictures/map.png");
const DICED = 6;
const noLosses = (...powers) => powers.flatMap((power) => ["--lost", `${power}=none`]);
/** A scenario of each module, and the flags that say what `giveVerdict` leaves on its slip. */
const SLIPS = {
  "six-kingdoms": () => [],
  hispania: noLosses,
  "dies-martis": (...powers) => powers.flatMap((power) => ["--left", `${power}=100`]),
  decimo: noLosses,
  hubris: noLosses,
};

const textOfPrint = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });
const withoutMarkup = (html) => html.replace(/<(svg|style)\b.*?<\/\1>|<[^>]*>/gs, " ").replace(/\s+/g, " ");

for (const name of BROWSERS) {
  for (const [scenario, flags] of Object.entries(SLIPS)) {
    test(`${name}: ${scenario} is played, corrected and found again, as at the terminal`, async (t) => {
      const profile = scratch();
      let browser = await launch(t, name, profile);
      let tab = await Tab.open(browser);
      await tab.begin(scenario);
      await tab.fillSlip("attacker");
      await tab.page.type("[name=note]", "A <b>near</b> thing.");
      await tab.choose(".camera input", PHOTO);
      await tab.confirm();
      await tab.go(`/campaigns/${scenario}/battle?id=1&correcting=yes`);
      await tab.giveVerdict("defender");
      await tab.confirm();
      for (let battle = 0; battle < DICED; battle++) await tab.enterResult("dice");
      assert.deepEqual(tab.complaints, []);
      await browser.close();

      browser = await launch(t, name, profile);
      tab = await Tab.open(browser);
      await tab.click(scenario, "a.fixture[href*=campaigns]");
      const saved = await tab.atTheTerminal();
      const twin = scratch();
      terminal(twin, "new", scenario, ".", "--seed", SEED);
      const { attacker, defender } = stateOf(twin)[0].battles[0];
      const slip = [...flags(attacker, defender), "--general-lived", attacker, "--general-lived", defender];
      terminal(twin, "result", "1", "--winner", attacker, "--note", "A <b>near</b> thing.", "--photo", PHOTO, ...slip);
      terminal(twin, "amend", "1", "--winner", defender, "--yes");
      for (let battle = 0; battle < DICED; battle++) terminal(twin, "result", "--auto");
      assert.deepEqual(stateOf(saved), stateOf(twin));

      await tab.go(`/campaigns/${scenario}/report?battle=1`);
      assert.match(await tab.text(), /A <b>near<\/b> thing\./);
      await tab.page.waitForFunction(() => document.querySelector("img[src^='data:image/jpeg']")?.naturalWidth > 0);
      for (const paper of ["sheet", "report", "chronicle"]) {
        await tab.go(`/campaigns/${scenario}/${paper}`);
        const { bytes } = await tab.download("Save", "#tools button");
        assert.equal(withoutMarkup(bytes.toString()), withoutMarkup(terminal(twin, paper, "-o", "-")), paper);
      }
      assert.deepEqual(tab.complaints, []);
    });
  }

  test(`${name}: Back and a reload keep the place and the half-filled slip`, async (t) => {
    const tab = await Tab.open(await launch(t, name));
    await tab.begin("six-kingdoms");
    await tab.fillSlip("defender");
    await tab.click("Its sheet, to print");
    assert.ok(await tab.has(".is-document"));
    await tab.back();
    assert.ok(await tab.has("[value=defender]:checked"));
    await tab.click("See what it will change");
    await tab.back();
    await tab.page.reload();
    await tab.settled();
    assert.ok(await tab.has("[value=defender]:checked"));
    assert.deepEqual(tab.complaints, []);
  });

  test(`${name}: a sheet prints without the app's buttons, on at most one leaf`, async (t) => {
    const tab = await Tab.open(await launch(t, name));
    await tab.begin("six-kingdoms");
    await tab.go("/campaigns/six-kingdoms/sheet");
    const text = textOfPrint(await tab.page.pdf({ format: "A4" }));
    assert.match(text, /Who won/);
    assert.doesNotMatch(text, /Back\s+Print\s+Save/);
    assert.ok(text.split("\f").length - 1 <= 2);
  });
}

test("every page of the table is shown, and none asks the network for anything", async (t) => {
  const browser = await launch(t, "chromium");
  const tab = await Tab.open(browser, { address: "about:blank" });
  const asked = [];
  tab.page.on("request", (request) => asked.push(request.url()));
  await tab.page.goto(APP);
  await tab.settled();
  await tab.begin("hispania");
  await tab.page.waitForSelector(".chart svg");
  const pages = ["standings", "roll", "history", "ledger", "rules", "referee", "files", "battle", "companion?id=1"];
  for (const page of [...pages, "solo?id=1", "report", "chronicle", "../../scenario"]) {
    await tab.go(`/campaigns/hispania/${page}`);
    assert.ok((await tab.has("h1")) && !(await tab.has("div.refusal")), page);
  }
  assert.deepEqual(asked.filter((url) => !/^(data|blob):/.test(url)), [APP]);
  assert.deepEqual(tab.complaints, []);
});

test("the file is under 10 MB", () => assert.ok(statSync(new URL(APP)).size < 10e6));
