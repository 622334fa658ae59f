// Opens the pages that ../browser-test has made.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = process.env.PAGES;
export const names = readdirSync(folder, { withFileTypes: true }).filter(entry => entry.isDirectory()).map(entry => entry.name);
export const fileOf = name => join(folder, name, "index.html");
export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

// No host name resolves, so nothing leaves the machine.
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
});
after(() => browser.close());

// Whatever the reader does, a page logs nothing and asks for nothing.
export async function reading(name, options, reader) {
  const page = await browser.newPage(options);
  const address = pathToFileURL(fileOf(name)).href;
  const noise = [];
  page.on("console", message => noise.push(message.text()));
  page.on("pageerror", error => noise.push(error.message));
  page.on("request", request => request.url() === address || noise.push(request.url()));
  try {
    await page.goto(address);
    await reader(page);
    assert.deepEqual(noise, []);
  } finally {
    await page.close();
  }
}

export const unfold = page => page.$$eval("details", folds => folds.forEach(fold => { fold.open = true; }));

export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) {
    const { width, height } = page.viewportSize();
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true, clip: { x: 0, y: 0, width, height: 2 * height } });
  }
}
