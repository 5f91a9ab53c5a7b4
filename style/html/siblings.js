// Links to the lesson's other languages, its PDFs and its report, shown only where they lead somewhere.
// A server can be asked. A folder cannot, so a site's index says so with ?site, which each page hands on.
/* global byId, all, blockInView */

async function showSiblings() {
  const links = all("#siblings a");
  const isSite = location.search === "?site";
  if (isSite) for (const link of all("main a[href]")) if (/^[^:#?]+\.html(#|$)/.test(link.getAttribute("href"))) link.search = "site";
  if (!isSite && (!location.protocol.startsWith("http") || location.pathname.endsWith("/"))) return;
  const typeOf = (link) =>
    fetch(link.dataset.file, { method: "HEAD" }).then((answer) => answer.ok && String(answer.headers.get("Content-Type")), () => false);
  const types = location.protocol === "file:" ? links.map(() => "file") : await Promise.all(links.map(typeOf));
  // Some servers answer every address with a page.
  if (links.some((link, i) => link.dataset.file.endsWith(".pdf") && /html/.test(types[i]))) return;
  links.forEach((link, i) => {
    if (!types[i]) return link.remove();
    link.href = link.dataset.file + (isSite && link.dataset.file.endsWith(".html") ? "?site" : "");
    if (link.hreflang) link.onfocus = link.onpointerdown = link.onclick = () => (link.hash = scrollY ? anchorInView() : "");
  });
  byId("siblings").hidden = false;
}

// These anchors are the same in every language.
function anchorInView() {
  const block = blockInView("h1, h2, h3, .chunk, figure, :is(p, li):has(> span[id^=p]:empty)");
  return block.matches("p, li") ? block.querySelector("span[id^=p]").id : block.id;
}

showSiblings();
