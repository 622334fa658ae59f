// What a reader does with a mouse, a finger or the keyboard.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, folder, reading, unfold } from "./pages.js";

const cellsOf = name => JSON.parse(readFileSync(join(folder, name, "results.json"), "utf8")).experiments[0].cells;

async function sorted(page, heading) {
  const button = page.getByRole("button", { name: heading }).first();
  await button.click();
  return button.evaluate(own => [...own.closest("table").tBodies[0].rows].map(row => row.cells[own.parentElement.cellIndex].textContent));
}

// Reads the clipboard as a reader would: by pasting it.
async function copied(page, table) {
  await table.getByRole("button", { name: "Copy" }).click();
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  return (await page.locator("textarea").inputValue()).replace(/\n$/, "").split("\n").map(line => line.split("\t"));
}

test("decimals sort by value", () => reading("sweep", DESKTOP, async page => {
  assert.deepEqual(await sorted(page, "policy.blunder"), ["0", "0.02", "0.05", "0.1", "0.15", "0.2"]);
  assert.deepEqual(await sorted(page, "policy.blunder"), ["0.2", "0.15", "0.1", "0.05", "0.02", "0"]);
  const names = ["0", "0.02", "0.05", "0.1", "0.15", "0.2"].map(value => `policy.blunder=${value}`);
  await unfold(page);
  assert.deepEqual(await sorted(page, "Variant"), names);
}));

test("negative totals and fractions sort by value", () => reading("odds", DESKTOP, async page => {
  assert.deepEqual((await sorted(page, /^Total/)).slice(0, 7), ["-5", "-4", "-3", "-2", "-1", "0", "1"]);
  assert.deepEqual(await sorted(page, "Fraction"), ["1/12", "1/4", "2/3"]);
}));

for (const [gesture, options] of [["hover", DESKTOP], ["tap", PHONE]]) {
  test(`a ${gesture} near a point gives its figures`, () => reading("odds", options, async page => {
    const chart = page.locator("svg:visible").first();
    // The highest dot is 2d6's likeliest total, which 6 of the 36 throws make.
    const position = await chart.evaluate(svg => {
      const frame = svg.getBoundingClientRect();
      const lines = [...svg.querySelectorAll("path")].filter(path => path.getAttribute("d").includes("L"));
      const [peak] = lines.map(path => path.getBoundingClientRect()).filter(box => box.width > 50).sort((a, b) => a.top - b.top);
      return { x: peak.left + peak.width / 2 - frame.left + 3, y: peak.top - frame.top - 3 };
    });
    await chart[gesture]({ position });
    assert.equal(await page.locator(".tip").innerText(), "2d6-7, total 0: 16.67%");
    await page.locator("h1")[gesture]();
    assert.equal(await page.locator(".tip").innerText(), "");
  }));
}

test("the arrow keys go from point to point", () => reading("sweep", DESKTOP, async page => {
  await page.locator("svg:visible").first().focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  const [, percent] = /^policy\.blunder=0\.02: ([\d.]+)% \([\d.]+ to [\d.]+\)$/.exec(await page.locator(".tip").innerText());
  assert.ok(Math.abs(percent - 100 * cellsOf("sweep")[1].metrics.winRate.value) < 0.051);
}));

test("a table is copied with a column for each end of an interval", () => reading("sweep", DESKTOP, async page => {
  const [headings, ...rows] = await copied(page, page.locator(".table").first());
  assert.deepEqual(headings.slice(0, 5), ["policy.blunder", "Win rate", "Win rate, low", "Win rate, high", "Band"]);
  assert.deepEqual(rows.map(row => row.length), Array(6).fill(headings.length));
  cellsOf("sweep").forEach(({ metrics: { winRate } }, i) => [winRate.value, winRate.low, winRate.high].forEach((figure, column) => {
    assert.match(rows[i][column + 1], /^[\d.]+%$/);
    assert.ok(Math.abs(parseFloat(rows[i][column + 1]) - 100 * figure) < 0.051);
  }));
}));

test("copied text is no formula, and a fraction no date", async () => {
  await reading("names", DESKTOP, async page => {
    await unfold(page);
    const rows = await copied(page, page.locator(".table", { has: page.getByRole("cell", { name: /^=1\+1/ }) }).first());
    assert.ok(rows.some(row => row[0] === "'=1+1 Wrath of the Seventh Tempest"));
  });
  await reading("odds", DESKTOP, async page => {
    assert.ok((await copied(page, page.locator(".table", { hasText: "Fraction" }))).flat().includes("'1/4"));
  });
});

test("a choice of player holds for the whole page", () => reading("cards", DESKTOP, async page => {
  const captions = async () => (await page.locator(".tab figcaption:visible").allInnerTexts()).map(text => /competent|foresight/.exec(text)[0]);
  assert.deepEqual(await captions(), Array(3).fill("competent"));
  await page.getByRole("button", { name: "The script 'foresight'" }).last().click();
  assert.deepEqual(await captions(), Array(3).fill("foresight"));
  assert.equal(await page.getByRole("button", { name: "The script 'foresight'", pressed: true }).count(), 2);
}));

test("a game is stepped through by keyboard, and the focus stays at its end", () => reading("run", DESKTOP, async page => {
  await unfold(page);
  const game = page.locator(".game").first();
  const scene = game.locator(".scene:visible");
  const next = game.getByRole("button", { name: "Next" });
  const faces = await scene.locator(".rings").innerText();
  assert.match(await scene.innerText(), /Turn 1/);
  await next.focus();
  for (let left = await game.locator(".scene").count(); left >= 0; left--) await page.keyboard.press("Enter");
  assert.match(await scene.innerText(), /The hero wins/);
  assert.notEqual(await scene.locator(".rings").innerText(), faces);
  assert.ok(await next.evaluate(button => button === document.activeElement && button.ariaDisabled === "true"));
  await game.getByRole("button", { name: "Back" }).click();
  assert.doesNotMatch(await scene.innerText(), /The hero wins/);
}));

test("a study's question leads to its evidence", () => reading("study", DESKTOP, async page => {
  const link = page.locator("section a").nth(2);
  await link.click();
  assert.equal(await page.locator(":target > h2").innerText(), await link.innerText());
}));
