// The time from saving a prose edit to the frame of the preview that shows it, for each lesson given. bench/run.sh calls it.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });

const medians = [];
for (const lesson of process.argv.slice(2)) {
  const watch = spawn("make", [`LESSON=${lesson}`, "watch", "PORT=0"]);
  const printed = (pattern) => new Promise((found) => watch.stdout.on("data", (text) => pattern.test(text) && found(pattern.exec(text)[0])));
  const [url] = await Promise.all([printed(/http\S+/), printed(/up to date/)]);
  const page = await browser.newPage();
  await page.goto(url);
  const times = [];
  for (let round = 0; round < 11; round++) {
    await page.waitForTimeout(500);
    const saved = Date.now();
    writeFileSync(lesson, readFileSync(lesson, "utf8").replace(/\n\n\p{Lu}.*/u, `$&\nve${round}ve`));
    const seen = await page.waitForFunction((word) => document.querySelector("footer") && document.querySelector("main").textContent.includes(word) && Date.now(), `ve${round}ve`);
    times.push((await seen.jsonValue()) - saved);
  }
  medians.push(`${(times.sort((a, b) => a - b)[5] / 1000).toFixed(2)} s`);
  watch.kill();
}
console.log(`| Save, to the preview | ${medians.join(" | ")} |`);
await browser.close();
