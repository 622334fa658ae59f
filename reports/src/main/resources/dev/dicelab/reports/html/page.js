"use strict";
// The page is whole without this script, which only adds the controls.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const button = (text, onclick) => element("button", { type: "button", onclick }, text);
const controls = (...children) => element("div", { className: "controls" }, ...children);

// A number, with any "<" or ">" before it and any denominator. The hyphen of "v26-2" is no minus sign.
const NUMBER = /([<>]?)((?:(?<![\p{L}\d])[-+])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:e[-+]\d+)?)(?:\/(\d+))?/gu;
const alphabet = new Intl.Collator("en");

// The words and the numbers of a text, in turn. "<0.01" lies just below 0.01.
function parts(text) {
  const found = [];
  let end = 0;
  for (const match of text.matchAll(NUMBER)) {
    const [whole, bound, digits, denominator] = match;
    const value = digits.replaceAll(",", "") / (denominator ?? 1);
    found.push(text.slice(end, match.index), value + ({ "<": -1e-9, ">": 1e-9 }[bound] ?? 0));
    end = match.index + whole.length;
  }
  return [...found, text.slice(end)];
}

function compare(one, other) {
  for (let i = 0; i < Math.min(one.length, other.length); i++) {
    const order = i % 2 ? one[i] - other[i] : alphabet.compare(one[i], other[i]);
    if (order) return order;
  }
  return one.length - other.length;
}

// What a cell sorts by, or null if it has no value, and so comes last either way.
function sortKey(cell) {
  if (cell.dataset.rank) return cell.dataset.rank === "NaN" ? null : ["", Number(cell.dataset.rank)];
  const key = parts(cell.textContent.trim());
  const blank = key.length === 1 && (key[0] === "" || !cell.matches(".words, .prose"));
  return blank ? null : key;
}

function sortable(table) {
  const body = table.tBodies[0];
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => heading.replaceChildren(button(heading.textContent, () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    headings.forEach(other => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    [...body.rows]
      .map(row => ({ row, key: sortKey(row.cells[column]) }))
      .sort((a, b) => (a.key && b.key ? sign * compare(a.key, b.key) : !a.key - !b.key))
      .forEach(({ row }) => body.append(row));
  })));
}

const ESTIMATE = /^([-+\d.]+)(%?) \((?:([-+\d.]+) to ([-+\d.]+)|no spread|no interval)\)\*?$/;

// A number as a spreadsheet reads it. Text that it would take for a formula or a date gets an apostrophe.
function field(text) {
  if (/^[-+]?(\d{1,3}(,\d{3})+|\d+)(\.\d+)?%?$/.test(text)) return text.replace(/[+,]/g, "");
  const safe = /^[-+=@]|^\d+[-/:]\d+/.test(text) ? `'${text}` : text;
  return safe.includes('"') ? `"${safe.replaceAll('"', '""')}"` : safe;
}

// The table with tabs between its cells. A column of estimates becomes three: the figure and its interval's ends.
function sheet(table) {
  const [headings, ...rows] = [...table.rows].map(row => [...row.cells].map(cell => cell.textContent.replace(/\s+/g, " ").trim()));
  const split = headings.map((_, column) => rows.some(row => ESTIMATE.test(row[column])));
  const three = text => {
    const [, value, unit, low, high] = ESTIMATE.exec(text) ?? [];
    return value ? [value, low, high].map(figure => (figure ? figure + unit : "")) : [text, "", ""];
  };
  const line = (cells, expand) => cells.flatMap((text, column) => (split[column] ? expand(text) : text)).map(field).join("\t");
  return [line(headings, text => [text, `${text}, low`, `${text}, high`]), ...rows.map(row => line(row, three)), ""].join("\n");
}

function copyable(table) {
  const status = element("output", { className: "note" });
  const copy = button("Copy for a spreadsheet", () => {
    // Unlike navigator.clipboard, this also works on a page that is served without TLS, as CI often does.
    const text = element("textarea", { value: sheet(table), readOnly: true });
    copy.after(text);
    text.select();
    status.value = document.execCommand("copy") ? "Copied." : "This browser does not allow copying.";
    text.remove();
    copy.focus();
  });
  copy.onblur = () => { status.value = ""; };
  const hint = element("span", { className: "note" });
  const box = table.parentElement;
  new ResizeObserver(() => {
    hint.textContent = box.scrollWidth > box.clientWidth + 1 ? "Scroll sideways for more columns \u2192" : "";
  }).observe(box);
  box.after(controls(copy, hint, status));
}

// Shows one scene of a game at a time. A button that was disabled outright would lose the focus.
function steppable(game) {
  const scenes = [...game.querySelectorAll(".scene")];
  const slider = element("input", { type: "range", min: 0, max: scenes.length - 1, oninput: () => show(slider.valueAsNumber) });
  const back = button("Back", () => show(slider.valueAsNumber - 1));
  const next = button("Next", () => show(slider.valueAsNumber + 1));
  const place = element("output");
  function show(wanted) {
    const index = Math.max(0, Math.min(scenes.length - 1, wanted));
    scenes.forEach((scene, i) => scene.classList.toggle("away", i !== index));
    slider.value = index;
    back.setAttribute("aria-disabled", index === 0);
    next.setAttribute("aria-disabled", index === scenes.length - 1);
    place.value = `${index + 1} of ${scenes.length}`;
  }
  slider.setAttribute("aria-label", "Step");
  scenes[0].before(controls(back, slider, next, place));
  show(0);
}

// A choice of player holds for every part of the page that has that player.
function switchable(groups) {
  const parts = groups.map(group => [...group.children].map(tab => {
    const player = tab.firstElementChild.textContent;
    return { tab, player, key: button(player, event => choose(player, event.target)) };
  }));
  const show = (tabs, player) => tabs.forEach(each => {
    each.tab.classList.toggle("away", each.player !== player);
    each.key.setAttribute("aria-pressed", each.player === player);
  });
  function choose(player, key) {
    const top = key.getBoundingClientRect().top;
    parts.filter(tabs => tabs.some(each => each.player === player)).forEach(tabs => show(tabs, player));
    scrollBy(0, key.getBoundingClientRect().top - top);
  }
  parts.forEach((tabs, i) => {
    groups[i].prepend(controls(element("span", { className: "note" }, "Player:"), ...tabs.map(each => each.key)));
    show(tabs, tabs[0].player);
  });
}

const tip = element("div", { className: "tip" });
const outline = document.createElementNS("http://www.w3.org/2000/svg", "path");
const REACH = 36;

// Shows the figures of a point of a chart, or of none.
function tell(chart, spot) {
  tip.textContent = spot?.text ?? "";
  outline.remove();
  if (!spot) return;
  outline.setAttribute("d", `M${spot.x - 2} ${spot.y - 2}h${spot.width + 4}v${spot.height + 4}H${spot.x - 2}z`);
  chart.append(outline);
  const box = outline.getBoundingClientRect();
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  tip.style.left = `${scrollX + Math.max(8, Math.min(room, box.left + (box.width - tip.offsetWidth) / 2))}px`;
  tip.style.top = `${scrollY + (box.top > tip.offsetHeight + 8 ? box.top - tip.offsetHeight - 6 : box.bottom + 6)}px`;
}

// The pointer need only be near a point, since a finger is wider than a dot. The arrow keys go from point to point.
function pointable(chart) {
  const spots = [...chart.dataset.spots.matchAll(/(\S+) (\S+) (\S+) (\S+) ([^\n]*)\n/g)]
    .map(([, x, y, width, height, text]) => ({ x: +x, y: +y, width: +width, height: +height, text }));
  let shown = -1;
  const show = index => tell(chart, spots[shown = index]);
  const point = event => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
    const distances = spots.map(spot =>
      Math.hypot(Math.max(spot.x - x, 0, x - spot.x - spot.width), Math.max(spot.y - y, 0, y - spot.y - spot.height)));
    show(distances.indexOf(Math.min(REACH, ...distances)));
  };
  chart.tabIndex = 0;
  chart.onpointermove = point;
  chart.onclick = point;
  chart.onpointerleave = event => event.pointerType === "mouse" && show(-1);
  chart.onkeydown = ({ key }) => {
    if (key === "ArrowRight") show(Math.min(shown + 1, spots.length - 1));
    if (key === "ArrowLeft") show(Math.max(shown - 1, 0));
    if (key === "Escape" || key === "Tab") show(-1);
  };
}

const all = selector => [...document.querySelectorAll(selector)];
all("table").filter(table => table.tBodies[0].rows.length > 1).forEach(sortable);
all("table").forEach(copyable);
all(".game").forEach(steppable);
switchable(all(".switch"));
all("svg").forEach(pointable);
outline.classList.add("shown");
tip.setAttribute("role", "status");
document.body.append(tip);
addEventListener("pointerdown", () => tell());

// For browsers whose style sheets cannot open a fold.
addEventListener("beforeprint", () => {
  const closed = all("details:not([open])");
  closed.forEach(fold => { fold.open = true; });
  addEventListener("afterprint", () => closed.forEach(fold => { fold.open = false; }), { once: true });
});
