// Starts the slide library, and shares the keys with the dialog and with a figure's controls.
/* global Reveal, RevealNotes, all, make, dialog, trace, codeAt */
/* exported notePlace, jump */

// A deck's place is the slide in its address.
function notePlace() {}

// A chunk that a slide or the evidence names opens in the dialog.
function jump(from, chunk, line = 0) {
  trace(from, () => [make("h3", "", chunk.querySelector(".title").textContent), codeAt(`${chunk.id.split("-")[1]}:${line}`)[1]]);
}
for (const use of all("pre a.use")) use.ariaExpanded = null;

for (const answer of all(".slides .answer")) answer.classList.add("fragment");
dialog.dataset.preventSwipe = "";
addEventListener("DOMContentLoaded", () => all(".player").forEach((player) => (player.dataset.preventSwipe = "")));

// A clicker sends these keys, and must work whichever control was used last.
addEventListener("keydown", ({ key }) => {
  if (!["PageUp", "PageDown"].includes(key)) return;
  dialog.close();
  document.activeElement.blur();
}, true);

const isOurs = ({ key, target }) =>
  dialog.open || target.matches?.("select") || ([" ", "Enter"].includes(key) && target.matches?.("button, a, [role=button]"));

Reveal.initialize({
  width: 960,
  height: 540,
  margin: 0,
  maxScale: 8,
  minScale: 0.1,
  center: false,
  hash: true,
  hashOneBasedIndex: true,
  slideNumber: "c",
  controlsTutorial: false,
  transition: "none",
  scrollActivationWidth: null,
  keyboardCondition: (event) => !isOurs(event),
  plugins: [RevealNotes],
});
