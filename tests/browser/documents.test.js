// The report, and the links between a lesson's documents.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { browser, onBothScreens, onPage, settled, violations } from "./browsers.js";

onBothScreens("the report finds a printed value, filters by kind, and leads to the number", async (page) => {
  const found = async (text) => {
    await page.fill("input", text);
    return page.locator("tbody tr:visible th").allTextContents();
  };
  assert.deepEqual(await found("446"), ["sekiz; 446", "446"]);
  assert.deepEqual(await violations(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
  await page.selectOption("select", "run");
  assert.deepEqual([await found("823543"), await found("823.543"), await found("23.543")], [["823.543"], ["823.543"], []]);
  assert.deepEqual(await found("446"), ["446"]);
  assert.deepEqual(await page.locator("tr:visible mark").allTextContents(), ["446"]);
  await Promise.all([page.waitForEvent("load"), page.locator("tr:visible a").first().click()]);
  await settled(page);
  assert.deepEqual(await page.evaluate(() => [document.activeElement.textContent, document.activeElement.getBoundingClientRect().y < innerHeight]), ["446", true]);
}, { file: "audit.html" });

const siblings = (page) => page.locator("#siblings a[href]").allTextContents();

onPage("sent alone, the page links to no other file", async (page) => assert.deepEqual(await siblings(page), []));

onBothScreens("in a site, it links to its other language at the same place", async (page) => {
  await page.goto(`${page.url()}?site`);
  assert.deepEqual(await siblings(page), ["English", "PDF", "Kısa nüsha", "Denetim raporu"]);
  await page.locator("p:has([data-value^='combined.8.nodes - '])").evaluate((paragraph) => paragraph.scrollIntoView());
  await page.evaluate(() => scrollBy(0, 20));
  await page.keyboard.press("Escape");
  await Promise.all([page.waitForEvent("load"), page.locator("#siblings a").first().click()]);
  await settled(page);
  assert.match(await page.locator("p.reached").textContent(), /Do not [^]*446/);
  assert.equal((await siblings(page))[0], "Türkçe");
});

test("a server is asked which of them are there", async (t) => {
  let missing;
  const server = createServer(({ url }, answer) => {
    const isThere = existsSync(`build${url}`) && !missing.test(url);
    answer.writeHead(isThere ? 200 : 404, { "Content-Type": url.endsWith(".pdf") ? "application/pdf" : "text/html", "Cache-Control": "no-store" });
    answer.end(isThere ? readFileSync(`build${url}`) : "");
  }).listen(0, "127.0.0.1");
  const page = await browser.newPage();
  t.after(() => page.close().then(() => (server.close(), server.closeAllConnections())));
  for (const [lacks, shown] of [[/handout/, ["English", "PDF", "Denetim raporu"]], [/pdf|en\.|audit/, []]]) {
    missing = lacks;
    await page.goto(`http://127.0.0.1:${server.address().port}/nqueens.tr.html`);
    await page.waitForFunction(() => !document.getElementById("siblings").hidden);
    assert.deepEqual(await siblings(page), shown);
  }
});
