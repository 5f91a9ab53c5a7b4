// Getting about the page, and back again.
import assert from "node:assert/strict";
import { goBack, leaveAndReturn, onBothScreens, onPage, PHONE, settled, WIDE } from "./browsers.js";

const placeOf = (locator) =>
  locator.evaluate((element) => ({
    top: Math.round(element.getBoundingClientRect().top / 3),
    focused: element === document.activeElement,
    hidden: !document.querySelector(".chunk").checkVisibility(),
  }));

async function read(page, locator) {
  await locator.evaluate((element) => {
    scrollBy(0, element.getBoundingClientRect().top - 300);
    element.focus({ preventScroll: true });
  });
  await settled(page);
  return placeOf(locator);
}

const numbers = (page) => page.locator("p a.value", { hasText: "1029’a" });
const focused = (page, selector) => page.evaluate((wanted) => Boolean(document.activeElement.closest(wanted)), selector);

for (const hides of [false, true])
  onBothScreens(`two numbers lead to one chunk, and each way back is right${hides ? ", with code hidden" : ""}`, async (page) => {
    if (hides) await page.click("#hide-code");
    for (const [i, number] of [numbers(page).first(), page.locator("li a.value", { hasText: "1029’a" })].entries()) {
      const before = await read(page, number);
      await page.keyboard.press("Enter");
      await page.click("dialog .origin a");
      assert.match(await page.locator(".line.reached:visible").textContent(), /CELL\("half_nodes"/);
      assert.ok(await focused(page, ".chunk.reached"));
      if (i) await goBack(page);
      else await page.click("#back");
      await page.locator("#back").waitFor({ state: "hidden" });
      await settled(page);
      assert.deepEqual(await placeOf(number), { ...before, focused: true, hidden: hides });
    }
  });

onBothScreens("the contents are a key away; Back returns to the line, not to its heading", async (page) => {
  const number = page.locator("p a.value", { hasText: /^446$/ });
  await page.keyboard.press("Escape");
  await page.locator("nav li a").nth(4).click();
  const before = await read(page, number);
  await page.keyboard.press("Escape");
  assert.ok(await focused(page, "nav [aria-current]"));
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  assert.ok(await focused(page, "#hide-code"));
  await page.keyboard.press("Escape");
  assert.deepEqual(await placeOf(number), before);
  for (const key of ["Escape", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.ok(await focused(page, "#section-buyuk-tahtalarda-ne-oluyor"));
  await goBack(page);
  assert.deepEqual(await placeOf(number), before);
});

onBothScreens("hiding code keeps the place; a reload, or a visit elsewhere, keeps that and the theme", async (page) => {
  const number = page.locator("p a.value", { hasText: /^446$/ });
  const { top } = await read(page, number);
  for (const button of ["#hide-code", "#dark"]) await page.locator(button).evaluate((each) => each.click());
  const before = await placeOf(number);
  assert.deepEqual(before, { top, focused: true, hidden: true });
  for (const leave of [(page) => page.reload(), leaveAndReturn]) {
    await leave(page);
    await settled(page);
    assert.deepEqual(await placeOf(number), before);
    assert.deepEqual(await page.locator("#controls button").evaluateAll((all) => all.map((each) => each.ariaPressed)), ["true", "true"]);
    assert.ok(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 128));
  }
});

onBothScreens("the page does not scroll behind a dialog", async (page) => {
  const number = numbers(page).first();
  const before = await read(page, number);
  await page.keyboard.press("Enter");
  await page.mouse.move(2, 200);
  await page.mouse.wheel(0, 2000);
  for (const key of ["PageDown", "End", "Escape"]) await page.keyboard.press(key);
  await page.waitForTimeout(300);
  assert.deepEqual(await placeOf(number), before);
});

onBothScreens("a table, a chunk and a drawing are one stop each, and the arrows reach their numbers", async (page) => {
  const stops = (selector) =>
    page.locator(selector).evaluateAll((groups) => groups.map((group) => [group, ...group.querySelectorAll("*")].filter((each) => each.tabIndex >= 0).length));
  assert.deepEqual([...new Set(await stops("figure.table .scroll, .chunk, .drawing > .twins, .index ul, nav ul"))], [1]);
  await page.locator("#table-symmetry .scroll").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("dialog h3").textContent(), "symmetry.8.nodes = 2057");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.ok(!(await focused(page, "table")));
  await page.locator("#figure-columns .twins").focus();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.locator("#figure-columns tspan.found").first().textContent(), "833");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("dialog h3").textContent(), "columns.odd-8.nodes = 833");
});

onBothScreens("the contents and the controls stay in view", async (page) => {
  await read(page, page.locator("#section-ozet"));
  const covered = await page.locator("nav summary, #controls button").evaluateAll((all) =>
    all.filter((each) => {
      const { x, y, height } = each.getBoundingClientRect();
      return document.elementFromPoint(x + 9, y + height / 2) !== each;
    }).length,
  );
  assert.equal(covered, 0);
});

onPage("an address opens what hides its target", async (page) => {
  await page.click("#hide-code");
  await page.evaluate(() => (location.hash = "50%"));
  await page.evaluate(() => (location.hash = "chunk-46"));
  await page.locator("#chunk-46.reached").waitFor();
});

onBothScreens("hiding the code and showing it again returns to the same chunk", async (page) => {
  const chunk = page.locator("#chunk-53");
  await page.evaluate(() => document.querySelectorAll("main details").forEach((fold) => (fold.open = true)));
  const { top } = await read(page, chunk);
  for (let press = 0; press < 2; press++) {
    await page.locator("#hide-code").evaluate((each) => each.click());
    await settled(page);
  }
  assert.equal((await placeOf(chunk)).top, top);
});

onPage("with the code hidden, a jump shows its target alone, and the choice is kept", async (page) => {
  await page.click("#hide-code");
  await page.locator("nav li a", { hasText: "Dizin" }).click();
  assert.equal(await page.locator(".chunk:visible").count(), 0);
  await page.locator(".index a").first().click();
  assert.equal(await page.locator(".chunk:visible").count(), 1);
  await goBack(page);
  assert.ok(await page.locator(".index a").first().isVisible());
  await page.reload();
  assert.equal(await page.getAttribute("#hide-code", "aria-pressed"), "true");
});

onPage("only the last target is lit", async (page) => {
  await page.evaluate(() => (location.hash = "chunk-1"));
  await page.locator("#chunk-1.reached").waitFor();
  await page.locator("#chunk-1 pre a.use").first().click();
  await page.locator("#chunk-1 .source").click();
  const lit = await page.locator(".chunk > .head").evaluateAll((heads) => heads.filter((head) => !getComputedStyle(head).backgroundColor.endsWith(", 0)")).length);
  assert.equal(lit, 1);
});

for (const language of ["tr", "en"])
  for (const viewport of [WIDE, PHONE, { width: 640, height: 360 }])
    onPage(`${language}, ${viewport.width} px: the button that leads back is in the bar, and covers no control`, async (page) => {
      await page.locator("main p a[href='#figure-steps']").first().click();
      const [bar, back, ...others] = await page.evaluate(() =>
        ["nav", "#back", "nav summary", "#hide-code", "#dark"].map((each) => document.querySelector(each).getBoundingClientRect().toJSON()),
      );
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      for (const box of [back, ...others]) assert.ok(box.width >= 24 && box.right <= bar.right && box.bottom <= bar.bottom);
      assert.ok(!others.some((box) => meet(box, back)));
      assert.ok(viewport === WIDE || bar.height < 50);
    }, { language, viewport });

onPage("the report has the theme that was chosen in the lesson", async (page) => {
  await page.click("#dark");
  await page.goto(new URL("audit.html", page.url()).href);
  assert.ok(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)[0] < 128));
}, { only: "chromium" }); // Firefox gives each file of a folder a storage of its own
