// What the page's other scripts share.
/* exported byId, all, word, targetOf, make, copyOf */
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const word = (key) => byId(`word-${key}`).textContent;
const decoded = (text) => new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text"); // never throws
const targetOf = (link) => byId(link.dataset?.to ?? decoded(link.hash.slice(1)));

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), className && { className });
  element.append(...children);
  return element;
}

// As it was when the page was new, and with no anchor.
function copyOf(element) {
  const copy = element.cloneNode(true);
  for (const added of all(".opened, .twins, .copy", copy)) added.remove();
  for (const use of all("[aria-expanded]", copy)) use.ariaExpanded = "false";
  for (const each of [copy, ...all("[id], .reached", copy)]) {
    each.removeAttribute("id");
    each.classList.remove("reached");
  }
  return copy;
}
