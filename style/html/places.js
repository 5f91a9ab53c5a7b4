// The reader's place: jumps and the way back from them, the contents, and the buttons that hide code.
/* global root, stored, choose, byId, all, targetOf */
/* exported jump, blockInView */

const CODE = ".chunk, .code, .detail, .folded, .online, .appendix";
const contents = document.querySelector("nav details");
const hasSidebar = matchMedia("(min-width: 64rem)");
const topOf = (element) => element.getBoundingClientRect().top;

// History holds an element as its place in this list, which is the same after a reload.
let known = [];
const numberOf = (element) => (known.includes(element) ? known.indexOf(element) : known.push(element) - 1);

function blockInView(selector = "h1, h2, h3, p, li, .chunk, figure") {
  const edge = hasSidebar.matches ? 0 : document.querySelector("nav").offsetHeight;
  const blocks = all(selector, byId("text")).filter((block) => block.checkVisibility());
  return blocks.find((block) => block.getBoundingClientRect().bottom > edge + 12) ?? blocks.at(-1);
}

function hideCode(on) {
  if (!byId("hide-code")) return;
  choose("no-code", on);
  byId("hide-code").ariaPressed = String(on);
}

function placeNow(focus = document.activeElement) {
  const block = blockInView();
  const folds = all("main details").map((fold) => fold.open);
  return { block: numberOf(block), top: topOf(block), focus: numberOf(focus), folds, hidden: root.matches(".no-code") };
}

function returnTo({ block, top, focus, folds, hidden }) {
  hideCode(hidden);
  all("main details").forEach((fold, i) => (fold.open = folds[i]));
  if (known[focus]?.closest("nav details")) contents.open = true;
  known[focus]?.focus({ preventScroll: true });
  if (known[block]) scrollBy(0, topOf(known[block]) - top);
}

// Shows whatever hides the target, lights it, and moves there. A chunk may have one line to show.
function reach(target, line) {
  if (target.closest(CODE)) hideCode(false);
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  const isShown = (element) => element.getBoundingClientRect().height > 0 && !element.closest("svg");
  while (!isShown(target) && target.parentElement) target = target.parentElement;
  const lit = all("pre > .line", target)[line - 1];
  for (const old of all(".reached")) old.classList.remove("reached");
  for (const each of [target, lit]) each?.classList.add("reached");
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  const isInline = getComputedStyle(target).display === "inline" || target.closest("td, th");
  target.scrollIntoView({ block: isInline ? "center" : "start", inline: "center" });
  lit?.scrollIntoView({ block: "nearest" });
}

// An empty anchor stands for its paragraph.
const meant = (anchor) => (anchor.matches("span:empty") ? anchor.parentElement : anchor);
const showBack = () => (byId("back").hidden = !history.state?.jumps);
let beforeContents = null; // what had the focus when Esc took it

function jump(from, target, line) {
  const viaEscape = from.closest("nav") && beforeContents;
  history.replaceState({ ...history.state, place: placeNow(viaEscape || from) }, "");
  history.pushState({ jumps: (history.state.jumps ?? 0) + 1 }, "", `#${target.id}`);
  beforeContents = null;
  contents.open = hasSidebar.matches;
  reach(meant(target), line);
  showBack();
}

function arrive() {
  const target = location.hash && targetOf(location);
  if (target) reach(meant(target));
}

// The browser scrolls too, just after this event.
addEventListener("popstate", ({ state }) => {
  byId("trace").close();
  for (const old of all(".reached")) old.classList.remove("reached");
  const settle = state?.place ? () => returnTo(state.place) : arrive;
  settle();
  requestAnimationFrame(settle);
  showBack();
});
byId("back").onclick = () => history.back();

// Coming back from another page, or after a reload. The preview has a way of its own.
const LEFT = `lesson place ${location.pathname}`;
addEventListener("pagehide", () => stored("sessionStorage", LEFT, { ...placeNow(), address: location.href }));
addEventListener("DOMContentLoaded", () => {
  known = all("body *");
  showBack();
  if (history.scrollRestoration === "manual") return;
  const left = performance.getEntriesByType("navigation")[0]?.type !== "navigate" && stored("sessionStorage", LEFT);
  const settle = left?.address === location.href ? () => returnTo(left) : arrive;
  settle();
  document.fonts.ready.then(() => requestAnimationFrame(settle));
});

if (byId("hide-code")) {
  hideCode(root.matches(".no-code"));
  byId("hide-code").onclick = () => {
    const block = blockInView(`:is(h1, h2, h3, p, li, figure):not(:is(${CODE}) *)`);
    const top = Math.min(topOf(block), innerHeight / 2);
    hideCode(!root.matches(".no-code"));
    scrollBy(0, topOf(block) - top);
  };
}
byId("dark").ariaPressed = String(root.matches(".dark") || (!root.matches(".light") && matchMedia("(prefers-color-scheme: dark)").matches));
byId("dark").onclick = () => {
  choose("dark", byId("dark").ariaPressed !== "true");
  byId("dark").ariaPressed = String(root.matches(".dark"));
};
for (const button of all("#controls button")) button.hidden = false;

// The contents are a sidebar that follows the reader, or on a narrow screen a menu under a bar.
const entries = all("nav li a");
(hasSidebar.onchange = () => (contents.open = hasSidebar.matches))();
addEventListener("scroll", () => {
  const current = entries.findLast((entry) => targetOf(entry).checkVisibility() && topOf(targetOf(entry)) < 120);
  if (current?.ariaCurrent) return;
  for (const entry of entries) entry.ariaCurrent = entry === current ? "location" : null;
  if (hasSidebar.matches) contents.scrollTop = (current?.offsetTop ?? 0) - contents.clientHeight / 3;
});
addEventListener("pointerdown", ({ target }) => {
  beforeContents = null;
  if (!hasSidebar.matches && !target.closest("nav")) contents.open = false;
});

addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || byId("trace").open) return;
  const leaves = target.closest("nav");
  contents.open = hasSidebar.matches || !leaves;
  if (leaves) {
    const reading = beforeContents ?? blockInView();
    if (reading.tabIndex < 0) reading.tabIndex = -1;
    beforeContents = null;
    return reading.focus({ preventScroll: true });
  }
  beforeContents = target === document.body ? null : target;
  (entries.find((entry) => entry.ariaCurrent) ?? entries[0] ?? contents.firstElementChild).focus();
});
