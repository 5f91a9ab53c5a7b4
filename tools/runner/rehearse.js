// node rehearse.mjs LESSON WORK FOLDER MOST_MIB: runs the WebAssembly program as a browser will, for
// the tables and for each ::: run. It writes the records, and the program with its data as JSON.
/* global ROOM_FOR_COMMAND, ROOM_FOR_TABLES */
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { run } from "./machine.js";

const [lesson, work, folder, mostMib] = process.argv.slice(2);
const read = (name) => readFileSync(`${work}/${name}`, "utf8");
const linesOf = (name) => read(name).split("\n").filter(Boolean);

function refuse(line, message) {
  console.error(`${lesson}:${line}: ${message}`);
  process.exit(3);
}

// Each line of WORK/data is a line of the lesson and a file's name.
function dataFiles() {
  let bytes = 0;
  return linesOf("data").map((entry) => {
    const [, line, name] = /^(\d+) (.*)/.exec(entry);
    bytes += statSync(`${folder}/${name}`).size;
    if (bytes > mostMib << 20) refuse(line, `with ${name} the data is over the ${mostMib} MiB that a page may load; use a sample of it`);
    return [name, readFileSync(`${folder}/${name}`, "base64")];
  });
}

const program = { name: basename(work), code: readFileSync(`${work}/runner/program.wasm`, "base64"), files: dataFiles() };

function printedBy(words, room, line) {
  const printed = { output: "", errors: "" };
  const { ending, cause = "it prints too much" } = run(program, words, room, (stream, text) => (printed[stream] += text));
  if (ending !== "done")
    refuse(line, `in a browser the program fails (${cause}); there it has 1 GiB of memory, and long and size_t have 32 bits`);
  return printed;
}

const records = read("trapping.records") && printedBy(["tables"], ROOM_FOR_TABLES, 1).output;
writeFileSync(`${work}/runner/records`, records);

const lineOf = new Map(linesOf("command-lines").map((entry) => entry.split(" ")).reverse());
for (const command of new Set(linesOf("commands"))) {
  const [name, ...words] = command.split("\x1F").slice(0, -1);
  const { output, errors } = printedBy(words, ROOM_FOR_COMMAND, lineOf.get(name));
  if (output + errors !== read(`${name}.out`))
    refuse(lineOf.get(name), "in a browser this run prints something else; there long and size_t have 32 bits, and rand differs. Use int64_t, and a generator of your own");
}

// The length of the records is the measure of a run's progress.
writeFileSync(`${work}/runner/program.json`, JSON.stringify({ ...program, recordsLength: records.length }));
