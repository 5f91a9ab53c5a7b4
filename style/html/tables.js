// What is wider than the screen. A table's key column is pinned, and a number that is partly out of
// view is blurred, since the rest of it would read as another number.
/* global all */
/* exported watchWidths */

function markCut(box) {
  const isWide = box.scrollWidth > box.clientWidth + 1;
  const table = box.querySelector("table");
  if (isWide) box.tabIndex = 0;
  if (!table || !(isWide || box.matches(".wide"))) return;
  const heads = (table.tHead?.lastElementChild ?? table.rows[0]).cells;
  const [key, ...others] = [...heads].map((cell) => cell.getBoundingClientRect());
  const right = box.getBoundingClientRect().right;
  const padding = parseFloat(getComputedStyle(heads[0]).paddingLeft) + 1;
  const cut = others.map((cell) => cell.width < right - key.right && (cell.left + padding < key.right || cell.right - padding > right));
  box.classList.toggle("wide", isWide && key.width < box.clientWidth / 2);
  box.style.scrollPaddingLeft = `${key.width}px`;
  if (String(cut) === box.cut) return;
  box.cut = String(cut);
  for (const row of table.tBodies[0].rows) cut.forEach((isCut, i) => row.cells[i + 1]?.classList.toggle("cut", isCut));
}

const widths = new ResizeObserver((changes) => changes.forEach(({ target }) => markCut(target.closest(".scroll"))));
const watchWidths = (within) => all(".scroll, .scroll > table", within).forEach((each) => widths.observe(each));
watchWidths(document);
addEventListener("scroll", ({ target }) => target.matches?.(".scroll") && markCut(target), true);
