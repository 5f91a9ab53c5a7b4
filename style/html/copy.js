// What is copied is the lesson's own text: chunks as C, formulas on one line, and none of the page's signs.
/* global all, word, make, linesOf */

const SIGNS = ".proof, .copy, .twins, .opened, .panels, .links, .data, .footnote-ref, .footnote-back, .player, .runner > :not(pre, .status)";
const HEADERS = { record: "$base tools/include/record.h$", draw: "$base tools/include/draw.h$" };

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

// A whole program takes our headers along, as the download does.
const compilable = (code) =>
  /\bmain\s*\(/.test(code) ? code.replace(/#\s*include\s*[<"](record|draw)\.h[>"]/g, (_, name) => atob(HEADERS[name])) : code;

// Whether a fraction or a script is followed at once by a letter or a number, into which it would run.
function touchesOperand(part) {
  const isInRow = part.parentElement.matches("mrow, math");
  return isInRow && part.matches("mfrac, msub, msup, msubsup") && part.nextElementSibling?.matches(":not(mo)");
}

// Without its ^ and /, a formula would read as another number.
function onOneLine(formula) {
  if (!formula.children.length) return formula.matches("mspace") ? " " : formula.textContent;
  const parts = [...formula.children].map(onOneLine);
  const [first, second = "", third = ""] = parts.map((part) => (/^(?:[\d.,]+|.|\([^()]*\))$/u.test(part) ? part : `(${part})`));
  const [below, above, both] = [`${first}_${second}`, `${first}^${second}`, `${first}_${second}^${third}`];
  const forms = {
    msub: below, munder: below, msup: above, mover: above, msubsup: both, munderover: both,
    mfrac: parseFloat(formula.getAttribute("linethickness")) === 0 ? parts.join("; ") : `${first}/${second}`,
    msqrt: `√(${parts.join("")})`,
    mroot: `${first}^(1/${second})`,
    mtable: parts.join("; "),
    mtr: parts.join(" "),
    mphantom: "",
  };
  const text = forms[formula.localName] ?? parts.join("");
  if (!touchesOperand(formula)) return text;
  return formula.matches("mfrac") ? `(${text})` : `${text} `;
}

// The selection, inside empty copies of the elements around it.
function selected(range) {
  let copy = range.cloneContents();
  for (let outer = range.commonAncestorContainer; outer.parentElement?.closest("main"); outer = outer.parentElement) {
    if (outer.nodeName === "#text") continue;
    const around = outer.cloneNode();
    around.append(copy);
    copy = around;
  }
  return make("div", "", copy);
}

// Only an element that is on the page knows where its text breaks into lines.
function textOf(holder) {
  holder.style.cssText = "position: fixed; opacity: 0";
  document.body.append(holder);
  const text = holder.innerText;
  holder.remove();
  return text;
}

document.addEventListener("copy", (event) => {
  const range = !getSelection().isCollapsed && getSelection().getRangeAt(0);
  if (!range || range.commonAncestorContainer.nodeName === "#text" || document.activeElement.matches("input")) return;
  const copy = selected(range);
  for (const sign of all(SIGNS, copy)) sign.remove();
  const isName = range.commonAncestorContainer.closest(".use");
  for (const pre of isName ? [] : all("pre.program", copy)) pre.textContent = compilable(tangled(pre.childNodes));
  event.clipboardData.setData("text/html", copy.innerHTML);
  for (const formula of all("math", copy)) formula.replaceWith(onOneLine(formula).replace(/ +/g, " "));
  for (const power of all("sup", copy)) power.prepend("^");
  const code = range.commonAncestorContainer.closest("pre");
  event.clipboardData.setData("text/plain", code ? copy.textContent : textOf(copy).trim());
  event.preventDefault();
});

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
