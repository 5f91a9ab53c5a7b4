// The search of a whole course. The site's passages.js starts it, with the text of each page.
/* global fold */
/* exported startSearch */

const MOST_SHOWN = 50;
const AROUND = 90; // letters on either side of what was found

// The stretch of the text around a word, with that marked.
function snippet(text, word) {
  const letters = [...text];
  const places = letters.flatMap((letter, i) => Array(fold(letter).length).fill(i));
  const at = letters.map(fold).join("").indexOf(word);
  const [start, end] = at < 0 ? [0, 0] : [places[at], places[at + word.length - 1] + 1];
  const before = letters.slice(Math.max(0, start - AROUND), start).join("");
  const after = letters.slice(end, end + AROUND).join("");
  const paragraph = document.createElement("p");
  paragraph.append(
    start > AROUND ? before.replace(/^\S*/, "…") : before,
    Object.assign(document.createElement("mark"), { textContent: letters.slice(start, end).join("") }),
    end + AROUND < letters.length ? after.replace(/\S*$/, "…") : after,
  );
  return paragraph;
}

function resultOf({ page, anchor, text }, word) {
  const item = Object.assign(document.createElement("li"), { lang: page.language });
  const title = page.passages[0][1];
  item.append(Object.assign(document.createElement("a"), { href: `${page.address}#${anchor}`, textContent: title }), snippet(text, word));
  return item;
}

function startSearch(pages) {
  const [input, found, none, lessons] = ["search", "found", "none", "lessons"].map((id) => document.getElementById(id));
  const isOurs = (page) => page.language === document.documentElement.lang;
  const passages = pages
    .toSorted((a, b) => isOurs(b) - isOurs(a))
    .flatMap((page) => page.passages.map(([anchor, text]) => ({ page, anchor, text })));
  const search = () => {
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    const hits = words.length ? passages.filter((each) => words.every((word) => (each.folded ??= fold(each.text)).includes(word))) : [];
    found.replaceChildren(...hits.slice(0, MOST_SHOWN).map((hit) => resultOf(hit, words[0])));
    if (hits.length > MOST_SHOWN) found.append(Object.assign(document.createElement("li"), { textContent: "…" }));
    none.hidden = !words.length || hits.length > 0;
    lessons.hidden = words.length > 0;
  };
  input.oninput = search;
  // On coming back, the browser puts the words in again.
  addEventListener("pageshow", () => setTimeout(search));
  input.parentElement.hidden = false;
  if (location.hash === "#search") input.focus();
}
