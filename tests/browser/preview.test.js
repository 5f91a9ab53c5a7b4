// make watch, as an author sees it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { browser } from "./browsers.js";

test("the preview reloads at the reader's place, and shows a mistake with its line", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/preview-`);
  const lesson = `${folder}/nqueens.nw`;
  const edit = (from, to) => writeFileSync(lesson, readFileSync(lesson, "utf8").replace(from, to));
  copyFileSync("nqueens.nw", lesson);
  const watch = spawn("make", [`LESSON=${lesson}`, "watch", "PORT=0"], { env: { ...process.env, MAKEFLAGS: "" } });
  t.after(() => watch.kill() && rmSync(folder, { recursive: true }));
  const url = await new Promise((found) => watch.stdout.on("data", (text) => /http\S+/.test(text) && found(/http\S+/.exec(text)[0])));
  const page = await browser.newPage();
  await page.goto(url);
  const place = () => page.locator("#section-ozet").evaluate((heading) => Math.round(heading.getBoundingClientRect().top));
  await page.locator("#section-ozet").evaluate((heading) => heading.scrollIntoView({ block: "center" }));
  const before = await place();
  edit("Küçük bir örnekle", "Yeni bir paragraf.\n\n$&");
  await page.getByText("Yeni bir paragraf.").waitFor();
  await page.waitForLoadState();
  await page.evaluate(() => document.fonts.ready);
  assert.ok(Math.abs((await place()) - before) <= 2);
  edit("## Ölçümün", "## Yeni Başlık\n\nYazı.\n\n$&");
  await page.locator("nav").getByText("Yeni Başlık").waitFor();
  await page.waitForLoadState();
  await page.evaluate(() => document.fonts.ready);
  assert.ok(Math.abs((await place()) - before) <= 2);
  edit("Yeni bir", "<b>93</b>");
  assert.match(await page.locator("#mistakes:visible").textContent(), /nqueens.nw:8: "93"/);
  edit("<b>93</b>", "Yeni bir");
  await page.locator("#mistakes").waitFor({ state: "hidden" });
  await page.close();
});
