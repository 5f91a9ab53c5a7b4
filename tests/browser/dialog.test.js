// How the dialog opens and closes.
import assert from "node:assert/strict";
import { goBack, onBothScreens, onPage, PHONE, settled, tap } from "./browsers.js";

const isOpen = (page) => page.locator("dialog").isVisible();
const whereIs = (page) => page.evaluate(() => [location.href, Math.round(scrollY)]);
const number = (page) => page.locator("p a.value", { hasText: /^446$/ });

async function escape(page) {
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state.dialog);
  await settled(page);
}

onBothScreens("Back closes the dialog and does no more; after Esc it undoes the last jump", async (page) => {
  const start = await whereIs(page);
  await page.keyboard.press("Escape");
  await page.locator("nav li a").nth(4).click();
  await number(page).evaluate((each) => each.scrollIntoView({ block: "center" }));
  const before = await whereIs(page);
  await number(page).click();
  await goBack(page);
  assert.deepEqual([await isOpen(page), await whereIs(page)], [false, before]);
  await number(page).click();
  await escape(page);
  assert.deepEqual(await whereIs(page), before);
  await goBack(page);
  assert.deepEqual(await whereIs(page), start);
});

onPage("Back closes a deck's dialog, and stays on the slide", async (page) => {
  await page.evaluate(() => (location.hash = "#/2"));
  await page.locator("section.present a.value").first().click();
  await goBack(page);
  assert.deepEqual([await isOpen(page), await page.evaluate(() => location.hash)], [false, "#/2"]);
}, { file: "slides.tr.html" });

onPage("a double click and a drag leave the dialog open, and a click beside it closes it", async (page) => {
  for (const top of [15, 120, 200, 280, 360, 440, 560]) {
    await number(page).evaluate((each, to) => scrollBy(0, each.getBoundingClientRect().top - to), top);
    const box = await number(page).boundingBox();
    await page.mouse.dblclick(box.x + 5, box.y + 5);
    assert.match(await page.locator("dialog[open] h3").textContent(), /446/);
    await escape(page);
  }
  await number(page).click();
  await page.hover("dialog h3");
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  assert.ok(await isOpen(page));
  await page.mouse.click(5, 5);
  assert.ok(!(await isOpen(page)));
});

for (const keys of [["Tab"], ["Escape", "Tab"], ["Escape", "Escape", "Tab"]])
  onPage(`after a dialog and a long scroll, ${keys.join(", ")} keeps the place`, async (page) => {
    await number(page).click();
    await escape(page);
    await page.evaluate(() => scrollBy(0, -6000));
    await settled(page);
    const [, before] = await whereIs(page);
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
    assert.ok(Math.abs((await whereIs(page))[1] - before) < 600);
  });

onPage("a figure's number leaves no box behind when its dialog closes", async (page) => {
  await page.locator(".drawing > svg [data-to='cell.columns.odd-4.nodes']").click();
  await escape(page);
  assert.equal(await page.locator(".twin:focus").evaluate((twin) => twin.offsetWidth), 1);
  assert.equal(await page.locator("#figure-columns > svg .found").first().textContent(), "1013");
});

onPage("on a phone, a tap on a number's digits is that number's, whatever stands beside it", async (page) => {
  await page.evaluate(() => document.querySelectorAll("main details:not(#evidence)").forEach((fold) => (fold.open = true)));
  const lost = await page.locator("main :is(p, li) a.value:visible").evaluateAll((numbers) =>
    numbers.filter((each) => {
      each.scrollIntoView({ block: "center" });
      const text = new Range();
      text.selectNodeContents(each);
      const { left, right, top, bottom } = text.getClientRects()[0];
      return [left + 1, right - 1].some((x) => [top + 5, bottom - 5].some((y) => document.elementFromPoint(x, y)?.closest("a") !== each));
    }).map((each) => each.outerHTML),
  );
  assert.deepEqual(lost.slice(0, 3), []);
  await tap(page.locator(".answer .claim > a.value:last-of-type", { hasText: /^6$/ }).first());
  assert.match(await page.locator("dialog h3").textContent(), / = 6$/);
}, { viewport: PHONE, hasTouch: true });
