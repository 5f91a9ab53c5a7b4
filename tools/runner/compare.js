// Compares the page with a fresh run. Each function gives a list of { element, verdict }, where the
// verdict is "agrees", "differs" or "measured".
//
// The build's checklist says, of each number and claim, how it is printed and on which cells it rests;
// see tools/src/audit/checklist.c. The page must print it so, and the run must give those cells.
/* global byId, all */
import checklist from "checklist.json";
import { cellOf, holds, isMeasured } from "./records.js";

export const marks = checklist.pages[document.querySelector("footer").dataset.version];

const bare = (text) => text.replace(/\s/g, "");

function printedIn(element) {
  const copy = element.cloneNode(true);
  for (const added of all(".twins, .proof, .footnote-back", copy)) added.remove();
  return bare(copy.textContent);
}

// Each pair is a cell of the run, and the value that it should hold.
function verdictOn(pairs) {
  if (pairs.some(([cell, stored]) => !isMeasured(cell) && !holds(cell, stored))) return "differs";
  return pairs.some(([cell]) => isMeasured(cell)) ? "measured" : "agrees";
}

function verdictOnMark(element, records) {
  const mark = marks[element.id];
  if (!mark || printedIn(element) !== bare(mark.text)) return "differs";
  if (mark.claim && !records.claims.get(mark.claim)) return "differs";
  return verdictOn(mark.cells.map((index) => checklist.cells[index]).map(([stored, ...place]) => [cellOf(records, ...place), stored]));
}

// `kind` is "value" or "claim". One that has gone from the page differs too, and has no element.
export function compareMarks(kind, records) {
  const shown = all(`.${kind}:not(:is(.panels, dialog, .opened, .player) *)`);
  const ids = new Set(shown.map((element) => element.id));
  const gone = Object.entries(marks).filter(([id, mark]) => mark.kind === kind && !ids.has(id));
  return [
    ...shown.map((element) => ({ element, verdict: verdictOnMark(element, records) })),
    ...gone.map(([, { text }]) => ({ text, verdict: "differs" })),
  ];
}

// The stored tables, which the dialogs show and a figure's script reads.
export function compareEvidence(records) {
  return all(".evidence section[id^='data.']").flatMap((section) => {
    const table = section.id.slice("data.".length);
    const columns = all("th > code:last-child", section).map((head) => head.textContent);
    const judge = (element, ...place) => ({ element, verdict: verdictOn([[cellOf(records, table, ...place), element.textContent]]) });
    const cells = all("tbody > tr", section).flatMap((row, i) => [...row.cells].map((cell, j) => judge(cell, i, columns[j])));
    return [judge(byId(`cell.${table}.rows`)), ...cells];
  });
}
