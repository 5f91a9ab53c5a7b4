// Chunks: their lines wrap under their own indentation, and they open in place.
/* global all, targetOf, make, copyOf */
/* exported unfold */

// Each line becomes a block that knows its indentation.
function splitLines(pre) {
  const lines = [make("span", "line")];
  for (const node of [...pre.childNodes]) {
    const isFlat = node.nodeName === "#text" || node.nodeName === "I";
    for (const text of isFlat ? node.textContent.split(/(?<=\n)/) : [""]) {
      lines.at(-1).append(isFlat ? Object.assign(node.cloneNode(), { textContent: text }) : node);
      if (text.endsWith("\n")) lines.push(make("span", "line"));
    }
  }
  for (const line of lines) {
    const indent = [.../^[ \t]*/.exec(line.textContent)[0]].reduce((at, space) => at + (space === " " ? 1 : 4 - (at % 4)), 0);
    if (indent) line.style.setProperty("--indent", indent);
  }
  pre.replaceChildren(...lines.filter((line) => line.textContent));
  pre.removeAttribute("tabindex");
}

// The lines of every part of the chunk that a reference names.
function linesOf(use) {
  const first = targetOf(use);
  return [first, ...all(".head .part", first).map(targetOf)].flatMap((part) => all("pre > .line", part));
}

function unfold(use) {
  use.ariaExpanded = String(use.ariaExpanded !== "true");
  use.opened?.remove();
  if (use.ariaExpanded === "false") return;
  const line = use.closest(".line");
  const source = Object.assign(make("a", "source"), { href: use.hash, ariaLabel: use.textContent });
  use.opened = make("span", "opened", source, ...linesOf(use).map(copyOf));
  use.opened.style.cssText = line.style.cssText;
  line.after(use.opened);
}

all("pre.program").forEach(splitLines);
for (const use of all("pre a.use")) use.ariaExpanded = "false";
