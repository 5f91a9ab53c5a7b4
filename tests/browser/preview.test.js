// make watch, as an author sees it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { browser } from "./browsers.js";

// Watches a copy of the lesson, and opens the preview.
async function watched(t, source) {
  const folder = mkdtempSync(`${tmpdir()}/preview-`);
  const lesson = `${folder}/${source.split("/").at(-1)}`;
  const edit = (from, to) => writeFileSync(lesson, readFileSync(lesson, "utf8").replace(from, to));
  copyFileSync(source, lesson);
  const watch = spawn("make", [`LESSON=${lesson}`, "watch", "PORT=0"], { env: { ...process.env, MAKEFLAGS: "" } });
  const printed = (pattern) => new Promise((found) => watch.stdout.on("data", (text) => pattern.test(text) && found(pattern.exec(text)[0])));
  const [url] = await Promise.all([printed(/http\S+/), printed(/up to date/)]);
  const page = await browser.newPage();
  t.after(() => page.close().then(() => watch.kill() && rmSync(folder, { recursive: true })));
  await page.goto(url);
  return { page, edit, folder };
}

test("the preview reloads at the reader's place, and shows a mistake with its line", { timeout: 120000 }, async (t) => {
  const { page, edit } = await watched(t, "nqueens.nw");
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
});

test("a code edit is shown as unchecked, and is kept only if the trapping copy agrees", { timeout: 120000 }, async (t) => {
  const { page, edit, folder } = await watched(t, "tests/tool/small.nw");
  const stored = () => ["tables/room.tsv", "build/small.tr.html", "small.claims"].map((file) => readFileSync(`${folder}/${file}`)).join();
  const before = stored();
  // The trapping copy waits for this process to end, so that the page can be seen meanwhile.
  const gate = spawn("sleep", ["100"]);
  const waits = `\n#ifdef __SANITIZE_ADDRESS__\nwhile (!kill(${gate.pid}, 0)) usleep(9999);\n#endif\nhandshakes += 2147483647; handshakes -= 2147483647;`;
  edit(/(#include "record.h")([^]*)n <= 6([^]*)(ROW\("room"\);)([^]*)/, `#include <signal.h>\n#include <unistd.h>\n$1$2n <= 60$3${waits}\n$4$5\n[Artar.]{each=room holds="n > prev(n)"}\n`);
  await page.locator("#mistakes", { hasText: /^Unchecked/ }).waitFor();
  assert.equal(await page.locator("td a", { hasText: "1770" }).count(), 1);
  gate.kill();
  await page.locator("#mistakes", { hasText: "overflow" }).waitFor();
  assert.equal(await page.locator("td a", { hasText: "1770" }).count(), 0);
  assert.equal(stored(), before);
  edit(waits, "");
  await page.locator("body:has(> #mistakes[hidden]) td a", { hasText: "1770" }).waitFor();
  assert.match(stored(), /1770/);
});
