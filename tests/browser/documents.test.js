// The report, and the evidence behind the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onBothScreens, onPage, settled, violations } from "./browsers.js";

onBothScreens("the report finds a printed value, filters by kind, and leads to the number", async (page) => {
  const found = async (text) => {
    await page.fill("input", text);
    return page.locator("tbody tr:visible th").allTextContents();
  };
  assert.deepEqual(await found("446"), ["446"]);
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

onPage("the report finds a number however it is grouped, and a word however it is typed", async (page) => {
  for (const [typed, shown] of [["2.057", /2057/], ["55 987", /55\.987/], ["kahin", /[Kk]âhin/], ["SIMETRI", /[Ss]imetri/]]) {
    await page.fill("input", typed);
    assert.match(await page.locator("tbody tr:visible").first().textContent(), shown);
  }
}, { file: "audit.html" });

onPage("each row of the report leads to something that a reader can see", async (page) => {
  const report = readFileSync("build/audit.html", "utf8");
  const anchors = [...report.matchAll(/href="nqueens\.tr\.html#([^"]+)"/g)].map((link) => link[1]);
  assert.ok(anchors.length > 500);
  const hidden = await page.evaluate((ids) => {
    for (const fold of document.querySelectorAll("main details")) fold.open = true;
    return ids.filter((id) => !document.getElementById(id).checkVisibility() && !document.getElementById(id).parentElement.closest("svg"));
  }, anchors);
  assert.deepEqual(hidden, []);
});

onPage("a number that a helper recorded leads on to the chunk that began its row", async (page) => {
  await page.locator("main [data-value='example.4.nodes']").first().click();
  assert.match(await page.locator("dialog").textContent(), /ROW\("example"\)/);
});

onPage("sent alone, the page links to no other file", async (page) =>
  assert.equal(await page.locator("#siblings a, #course a, #neighbours a").count(), 0));
