// The runner parts a line of arguments as a shell does. This needs no browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { wordsOf } from "../../tools/runner/commands.js";

let seed = 26;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
const some = (most, make) => Array.from({ length: below(most + 1) }, make).join("");
const from = (choices) => () => choices[below(choices.length)];

test("seeded lines of words, quotes and backslashes", () => {
  const piece = () =>
    from([
      () => some(3, from(["a", "ş", "-", "7", "\\ ", "\\'", "\\\\", "\\#"])),
      () => `'${some(4, from(["a", " ", "\\", '"', "#"]))}'`,
      () => `"${some(4, from(["a", " ", "'", '\\"', "\\\\", "\\n", "\\$", "#"]))}"`,
      from([" ", "  ", "\t", "#"]),
    ])()();
  const lines = Array.from({ length: 500 }, () => some(8, piece));
  const script = lines.map((line) => `set -- ${line}\nfor word; do printf '[%s]' "$word"; done; echo\n`).join("");
  const parted = lines.map((line) => `${wordsOf(line).map((word) => `[${word}]`).join("")}\n`);
  assert.deepEqual(parted, execFileSync("sh", { input: script }).toString().split(/(?<=\n)/));
});

test("a quote that is left open ends with the line", () => {
  assert.deepEqual(wordsOf(`a 'b c`), ["a", "b c"]);
});
