// Campaigns and other files, on their way in and out.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BROWSERS, ROOT, Tab, launch, scratch, stateOf, terminal } from "./browser.js";
import { host } from "./host.js";

const CHOOSER = "[data-add]:not([webkitdirectory])";
const COLLECTION = "# Mine.\ntable: 6x4 ft\n";
/** Where SQLite's header holds the last byte of the journal's format. */
const FORMAT_AT = 63;

function written(name, bytes) {
  const file = join(scratch(), name);
  writeFileSync(file, bytes);
  return file;
}

/** A campaign that has been played for a while at the terminal, with a collection. */
function played() {
  const folder = join(scratch(), "britain");
  terminal(ROOT, "new", "six-kingdoms", folder, "--seed", "1");
  terminal(folder, "run", "--turns", "3");
  writeFileSync(join(folder, "collection.yaml"), COLLECTION);
  return folder;
}

for (const name of BROWSERS) {
  test(`${name}: a campaign goes from the terminal to the app and back, with its files`, async (t) => {
    const folder = played();
    terminal(folder, "export", "-o", "../britain.zip");
    const tab = await Tab.open(await launch(t, name));
    await tab.choose(CHOOSER, join(folder, "../britain.zip"));
    assert.match(await tab.text("#copy"), /is up to date/);
    await tab.enterResult("dice");
    assert.match(await tab.text("#copy.due"), /differs from your last copy, which has it as it stood today/);
    terminal(folder, "result", "--auto");
    const saved = await tab.atTheTerminal();
    assert.deepEqual(stateOf(saved), stateOf(folder));
    assert.equal(readFileSync(join(saved, "collection.yaml"), "utf8"), COLLECTION);
    assert.match(await tab.text("#copy"), /is up to date/);
  });
}

test("a copy that has a namesake says how far each has got", async (t) => {
  const folder = played();
  terminal(folder, "export", "-o", "../britain.zip");
  const tab = await Tab.open(await launch(t, "chromium"));
  await tab.choose(CHOOSER, join(folder, "../britain.zip"));
  await tab.enterResult("dice");
  await tab.click("Campaigns", "a");
  await tab.choose(CHOOSER, join(folder, "../britain.zip"));
  const told = /It is at turn 4, with (\d+) results\. “britain”, which was here already, is at turn \d, with (\d+) results/;
  const [, copy, here] = told.exec(await tab.text());
  assert.equal(Number(here), Number(copy) + 1);
});

test("a campaign of format 1 opens as it does at the terminal", async (t) => {
  const folder = scratch();
  cpSync(join(ROOT, "tests/saves/format-1-mid-battle"), folder, { recursive: true });
  const tab = await Tab.open(await launch(t, "chromium"));
  await tab.choose(CHOOSER, join(folder, "journal.db"));
  assert.deepEqual(stateOf(await tab.atTheTerminal()), stateOf(folder));
});

test("a damaged or newer file is refused with its cause, and nothing is added", async (t) => {
  const folder = played();
  terminal(folder, "export", "-o", "../britain.zip");
  const [zip, journal] = ["../britain.zip", "journal.db"].map((file) => readFileSync(join(folder, file)));
  const tab = await Tab.open(await launch(t, "chromium"));
  for (const [name, bytes, cause] of [
    ["britain.zip", zip.subarray(0, zip.length / 2), /not a whole ZIP file/],
    ["journal.db", journal.subarray(0, journal.length / 2), /is damaged/],
    ["journal.db", Buffer.from(journal).fill(99, FORMAT_AT, FORMAT_AT + 1), /newer Anabasis/],
    ["letter.docx", "Dear Sir", /is not a campaign/],
  ]) {
    await tab.choose(CHOOSER, written(name, bytes));
    assert.match(await tab.text("div.refusal"), cause);
  }
  await tab.page.reload();
  await tab.settled();
  assert.doesNotMatch(await tab.text(), /Carry on/);
});

test("a scenario that is dropped in can be started", async (t) => {
  const tab = await Tab.open(await launch(t, "chromium"));
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "club.yaml"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, readFileSync(join(ROOT, "tests/cases/club.yaml"), "utf8"));
  await tab.settled();
  await tab.click("club.yaml", "a");
  await tab.click("Begin");
  assert.notDeepEqual(await tab.battles(), []);
});

test("a file of the player's choosing follows each command, and is not written over once it is altered", async (t) => {
  // The dialogue cannot be driven, so a file in the browser's private folder stands for the one that it would give.
  const prepare = () => {
    window.showSaveFilePicker = async () => (await navigator.storage.getDirectory()).getFileHandle("war.zip", { create: true });
  };
  const { address } = await host(t);
  const tab = await Tab.open(await launch(t, "chromium"), { address, prepare });
  const kept = async () => Buffer.from(await tab.page.evaluate(async () => {
    return [...new Uint8Array(await (await (await window.showSaveFilePicker()).getFile()).arrayBuffer())];
  }));
  const says = (state) => tab.page.waitForSelector(`[data-keeping=${state}]:not([hidden])`);
  await tab.begin("six-kingdoms");
  await tab.click("Keep it in a file as I play");
  await says("kept");
  const first = await kept();
  await tab.enterResult("draw");
  await tab.page.waitForFunction(async (size) => (await (await window.showSaveFilePicker()).getFile()).size !== size, {}, first.length);
  const folder = scratch();
  terminal(folder, "import", written("war.zip", await kept()), ".");
  assert.ok(stateOf(folder)[0].battles.every((battle) => battle.id !== 1));

  await tab.page.evaluate(async () => {
    await navigator.locks.request(document.querySelector("#copy").dataset.journal, () => {});
    await new Blob(["played elsewhere"]).stream().pipeTo(await (await window.showSaveFilePicker()).createWritable());
  });
  await tab.enterResult("dice");
  await says("altered");
  assert.equal((await kept()).toString(), "played elsewhere");
});
