// A table, a chunk, a drawing or a list of links is one tab stop, and the arrows move within it.
/* global all */
/* exported gatherStops */

const GROUPS = ".chunk, dialog pre, .scroll:has(table), .drawing > .twins, .grid:has(button), .index ul, nav ul";
const ITEMS = "a[href], button, .exempt[role]";

// The stop is the item that had the focus last, or at first the group itself. This is called before
// each Tab too, since a script may have added to the page.
function gatherStops() {
  for (const group of all(GROUPS)) {
    const items = all(ITEMS, group);
    const stop = items.includes(group.visited) && group.visited.checkVisibility() ? group.visited : group;
    for (const each of items.length ? [group, ...items] : []) {
      const index = each === stop ? "0" : "-1";
      if (each.getAttribute("tabindex") !== index) each.tabIndex = index;
    }
  }
}

addEventListener("focusin", ({ target }) => {
  const group = target.closest?.(GROUPS);
  if (group) group.visited = target;
});

// The nearest item of the next row up or down, as the eye sees it.
function itemAcross(items, from, way) {
  const middle = (item) => (({ x, y, width, height }) => [x + width / 2, y + height / 2])(item.getBoundingClientRect());
  const [x, y] = middle(from);
  const ahead = items.map((item) => [item, ...middle(item)]).filter(([, , itsY]) => way * (itsY - y) > 8);
  const distance = ([, itsX, itsY]) => 100 * Math.round(Math.abs(itsY - y) / 8) + Math.abs(itsX - x) / 10;
  return ahead.sort((a, b) => distance(a) - distance(b))[0]?.[0];
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Tab") return gatherStops();
  const group = target.closest?.(GROUPS);
  if (!group || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const items = all(ITEMS, group).filter((item) => item.checkVisibility());
  const at = items.indexOf(target);
  const enters = at < 0 && (key === "Enter" || (key === "ArrowDown" && group.matches("nav ul")));
  const moves = {
    ArrowRight: () => items[at + 1],
    ArrowLeft: () => items.at(at < 0 ? -1 : Math.max(at - 1, 0)),
    ...(at >= 0 && {
      ArrowDown: () => itemAcross(items, target, 1),
      ArrowUp: () => itemAcross(items, target, -1),
      Home: () => items[0],
      End: () => items.at(-1),
    }),
  };
  if (!items.length || !(enters || moves[key])) return;
  event.preventDefault();
  const next = enters ? items[0] : moves[key]();
  next?.focus({ preventScroll: true });
  (next?.closest("td, th") ?? next)?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

addEventListener("DOMContentLoaded", gatherStops);
document.querySelector(".keys").hidden = false;
