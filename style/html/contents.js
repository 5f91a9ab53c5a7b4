// The contents are a sidebar that follows the reader, or on a narrow screen a menu under a bar. Esc
// goes there and back.
/* global all, targetOf, dialog, contents, hasSidebar, topOf, isInView, blockInView, beforeContents:writable */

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

function focusOn(element) {
  if (!element.matches("a[href], button, input, select, summary, [tabindex]")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

// The focus stays behind when the reader scrolls, and a key must not take them back to it.
addEventListener("keydown", ({ key, target }) => {
  if (dialog.open) return;
  if (key === "Tab" && target.closest("main") && !isInView(target)) focusOn(blockInView());
  if (key !== "Escape") return;
  const leaves = target.closest("nav");
  contents.open = hasSidebar.matches || !leaves;
  if (leaves) {
    focusOn(beforeContents && isInView(beforeContents) ? beforeContents : blockInView());
    beforeContents = null;
    return;
  }
  beforeContents = target === document.body ? null : target;
  (entries.find((entry) => entry.ariaCurrent) ?? entries[0] ?? contents.firstElementChild).focus({ preventScroll: true });
});
