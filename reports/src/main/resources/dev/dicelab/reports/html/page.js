"use strict";

// Sorts a table by a column: by the figure that its cells start with if it is one of numbers, else by their words.
function sortable(table) {
  const body = table.tBodies[0];
  const headings = [...table.tHead.rows[0].cells];
  const words = new Intl.Collator("en", { numeric: true });
  headings.forEach((heading, column) => {
    const text = row => row.cells[column].textContent;
    const figure = row => {
      const fraction = /^(\d+)\/(\d+)$/.exec(text(row));
      return fraction ? fraction[1] / fraction[2] : parseFloat(text(row).replace(/[,<>]/g, ""));
    };
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      headings.forEach(other => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      // A cell with no figure comes last either way.
      const order = heading.classList.contains("number")
        ? (a, b) => isNaN(figure(a)) - isNaN(figure(b)) || sign * (figure(a) - figure(b)) || 0
        : (a, b) => sign * words.compare(text(a), text(b));
      [...body.rows].sort(order).forEach(row => body.append(row));
    });
  });
}

// Shows one scene of a game at a time. With scripts off, all of them stand one below another.
function steppable(game) {
  const scenes = [...game.querySelectorAll(".scene")];
  const controls = game.querySelector(".controls");
  const [back, slider, next, place] = controls.children;
  const show = index => {
    scenes.forEach((scene, i) => { scene.hidden = i !== index; });
    slider.value = index;
    back.disabled = index === 0;
    next.disabled = index === scenes.length - 1;
    place.textContent = `${index + 1} of ${scenes.length}`;
  };
  slider.max = scenes.length - 1;
  back.addEventListener("click", () => show(slider.valueAsNumber - 1));
  next.addEventListener("click", () => show(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  controls.hidden = false;
  show(0);
}

document.querySelectorAll("table").forEach(table => table.tBodies[0].rows.length > 1 && sortable(table));
document.querySelectorAll(".game").forEach(steppable);
