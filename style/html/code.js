// Chunks: their lines wrap under their own indentation, they open in place, and they are copied as C.
/* global all, word, targetOf, make, copyOf */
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

// As notangle gives it: each reference becomes its code, under the reference's indentation.
function tangled(nodes, code = "") {
  for (const node of nodes) {
    if (node.matches?.(".use")) {
      const indent = code.slice(code.lastIndexOf("\n") + 1).replace(/\S/g, " ");
      code += tangled(linesOf(node)).replace(/\n$/, "").replace(/\n(?=.)/g, `\n${indent}`);
    } else if (!node.matches?.(".opened")) {
      code = node.hasChildNodes() ? tangled(node.childNodes, code) : code + node.textContent;
    }
  }
  return code;
}

document.addEventListener("copy", (event) => {
  const range = getSelection().rangeCount && getSelection().getRangeAt(0);
  const inside = range && range.commonAncestorContainer;
  if (!inside?.closest?.("pre.program") || inside.closest(".use")) return;
  event.clipboardData.setData("text/plain", tangled(range.cloneContents().childNodes));
  event.preventDefault();
});

all("pre.program").forEach(splitLines);
for (const use of all("pre a.use")) use.ariaExpanded = "false";
for (const chunk of all(".chunk")) {
  const button = Object.assign(make("button", "copy", word("copy")), { type: "button" });
  button.onclick = () => {
    getSelection().selectAllChildren(chunk.querySelector("pre"));
    if (!document.execCommand("copy")) return; // the code stays selected, for the reader to copy
    getSelection().removeAllRanges();
    button.textContent = word("copied");
    setTimeout(() => (button.textContent = word("copy")), 2000);
  };
  chunk.querySelector(".links").append(button);
}
