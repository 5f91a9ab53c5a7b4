// Drawings and formulas: panels for a narrow screen, a link for each number in them, and a figure's script.
/* global byId, all, make */
/* exported animate */

const LEAST_LABEL = 11; // px; a panel scrolls rather than go below it

function panelOf(svg, given, index) {
  const [view, least] = given.split(",");
  const width = view.split(" ")[2];
  const copy = svg.cloneNode(true);
  for (const text of all("text", copy))
    if (Number(text.querySelector("[data-panel]")?.dataset.panel ?? 0) !== index) text.remove();
  for (const named of all("[id]", copy)) named.removeAttribute("id");
  for (const name of ["role", "aria-labelledby", "data-panels"]) copy.removeAttribute(name);
  copy.setAttribute("viewBox", view);
  copy.ariaHidden = "true";
  copy.style.cssText = `--share: ${width / 640}; min-width: ${Number(least) && Math.ceil((width * LEAST_LABEL) / least)}px`;
  return make("div", "scroll", copy);
}

// Neither can hold a link, so the keyboard finds their numbers just after them.
function twinsOf(holder) {
  const twins = all("[data-to]", holder).map((value) =>
    Object.assign(make("a", "twin", value.textContent), { href: `#${value.dataset.to}`, original: value }),
  );
  return twins.length ? [make("span", "twins", ...twins)] : [];
}

for (const formula of all("main math")) formula.after(...twinsOf(formula));
for (const svg of all(".drawing > svg")) {
  const panels = svg.dataset.panels.split(";").map((given, index) => panelOf(svg, given, index));
  svg.after(make("div", "panels", ...panels), ...twinsOf(svg));
}

for (const [type, on] of [["focusin", true], ["focusout", false]])
  addEventListener(type, ({ target }) => {
    if (!target.original) return;
    for (const value of all("[data-to]", target.closest(".twins").parentElement))
      value.classList.toggle("found", on && value.dataset.to === target.original.dataset.to);
  });

// Runs a figure's script with the figure, a reader of the stored tables, and the figure's labels.
function animate(id, script) {
  const rows = (name) => {
    const table = byId(`data.${name}`).querySelector("table");
    const heads = all("th > code:last-child", table).map((head) => head.textContent);
    return [...table.tBodies[0].rows].map((row) =>
      Object.fromEntries([...row.cells].map((cell, i) => [heads[i], cell.textContent])),
    );
  };
  script(byId(id), rows, (key) => byId(`${id}-${key}`).textContent);
}
