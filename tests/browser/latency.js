// The rows of bench/run.sh that are timed in Chromium, for each lesson given.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

// From each save to the frame that shows its word. A code edit takes turns with its baseline.
async function timeSaves(lesson, page, note) {
  const watch = spawn("make", [`LESSON=${lesson}`, "watch", "PORT=0"]);
  watch.stdout.setMaxListeners(0);
  const printed = (pattern) => new Promise((found) => watch.stdout.on("data", (text) => pattern.test(text) && found(pattern.exec(text)[0])));
  const [url] = await Promise.all([printed(/http\S+/), printed(/up to date/)]);
  await page.goto(url);
  const save = async (name, place, line, word) => {
    await page.waitForTimeout(500);
    const built = printed(/up to date/);
    note(name, await timed(() => {
      writeFileSync(lesson, readFileSync(lesson, "utf8").replace(place, `$&\n${line}`));
      return page.waitForFunction((sought) => document.querySelector("footer") && document.querySelector("main").textContent.includes(sought), word);
    }));
    await built;
  };
  for (const letter of "abcdefghijk") await save("Prose edit, to the preview", /\n\n\p{Lu}.*/u, `ve${letter}ve`, `ve${letter}ve`);
  const work = `${dirname(lesson)}/build/work/${basename(lesson, ".nw")}`;
  const alone = `\${CC:-cc} -std=gnu23 -O2 -march=native -fopenmp -Itools/include ${work}/program.c -lm -o ${work}/alone && ${work}/alone tables`;
  for (const letter of "abcde") {
    await save("Code edit, to the preview", /^#include "record.h"/m, `int added_${letter};`, `added_${letter}`);
    note("Compiling and running alone", await timed(() => execFileSync("sh", ["-c", alone])));
  }
  watch.kill();
}

async function timeRunner(lesson, page, note) {
  execFileSync("make", [`LESSON=${lesson}`, "runner"]);
  for (let round = 0; round < 5; round++) {
    await page.goto(pathToFileURL(`${dirname(lesson)}/build/${basename(lesson, ".nw")}.tr.html`).href);
    note("Run it again, in Chromium", await timed(async () => {
      await page.click("#runner button");
      await page.waitForFunction(() => document.querySelector("#runner .good"));
    }));
  }
}

const rows = new Map();
for (const [column, lesson] of process.argv.slice(2).entries()) {
  const page = await browser.newPage();
  const note = (name, seconds) => (rows.getOrInsert(name, [])[column] ??= []).push(seconds);
  await timeSaves(lesson, page, note);
  await timeRunner(lesson, page, note);
  await page.close();
}
for (const [name, columns] of rows) console.log(`| ${name} | ${columns.map((times) => `${median(times).toFixed(2)} s`).join(" | ")} |`);
await browser.close();
