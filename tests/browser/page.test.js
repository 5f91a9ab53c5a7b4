// The finished HTML: its numbers, claims and code.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onBothScreens, onPage, PHONE, settled, violations } from "./browsers.js";

onPage("a figure opens its script, or the chunk that draws it; the exercises offer the program", async (page) => {
  await page.locator("#figure-growth a", { hasText: "growth.gp" }).click();
  assert.match(await page.locator("dialog").textContent(), /set multiplot/);
  await page.keyboard.press("Escape");
  await page.locator("#figure-deadend a.data").click();
  assert.match(await page.locator(".chunk.reached:visible").textContent(), /FIGURE\("deadend"/);
  await Promise.all([page.waitForEvent("download"), page.click("main a[href='#download']")]);
}, { only: "chromium" });

onPage("by keyboard, a number leads to its cell and on to its code, even with code hidden", async (page) => {
  await page.locator("#hide-code").press("Space");
  assert.equal(await page.locator(".chunk:visible").count(), 0);
  await page.locator("p a.value", { hasText: "1029’a" }).first().press("Enter");
  assert.equal(await page.locator("dialog h3").textContent(), "symmetry.8.half_nodes = 1029");
  assert.equal(await page.locator("dialog td.found").textContent(), "1029");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await page.locator(".chunk.reached:visible").textContent(), /CELL\("half_nodes", half.nodes\)/);
  assert.ok(!(await page.locator("dialog").isVisible()));
});

onPage("by mouse, a claim leads to its cases, and a figure's number to its cell", async (page) => {
  await page.locator("[data-holds='first_half_nodes == first_nodes'] + .proof").first().click();
  assert.match(await page.locator("dialog").textContent(), /first_half_nodes == first_nodes[^]*114 == 114/);
  await page.keyboard.press("Escape");
  await page.locator("p a.value", { hasText: /^446$/ }).click();
  await page.locator("dialog a", { hasText: "combined.8.both_nodes" }).click();
  assert.equal(await page.locator("dialog h3").textContent(), "combined.8.both_nodes = 583");
  await page.keyboard.press("Escape");
  await page.locator(".drawing > svg [data-to='cell.columns.odd-4.nodes']").click();
  assert.equal(await page.locator("dialog h3").textContent(), "columns.odd-4.nodes = 1013");
});

onPage("a number in a formula leads to its cell, by mouse and by keyboard", async (page) => {
  await page.locator("math .value").first().click();
  assert.equal(await page.locator("dialog h3").textContent(), "pruning.8.n = 8");
  await page.keyboard.press("Escape");
  await page.locator("math + .twins a").first().press("Enter");
  assert.ok(await page.locator("dialog").isVisible());
});

onPage("a chunk opens in place, with all its parts, and closes again", async (page) => {
  const use = page.locator("#chunk-1 pre a.use", { hasText: "Gezinti" }).first();
  await use.press("Enter");
  assert.match(await page.locator("#chunk-1 .opened").textContent(), /void visit[^]*from_root/);
  await page.locator("#chunk-1 .opened a.use", { hasText: "Yarım tahtada" }).click();
  assert.match(await page.locator("#chunk-1 .opened .opened").textContent(), /limit = /);
  await use.press("Enter");
  assert.equal(await page.locator(".opened").count(), 0);
});

onPage("answers are folded, and the program can be saved", async (page) => {
  assert.equal(await page.locator(".answer p:visible").count(), 0);
  await page.locator(".answer summary").first().press("Enter");
  assert.match(await page.locator(".answer p:visible").textContent(), /3690/);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  assert.match(readFileSync(await download.path(), "utf8"), /#define CELL[^]*int main/);
}, { only: "chromium" });

for (const language of ["tr", "en"]) {
  onPage(`${language}: no dead link and no repeated anchor`, async (page) => {
    const faults = await page.evaluate(() => {
      const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
      const targets = [...document.querySelectorAll("a[href^='#'], [data-to]")].map(
        (link) => link.dataset.to ?? link.getAttribute("href").slice(1),
      );
      return [...targets.filter((id) => !ids.includes(id)), ...ids.filter((id, i) => ids.indexOf(id) < i)];
    });
    assert.deepEqual(faults, []);
  }, { language });

  onPage(`${language}: a phone never scrolls sideways`, async (page) => {
    await page.evaluate(() => document.querySelectorAll("details").forEach((fold) => (fold.open = true)));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth), 0);
    await page.evaluate(() => (document.getElementById("evidence").open = false));
    assert.deepEqual(await violations(page), []);
  }, { language, viewport: PHONE });
}

for (const colorScheme of ["light", "dark"])
  onPage(`${colorScheme}: no WCAG 2.1 AA violation, and the button gives the other theme`, async (page) => {
    await page.evaluate(() => document.querySelectorAll(".answer").forEach((fold) => (fold.open = true)));
    await page.locator("#chunk-1 pre a.use").first().click();
    assert.deepEqual(await violations(page), []);
    await page.locator("a.value").first().click();
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("Escape");
    const isDark = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 128);
    assert.equal(await isDark(), colorScheme === "dark");
    await page.click("#dark");
    assert.equal(await isDark(), colorScheme !== "dark");
  }, { colorScheme, only: "chromium" });

onPage("the accessibility check can fail", async (page) => {
  await page.evaluate(() => document.querySelector("main").replaceChildren(document.createElement("button")));
  assert.match((await violations(page)).join(), /button-name/);
});

const dialog = (page, part = "") => page.locator(`dialog ${part}`).allTextContents();

onBothScreens("a number's dialog says how it was printed, and shows its row's key and its line of code", async (page) => {
  await page.locator("p a.value", { hasText: "%56" }).first().click();
  assert.deepEqual(await dialog(page, "dd"), ["0.560400…", "56.0400…", "%56’sı"]);
  assert.match((await dialog(page, "dt")).at(-1), /Yuvarlan/);
  await page.locator("dialog a", { hasText: "half_nodes" }).click();
  assert.match((await dialog(page, "pre .found")).join(), /^ *CELL\("half_nodes"/);
  await page.locator("dialog form button").first().click();
  assert.equal((await dialog(page, "dd")).length, 3);
  await page.keyboard.press("Escape");
  await page.locator("p a[data-value^='symmetry.8.small_classes']").evaluate((number) => number.click());
  await settled(page);
  const seen = await page.locator("dialog td.found").evaluate((cell) =>
    [cell.parentElement.cells[0], cell].map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2).textContent + each.matches(".cut");
    }),
  );
  assert.deepEqual(seen, ["8false", "1false"]);
});

onBothScreens("a claim's dialog has its sentence, its test and its cases under the table's heads", async (page) => {
  await page.locator("[data-holds='forward_tests > tests'] + .proof").first().click();
  assert.match((await dialog(page, "blockquote")).join().replace(/\s+/g, " "), /^Düğümleri sayarsak .* kaybediyor\.$/);
  assert.match((await dialog(page, "mark")).join(), /^çatışma sınamalarını/);
  assert.deepEqual(await dialog(page, "th"), ["n", "Sınama, ileri bakışla forward_tests", "Sınama, yalın tests", "Karşılaştırma"]);
  const [n, more, fewer, compared] = await dialog(page, "tr:nth-child(3) td");
  assert.deepEqual([n, compared], ["8", `${more} > ${fewer}`]);
  assert.deepEqual(await violations(page), []);
});

onBothScreens("a typed number says that it was typed", async (page) => {
  await page.locator("p .exempt").first().press("Enter");
  assert.match((await dialog(page)).join(), /elle yazmış[^]*Sütunları soldan sağa/);
});

onBothScreens("code keeps its indentation, wrapped or opened in place", async (page) => {
  await page.evaluate(() => document.querySelectorAll("main details").forEach((fold) => (fold.open = true)));
  await page.locator("#chunk-6 pre a.use").last().click();
  const { wrapped, strays, reference, opened } = await page.evaluate(() => {
    const start = (line) => {
      const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && !/\S/.test(texts.currentNode.data));
      const range = new Range();
      range.setStart(texts.currentNode, Math.max(0, texts.currentNode.data?.search(/\S/) ?? 0));
      range.setEnd(line, line.childNodes.length);
      return [...range.getClientRects()].filter((box) => box.width);
    };
    const lines = [...document.querySelectorAll(".chunk .line")].map(start).filter((boxes) => boxes.length);
    const fold = document.querySelector(".opened");
    return {
      wrapped: lines.filter((boxes) => boxes.at(-1).top > boxes[0].bottom - 2).length,
      strays: lines.filter((boxes) => boxes.some((box) => box.left < boxes[0].left - 1)).length,
      reference: start(fold.previousSibling)[0].left,
      opened: start(fold.querySelector(".line"))[0].left,
    };
  });
  assert.ok(wrapped > 0);
  assert.equal(strays, 0);
  assert.ok(Math.abs(reference - opened) < 1);
});
