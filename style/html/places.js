// The reader's place: it is kept through jumps, reloads, and hiding the code.
/* global root, stored, choose, byId, all, targetOf, dialog */
/* exported notePlace, jump, blockInView, isInView */

const CODE = ".chunk, .code, .detail, .folded, .online, .appendix";
const contents = document.querySelector("nav details");
const hasSidebar = matchMedia("(min-width: 64rem)");
const topOf = (element) => element.getBoundingClientRect().top;
const isInView = (element) => element.getBoundingClientRect().bottom > 0 && topOf(element) < innerHeight;
let beforeContents = null; // what had the focus when Esc took it to the contents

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
  for (const old of all(".revealed")) old.classList.remove("revealed");
  choose("no-code", on);
  byId("hide-code").ariaPressed = String(on);
}

// While the code is hidden, a jump shows as much of it as holds the target.
function reveal(target) {
  for (let code = target?.closest(CODE); code; code = code.parentElement.closest(CODE)) code.classList.add("revealed");
}

function placeNow(focus = document.activeElement) {
  const block = blockInView();
  const folds = all("main details").map((fold) => fold.open);
  const revealed = all(".revealed").map(numberOf);
  return { block: numberOf(block), top: topOf(block), focus: numberOf(focus), folds, hidden: root.matches(".no-code"), revealed };
}

function returnTo({ block, top, focus, folds, hidden, revealed = [] }) {
  hideCode(hidden);
  for (const number of revealed) reveal(known[number]);
  all("main details").forEach((fold, i) => (fold.open = folds[i]));
  if (known[focus]?.closest("nav details")) contents.open = true;
  known[focus]?.focus({ preventScroll: true });
  if (known[block]) scrollBy(0, topOf(known[block]) - top);
}

// Shows whatever hides the target, lights it, and moves there. A chunk may have one line to show.
function reach(target, line) {
  reveal(target);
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

function notePlace(from) {
  const viaEscape = from.closest("nav") && beforeContents;
  history.replaceState({ ...history.state, place: placeNow(viaEscape || from), dialog: false }, "");
}

// A jump from the dialog takes over its entry in the history.
function jump(from, target, line) {
  if (!dialog.open) notePlace(from);
  history[dialog.open ? "replaceState" : "pushState"]({ jumps: (history.state?.jumps ?? 0) + 1 }, "", `#${target.id}`);
  dialog.close();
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

// The prose in view stays where it is. If the reader has not moved since the code went, they get their old place back.
let hiding;
function toggleCode() {
  const hides = !root.matches(".no-code");
  const prose = blockInView(`:is(h1, h2, h3, p, li, figure):not(:is(${CODE}) *)`);
  const [before, top] = [placeNow(), Math.min(topOf(prose), innerHeight / 2)];
  if (!hides && hiding?.scrollY === scrollY) return returnTo(hiding.before);
  hideCode(hides);
  scrollBy(0, topOf(prose) - top);
  hiding = hides ? { before, scrollY } : null;
}

if (byId("hide-code")) {
  hideCode(root.matches(".no-code"));
  byId("hide-code").onclick = toggleCode;
  byId("hide-code").hidden = false;
}
