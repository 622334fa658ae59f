// What holds for every kind of page. Each probe runs in the browser, and returns what is wrong.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { DESKTOP, PHONE, fileOf, folder, names, reading, screenshot, unfold } from "./pages.js";

// In a column that holds numbers, clicks on the heading must put their leading figures in order, up and then down.
function missorted() {
  const figure = cell => {
    const [, above, below] = /^[<>]?([-+]?\d[\d,]*\.?\d*)(?:\/(\d+))?(?:%|$| \(| to | of )/.exec(cell.textContent) ?? [];
    return above?.replaceAll(",", "") / (below ?? 1);
  };
  return [...document.querySelectorAll("th button")].flatMap(button => [1, -1].flatMap(sign => {
    button.click();
    const values = [...button.closest("table").tBodies[0].rows]
      .map(row => figure(row.cells[button.parentElement.cellIndex]))
      .filter(value => !isNaN(value));
    return values.some((value, i) => sign * (value - values[i - 1]) < 0) ? `${button.textContent}: ${values}` : [];
  }));
}

// What reaches past the page's edge, or has a sideways scroll with no sign of it.
function cutOff() {
  const edge = document.documentElement.clientWidth + 1;
  const beyond = [...document.querySelectorAll("h1, h3, p, pre, svg, figcaption, table, .rings span")].filter(part => {
    const box = part.closest(".scroll");
    const announced = box && box.nextElementSibling.checkVisibility() && box.nextElementSibling.textContent.includes("Scroll sideways");
    return !announced && (part.getBoundingClientRect().right > edge || (part.matches("pre") && part.scrollWidth > part.clientWidth));
  });
  return [...beyond.map(part => part.outerHTML.slice(0, 120)), ...(document.documentElement.scrollWidth > edge ? ["the page"] : [])];
}

function illegible() {
  const boxes = parts => [...parts].map(part => ({ text: part.textContent, box: part.getBoundingClientRect() })).filter(({ box }) => box.width);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const faults = [];
  for (const picture of document.querySelectorAll("svg, .ring")) {
    const frame = picture.getBoundingClientRect();
    const words = boxes(picture.querySelectorAll("text, span, b"));
    if (picture.matches("svg") && words.length && words.filter(({ text }) => /^-?[\d,.]+$/.test(text)).length < 2) faults.push(`${picture.ariaLabel} has no scale`);
    words.forEach(({ text, box }, i) => {
      if (box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1) faults.push(`${text} is clipped`);
      if (box.height < 9 && box.width < 9) faults.push(`${text} is tiny`);
      words.slice(0, i).filter(other => overlap(box, other.box)).forEach(other => faults.push(`${text} covers ${other.text}`));
    });
  }
  boxes(document.querySelectorAll("td.prose, dd")).filter(({ text, box }) => text.length > 40 && box.width < 200)
    .forEach(({ text }) => faults.push(`${text} is squeezed`));
  boxes(document.querySelectorAll("td")).filter(({ text, box }) => text.length > 3 && box.width < 26)
    .forEach(({ text }) => faults.push(`${text} is broken up`));
  return faults;
}

// Text whose contrast is below the 4.5 to 1 of WCAG 2.
function faint() {
  const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3)
    .map(channel => channel / 255)
    .map(channel => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4))
    .reduce((sum, channel, i) => sum + channel * [0.2126, 0.7152, 0.0722][i], 0.05);
  const ground = part => {
    const colour = getComputedStyle(part).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? ground(part.parentElement) : colour;
  };
  return [...document.querySelectorAll("h1, h2, h3, p, a, summary, pre, th, td, dt, dd, button, span, b, text")].filter(part => {
    const ratio = luminance(getComputedStyle(part)[part.matches("text") ? "fill" : "color"]) / luminance(ground(part));
    return Math.max(ratio, 1 / ratio) < 4.5;
  }).map(part => part.outerHTML.slice(0, 120));
}

const letters = text => text.normalize("NFKC").replace(/[^!-~]/g, "");

for (const name of names) {
  describe(name, () => {
    test("is under 2 MB", () => assert.ok(statSync(fileOf(name)).size < 2_000_000, `${statSync(fileOf(name)).size} bytes`));

    test("opens with its answers and a picture, names its charts, and sorts by value", () => reading(name, DESKTOP, async page => {
      await screenshot(page, name);
      const opening = page.locator("section").first();
      for (const part of [opening.locator(".answer:visible").last(), opening.locator("svg:visible").first()]) {
        assert.ok((await part.boundingBox()).y < DESKTOP.viewport.height - 40, "it is on the first screen");
      }
      await unfold(page);
      assert.equal(await page.getByRole("img", { name: /\w/ }).count(), await page.locator("svg:visible").count());
      assert.doesNotMatch(await page.locator("main").innerText(), /undefined|NaN|results\.json/);
      assert.deepEqual(await page.evaluate(illegible), []);
      assert.deepEqual(await page.evaluate(missorted), []);
      assert.deepEqual(await page.evaluate(faint), []);
    }));

    test("fits a phone", () => reading(name, PHONE, async page => {
      await screenshot(page, `${name}-phone`);
      await unfold(page);
      await page.evaluate(() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done))));
      assert.deepEqual(await page.evaluate(cutOff), []);
      assert.deepEqual(await page.evaluate(illegible), []);
    }));

    test("has a dark theme", () => reading(name, { ...DESKTOP, colorScheme: "dark" }, async page => {
      await screenshot(page, `${name}-dark`);
      const ground = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.ok(ground.match(/\d+/g).every(channel => channel < 50), ground);
      assert.deepEqual(await page.evaluate(faint), []);
    }));

    test("reads whole with scripts off", () => reading(name, { ...DESKTOP, javaScriptEnabled: false }, async page => {
      await unfold(page);
      assert.equal(await page.locator("button, input").count(), 0);
      assert.equal(await page.locator(":is(figure, .scene, .tab > h3):not(:visible)").count(), 0);
    }));

    // The page of 40 variants has no part that the others lack, and would take hundreds of sheets.
    test("prints whole", { skip: name.startsWith("forty") }, () => reading(name, { viewport: { width: 718, height: 1000 } }, async page => {
      const pdf = join(folder, `${name}.pdf`);
      await page.pdf({ path: pdf, format: "A4", margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
      const sheets = execFileSync("pdftotext", ["-raw", pdf, "-"], { encoding: "utf8", maxBuffer: 1e8 }).split("\f").map(letters);
      const printed = sheets.join("");
      const wanted = await page.$$eval("dd pre, td:last-child, details figcaption, .tab > h3", parts => parts.map(part => part.textContent));
      assert.deepEqual(wanted.filter(text => !printed.includes(letters(text))), []);
      const captions = await page.$$eval(".chart > figcaption", parts => parts.map(part => part.textContent));
      assert.deepEqual(captions.filter(caption => sheets.some(sheet => sheet.endsWith(letters(caption)))), []);
      await page.emulateMedia({ media: "print" });
      await unfold(page);
      assert.deepEqual(await page.evaluate(cutOff), []);
      assert.deepEqual(await page.evaluate(illegible), []);
    }));
  });
}
