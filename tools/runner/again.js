// "Run it again": the button, its progress, and what the comparison found.
/* global all, word, make, ROOM_FOR_COMMAND, ROOM_FOR_TABLES */
import program from "program.json";
import { commandOf, wordsOf } from "./commands.js";
import { compareEvidence, compareMarks } from "./compare.js";
import { controlled, endingOf } from "./controls.js";
import { runJob } from "./job.js";
import { readRecords } from "./records.js";

const MOST_LISTED = 20;

function counts(name, found) {
  const count = (verdict) => found.filter((each) => each.verdict === verdict).length;
  const compared = count("agrees") + count("differs");
  return compared ? [make("li", "", `${word(name)}: ${count("agrees")}\u00A0/\u00A0${compared}`)] : [];
}

function linkTo({ element, text = element.textContent }) {
  const label = text.length > 60 ? `${text.slice(0, 60)}…` : text;
  const anchor = element?.closest("[id]").id;
  return make("li", "", anchor ? Object.assign(make("a", "", label), { href: `#${anchor}` }) : make("del", "", label));
}

// A narrow screen shows a copy of a drawing's numbers, and that is marked too.
function mark(element) {
  const copies = element.closest("svg") ? all(".panels [data-to]", element.closest("figure")) : [];
  for (const each of [element, ...copies.filter((copy) => copy.dataset.to === element.dataset.to)]) each.classList.add("differs");
}

// `groups` maps the word for each kind of thing to what was found of those.
function report(groups) {
  const found = Object.values(groups).flat();
  const differing = found.filter(({ verdict }) => verdict === "differs");
  const measured = found.filter(({ verdict }) => verdict === "measured").length;
  for (const { element } of differing) if (element) mark(element);
  const list = make("ul", "", ...Object.entries(groups).flatMap((group) => counts(...group)));
  if (measured) list.append(make("li", "", `${word("run_measured")}: ${measured}`));
  if (!differing.length) return [make("p", "good", word("run_all_agree")), list];
  return [make("p", "warning", word("run_differs")), make("ol", "", ...differing.slice(0, MOST_LISTED).map(linkTo)), list];
}

async function runAndCompare(signal, progress) {
  const blocks = all("pre.output");
  const tables = program.recordsLength
    ? await runJob(["tables"], ROOM_FOR_TABLES, signal, ({ output }) => (progress.value = output.length / program.recordsLength))
    : { output: "", ending: "done" };
  if (tables.ending !== "done") return [endingOf(tables)];
  const outputs = [];
  for (const element of blocks) {
    const { typed, printed } = commandOf(element);
    const result = await runJob(wordsOf(typed), ROOM_FOR_COMMAND, signal);
    if (result.ending === "stopped") return [endingOf(result)];
    const agrees = result.ending === "done" && (result.output + result.errors).trim() === printed.trim();
    outputs.push({ element, verdict: agrees ? "agrees" : "differs" });
  }
  const records = readRecords(tables.output);
  return report({
    run_numbers: compareMarks("value", records),
    run_claims: compareMarks("claim", records),
    run_cells: compareEvidence(records),
    run_outputs: outputs,
  });
}

export function addRunAgain(form) {
  const progress = Object.assign(make("progress"), { hidden: true, ariaLabel: word("run_running") });
  const { button, status } = controlled(form, "run_again", async (signal) => {
    for (const old of all(".differs")) old.classList.remove("differs");
    Object.assign(progress, { hidden: false, value: 0 });
    const said = await runAndCompare(signal, progress);
    progress.hidden = true;
    return said;
  });
  form.append(make("p", "hint", word("run_note")), make("p", "", button, progress), status);
}
