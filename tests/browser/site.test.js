// A published course, from a folder and from a server. course.sh makes it.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { browser, onBothScreens, onPage, settled, violations } from "./browsers.js";

const follow = async (page, link) => {
  await Promise.all([page.waitForEvent("load"), link.click()]);
  await settled(page);
};

onBothScreens("the index lists the lessons in order, and each leads to its neighbours and back", async (page) => {
  const titles = await page.locator("#lessons h2").allTextContents();
  assert.deepEqual([titles.length, titles[0], titles[2]], [3, "Tokalaşmalar", "Kırılma"]);
  assert.deepEqual(await violations(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
  await follow(page, page.locator("#lessons h2 a").last());
  assert.equal(await page.locator("[rel=next]").count(), 0);
  await follow(page, page.locator("[rel=prev]"));
  assert.equal(await page.locator("h1").textContent(), titles[1]);
  await follow(page, page.locator("#course a").last());
  assert.equal(await page.evaluate(() => document.activeElement.id), "search");
}, { file: "course/site/index.html" });

onPage("the search ignores case and accents, and lands on the paragraph", async (page) => {
  await page.fill("#search", "KAHIN");
  assert.match(await page.locator("#found mark").first().textContent(), /^[Kk]âhin$/);
  await page.fill("#search", "<b>yokböyle");
  assert.ok(await page.locator("#none").isVisible());
  await page.fill("#search", "isik suda");
  assert.deepEqual(await page.locator("#found mark").allTextContents(), ["Işık"]);
  await follow(page, page.locator("#found a"));
  assert.equal(await page.locator(".reached").textContent(), "Işık suda yavaşlar.");
}, { file: "course/site/index.html" });

const siblings = (page) => page.locator("#siblings a").allTextContents();

onBothScreens("a page links to its other language at the same place", async (page) => {
  assert.deepEqual((await siblings(page)).filter((name) => /English|^PDF|Kısa|Denetim/.test(name)), ["English", "PDF", "Kısa nüsha", "Denetim raporu"]);
  await page.locator("p:has([data-value^='combined.8.nodes - '])").evaluate((paragraph) => paragraph.scrollIntoView());
  await page.evaluate(() => scrollBy(0, 20));
  await page.keyboard.press("Escape");
  await follow(page, page.locator("#siblings a").first());
  assert.match(await page.locator("p.reached").textContent(), /Do not [^]*446/);
  assert.equal((await siblings(page))[0], "Türkçe");
}, { file: "course/site/vezirler/nqueens.tr.html" });

onPage("the other language opens at the same table of the evidence", async (page) => {
  await page.click("#evidence summary");
  await page.locator("[id='data.growth']").evaluate((table) => table.scrollIntoView());
  await follow(page, page.locator("#siblings a").first());
  assert.equal(await page.locator(".reached:visible").getAttribute("id"), "data.growth");
}, { file: "course/site/vezirler/nqueens.tr.html" });

test("under a server's sub-path, every link of the index and of a page leads to a file", async (t) => {
  const asked = [];
  const fileAt = (path) => decodeURIComponent(path).replace(/^\/güz\//, "build/course/site/");
  const server = createServer(({ url }, answer) => {
    asked.push(url);
    answer.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    answer.end(readFileSync(fileAt(url)));
  }).listen(0, "127.0.0.1");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => (server.close(), server.closeAllConnections())));
  for (const path of ["index.html", "sayma/starter.tr.html"]) {
    await page.goto(`http://127.0.0.1:${server.address().port}/güz/${path}`);
    const paths = await page.evaluate(() => [...document.links].filter((link) => link.origin === location.origin).map((link) => link.pathname));
    assert.ok(paths.length > 5);
    assert.deepEqual(paths.filter((each) => !existsSync(fileAt(each))), []);
  }
  assert.equal(asked.length, 4);
});
