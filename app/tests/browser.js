// A browser with a profile that outlives it, and the app in one of its tabs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const APP = pathToFileURL(join(ROOT, "target/app/anabasis.html")).href;
export const SEED = "1";
const PROGRAM = process.env.ANABASIS ?? join(ROOT, "target/debug/anabasis");
const LAUNCHES = {
  chromium: { browser: "chrome", args: ["--disable-gpu", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] },
  "firefox-esr": { browser: "firefox" },
};
export const BROWSERS = Object.keys(LAUNCHES);

/** A folder that is removed when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "anabasis-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Runs a command at the terminal. */
export const terminal = (folder, ...args) => execFileSync(PROGRAM, args, { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });

/** All that the terminal says has happened in a campaign, and where it stands. */
export const stateOf = (folder) => ["status", "log"].map((command) => JSON.parse(terminal(folder, command, "--json")));

/** It is closed when the test ends, if it has not been before. */
export async function launch(t, name, profile = scratch()) {
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ ...LAUNCHES[name], executablePath, userDataDir: profile, defaultViewport: { width: 1100, height: 800 } });
  t.after(() => browser.connected && browser.close());
  return browser;
}

export class Tab {
  /** `prepare` runs in the page before the app does. */
  static async open(browser, { address = APP, prepare } = {}) {
    const tab = new Tab();
    tab.page = await browser.newPage();
    tab.page.setDefaultTimeout(120_000);
    tab.complaints = [];
    tab.page.on("pageerror", (error) => tab.complaints.push(error.message));
    tab.page.on("console", (message) => message.type() === "error" && tab.complaints.push(message.text()));
    if (prepare) await tab.page.evaluateOnNewDocument(prepare);
    await tab.page.goto(address);
    await tab.settled();
    return tab;
  }

  settled() {
    return this.page.waitForFunction(() => !document.querySelector("#stuck") && !document.body.ariaBusy, { polling: 10 });
  }

  text(selector = "body") {
    return this.page.$eval(selector, (element) => element.innerText);
  }

  has(selector) {
    return this.page.evaluate((wanted) => document.querySelector(wanted) !== null, selector);
  }

  /** The first that can be seen and has these words. */
  async click(words, selector = "a, button, label") {
    const found = await this.page.evaluateHandle(
      (wanted, among) => [...document.querySelectorAll(among)].find((it) => it.checkVisibility() && it.innerText.includes(wanted)),
      words,
      selector,
    );
    if (!found.asElement()) throw new Error(`no “${words}” in:\n${await this.text()}`);
    await found.evaluate((element) => element.click());
    await this.settled();
  }

  async go(address) {
    await this.page.evaluate((hash) => new Promise((done) => {
      addEventListener("hashchange", done, { once: true });
      if (location.hash === hash) done();
      location.hash = hash;
    }), `#${address}`);
    await this.settled();
  }

  async back() {
    await this.page.evaluate(() => new Promise((done) => {
      addEventListener("popstate", done, { once: true });
      history.back();
    }));
    await this.settled();
  }

  async choose(selector, ...files) {
    await (await this.page.$(selector)).uploadFile(...files);
    await this.settled();
  }

  /** Starts a built-in scenario, in a campaign of the same name. */
  async begin(scenario) {
    await this.go("/campaigns");
    await this.click("", `a[href$="scenario=${scenario}"]`);
    await this.page.$eval("[name=seed]", (field, seed) => (field.value = seed), SEED);
    await this.click("Begin");
  }

  /** Fills in the first open battle's slip as a win for this side, and stops before confirming it. */
  async fillSlip(side) {
    await this.click("", "a.fixture");
    await this.giveVerdict(side);
  }

  /** Where points are asked for, each side has 100 left. */
  async giveVerdict(side) {
    await this.click("", `label:has([name=verdict][value=${side}])`);
    await this.page.$$eval(".slip [placeholder^='A number']", (fields) => fields.forEach((field) => (field.value = "100")));
  }

  async confirm() {
    await this.click("See what it will change");
    await this.click("Yes, ");
  }

  async enterResult(side) {
    await this.fillSlip(side);
    await this.confirm();
  }

  /** The numbers of the battles that the table lists. */
  async battles() {
    return this.page.$$eval("a.fixture .number", (numbers) => numbers.map((number) => number.textContent));
  }

  /** Saves a copy of the campaign that is shown, and gives the folder of it at the terminal. */
  async atTheTerminal() {
    const folder = scratch();
    await this.click("Files", "nav a");
    const { name, bytes } = await this.download("", "#copy a[href$=copy]");
    writeFileSync(join(folder, name), bytes);
    terminal(folder, "import", name, "war");
    await this.click("Table", "nav a");
    return join(folder, "war");
  }

  /** Clicks, and gives the name and the bytes of the file that the browser is then asked to save. */
  async download(words, selector) {
    await this.page.evaluate(() => {
      const blobs = new Map();
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => [create(blob)].map((address) => (blobs.set(address, blob), address))[0];
      window.saved = new Promise((done) => {
        HTMLAnchorElement.prototype.click = function () {
          if (!this.download) return HTMLElement.prototype.click.call(this);
          const reader = new FileReader();
          reader.onload = () => done([this.download, reader.result.split(",")[1]]);
          reader.readAsDataURL(blobs.get(this.href));
        };
      });
    });
    await this.click(words, selector);
    const [name, encoded] = await this.page.evaluate(() => window.saved);
    return { name, bytes: Buffer.from(encoded, "base64") };
  }
}
