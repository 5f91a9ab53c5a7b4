// In a site, a link to another language keeps the reader's place.
/* global all, blockInView */

// These anchors are the same in every language.
function anchorInView() {
  const block = blockInView(":is(h1, h2, h3, .chunk, figure, .evidence > section)[id], :is(p, li):has(> span[id^=p]:empty)");
  return block?.matches("p, li") ? block.querySelector("span[id^=p]").id : (block?.id ?? "");
}

for (const link of all("#siblings a[hreflang]"))
  link.onfocus = link.onpointerdown = link.onclick = () => (link.hash = scrollY ? anchorInView() : "");
