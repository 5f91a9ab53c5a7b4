// The page's behaviour: theme, hiding code, tracing a number, opening a chunk in place.
// The page is whole without it.
/* exported animate */
"use strict";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const targetOf = (link) => byId(decodeURIComponent(link.hash.slice(1)));

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function copyOf(element) {
  const copy = element.cloneNode(true);
  for (const opened of copy.querySelectorAll(".opened")) opened.remove();
  for (const use of copy.querySelectorAll("[aria-expanded]")) use.ariaExpanded = "false";
  for (const named of [copy, ...copy.querySelectorAll("[id]")]) named.removeAttribute("id");
  return copy;
}

function toggle(id, pressed, apply) {
  const button = byId(id) ?? make("button", ""); // a page without code has no such button
  const set = (on) => {
    button.ariaPressed = String(on);
    apply(on);
  };
  button.hidden = false;
  button.ariaPressed = String(pressed);
  button.onclick = () => set(button.ariaPressed !== "true");
  return set;
}

toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches, (on) => {
  root.classList.toggle("dark", on);
  root.classList.toggle("light", !on);
});
const hideCode = toggle("hide-code", false, (on) => root.classList.toggle("no-code", on));

// A cell is shown in its table, with a link to the chunk that wrote it; a claim with its cases.
function trace(target) {
  const dialog = byId("trace");
  target.classList.add("found");
  const copy = copyOf(target.closest("section"));
  target.classList.remove("found");
  if (target.dataset.chunk) {
    copy.querySelector("h3").textContent = `${target.id.slice("cell.".length)} = ${target.textContent}`;
    const name = copyOf(byId(`chunk-${target.dataset.chunk}`).querySelector(".title"));
    const link = Object.assign(make("a", "use", name), { href: `#chunk-${target.dataset.chunk}` });
    copy.querySelector("p").replaceChildren(`${byId("word-made-by").textContent}: `, link);
  }
  dialog.lastElementChild.replaceChildren(copy);
  dialog.showModal();
  dialog.querySelector("td.found")?.scrollIntoView({ block: "nearest", inline: "center" });
}

// The code of every part of the chunk unfolds under the reference.
function unfold(use) {
  const open = use.ariaExpanded === "true";
  use.ariaExpanded = String(!open);
  if (open) return use.nextElementSibling.remove();
  const first = targetOf(use);
  const parts = [first, ...[...first.querySelectorAll(".head .part")].map(targetOf)];
  const source = Object.assign(make("a", "source", "→"), { href: use.hash, ariaLabel: use.textContent });
  const code = parts.flatMap((part) => [...copyOf(part.querySelector("pre")).childNodes]);
  use.after(make("span", "opened", source, ...code));
}

for (const use of document.querySelectorAll(".chunk pre a.use")) use.ariaExpanded = "false";

// A formula can hold no link, so the keyboard finds its numbers just after it.
for (const formula of document.querySelectorAll("math")) {
  const link = (value) => Object.assign(make("a", "twin", value.textContent), { href: `#${value.dataset.to}` });
  formula.after(...[...formula.querySelectorAll("[data-to]")].map(link));
}

document.addEventListener("click", (event) => {
  const dialog = byId("trace");
  if (event.target === dialog) return dialog.close();
  const link = event.target.closest("a[href^='#'], [data-to]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const target = link.dataset.to ? byId(link.dataset.to) : targetOf(link);
  if (target.download) {
    event.preventDefault();
    target.click();
  } else if (target.closest(".evidence")) {
    event.preventDefault();
    trace(target);
  } else if (link.ariaExpanded) {
    event.preventDefault();
    unfold(link);
  } else {
    dialog?.close();
    if (target.closest(".chunk, .code, .detail, .appendix")) hideCode(false);
    target.closest(".folded, .online")?.setAttribute("open", "");
  }
});

// The contents are a sidebar that follows the reader, or on a narrow screen start folded.
document.querySelector("nav details").open = matchMedia("(min-width: 64rem)").matches;
const entries = [...document.querySelectorAll("nav li a")];
addEventListener("scroll", () => {
  const passed = (entry) => targetOf(entry).offsetParent && targetOf(entry).getBoundingClientRect().top < 120;
  const current = entries.findLast(passed);
  for (const entry of entries) entry.ariaCurrent = entry === current ? "location" : null;
});

// Runs a figure's script with the figure, a reader of the stored tables, and the figure's labels.
function animate(id, script) {
  const rows = (name) => {
    const table = byId(`data.${name}`).querySelector("table");
    const heads = [...table.tHead.rows[0].cells].map((head) => head.textContent);
    return [...table.tBodies[0].rows].map((row) =>
      Object.fromEntries([...row.cells].map((cell, i) => [heads[i], cell.textContent])),
    );
  };
  script(byId(id), rows, (key) => byId(`${id}-${key}`).textContent);
}
