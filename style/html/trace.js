// What the dialog says of where a number or a claim comes from, and what a click on any link does.
/* global byId, all, word, targetOf, make, copyOf, unfold, dialog, openDialog, notePlace, jump, watchWidths, gatherStops */

let views = []; // that the dialog has shown since it opened; each gives its elements

// The chunk that wrote a cell or tested a claim, with that line marked.
function codeAt(code) {
  const [number, line] = code.split(":");
  const chunk = byId(`chunk-${number}`);
  const link = Object.assign(make("a", "use", copyOf(chunk.querySelector(".title"))), { href: `#${chunk.id}`, line });
  const pre = copyOf(chunk.querySelector("pre"));
  pre.children[line - 1]?.classList.add("found");
  return [make("p", "origin", `${word("made-by")}: `, link), pre];
}

// By moving the point, so that no digit is lost.
function hundredfold(decimal) {
  const [, whole, first, rest] = /^(-?\d+)\.?(\d{0,2})(.*)/.exec(decimal);
  return (whole + first.padEnd(2, "0")).replace(/(?<!\d)0+(?=\d)/, "") + (rest && `.${rest}`);
}

// How the stored value became what the page prints.
function printing(value, stored) {
  const digits = (text) => text.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  const printed = value.textContent;
  const [mantissa, power] = printed.split("×");
  const mayRound = power || /^-?\d+\.\d+…?$/.test(stored);
  const isRounded = mayRound && /\d/.test(printed) && digits(mantissa) !== digits(stored);
  const steps = [[word("stored"), stored]];
  if (/\|\s*percent\b/.test(value.dataset.value)) steps.push(["× 100", hundredfold(stored)]);
  steps.push([word(isRounded ? "rounded" : "printed"), printed]);
  return make("dl", "", ...steps.flatMap(([name, text]) => [make("dt", "", name), make("dd", "", text)]));
}

// The whole sentence, with the words in question marked.
function sentenceOf(words) {
  const block = words.closest("p, li, td, th, figcaption, h1, h2, h3, h4, .line, text") ?? words;
  words.classList.add("found");
  const copy = copyOf(block);
  words.classList.remove("found");
  for (const other of all(".proof, .footnote-ref, .data, ul, ol", copy)) if (!other.querySelector(".found")) other.remove();
  const found = copy.querySelector(".found") ?? copy;
  const [before, after] = [new Range(), new Range()];
  for (const range of [before, after]) range.selectNodeContents(copy);
  if (found !== copy) {
    before.setEndBefore(found);
    after.setStartAfter(found);
  }
  const stop = /(?<=[.?!…][”’)]*)\s+(?!\p{Ll})/u;
  const marked = make("mark", "", ...found.childNodes);
  for (const link of all("a, [data-to], [role]", marked)) link.replaceWith(...link.childNodes);
  const rest = `${marked.textContent.slice(-1)}${after}`.split(stop)[0].slice(1);
  return make("blockquote", "", String(before).split(stop).at(-1), marked, rest);
}

function evidenceFor(link, target) {
  target.classList.add("found");
  const section = copyOf(target.closest("section"));
  target.classList.remove("found");
  const value = link.original ?? link;
  const heading = section.querySelector("h3");
  const isCell = target.id.startsWith("cell.");
  const stored = (isCell ? target : heading.querySelector("data"))?.textContent;
  if (isCell) heading.textContent = `${target.id.slice("cell.".length)} = ${stored}`;
  if (target.matches("td")) heading.nextElementSibling.remove(); // the count of rows
  const measured = section.querySelector(".measured");
  if (isCell && !("measured" in target.dataset)) measured?.remove();
  else if (measured) heading.after(measured);
  if (value.dataset.value && value.textContent.split("’")[0] !== stored) heading.after(printing(value, stored));
  if (link.matches(".proof")) heading.after(sentenceOf(link.previousElementSibling));
  for (const origin of all(".origin", section)) origin.replaceWith(...(target.dataset.code ?? origin.dataset.code).split(" ").filter(Boolean).flatMap(codeAt));
  return [...section.childNodes];
}

const typedBy = (number) => [make("h3", "", number.textContent), make("p", "", word("typed")), sentenceOf(number)];

const earlier = Object.assign(make("button", "", "←"), { type: "button", ariaLabel: byId("back").textContent });
earlier.onclick = () => show(views.splice(-2)[0]);
dialog.firstElementChild.prepend(earlier);

function show(view) {
  views.push(view);
  earlier.hidden = views.length < 2;
  dialog.lastElementChild.replaceChildren(...view());
  dialog.querySelector("h3").id = "trace-title";
  if (!dialog.open) openDialog();
  dialog.querySelector("form > :last-child").focus();
  dialog.scrollTop = 0;
  watchWidths(dialog);
  gatherStops();
  for (const found of all(".scroll .found, pre .found", dialog)) {
    const box = found.closest(".scroll, pre");
    const [inner, outer] = [found, box].map((element) => element.getBoundingClientRect());
    box.scrollBy(inner.right > outer.right ? inner.right - outer.right + 12 : 0, inner.top - outer.top - box.clientHeight / 2);
  }
}

function trace(link, view) {
  if (!dialog.open) {
    views = [];
    // It gets the focus back.
    const asker = link.closest("svg, math") ? all(".twin", link.closest("figure, span")).find((twin) => twin.original.dataset.to === link.dataset.to) : link;
    asker?.focus({ preventScroll: true });
    notePlace(asker ?? document.body);
  }
  show(view);
}

// A typed number can be asked about like any other.
for (const given of all(".given")) {
  const texts = [given, ...all("*", given)].filter((each) => !each.closest("a, .exempt, .count, math, svg, pre, .head"));
  for (const text of texts.flatMap((each) => [...each.childNodes]).filter((node) => /\d/.test(node.data ?? "") && node.nodeName === "#text"))
    text.replaceWith(...text.data.split(/(?<![\p{L}\d])(\d+(?:[.,]\d+)*)/u).map((part, i) => (i % 2 ? make("span", "exempt", part) : part)));
}
for (const number of all("main span.exempt:not(a *, math *)")) Object.assign(number, { role: "button", tabIndex: 0 });
addEventListener("keydown", (event) => {
  if (!event.target.matches(".exempt") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  event.target.click();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#'], [data-to], main .exempt:not(a *, dialog blockquote *)");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.matches(".exempt")) return trace(link, () => typedBy(link));
  const target = targetOf(link);
  if (target.download) return target.click();
  if (target.closest(".evidence")) return trace(link, () => evidenceFor(link, target));
  if (link.ariaExpanded) return unfold(link);
  jump(link, target, link.line);
});
