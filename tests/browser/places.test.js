// Getting about the page, and back again.
import assert from "node:assert/strict";
import { goBack, leaveAndReturn, onBothScreens, onPage, settled } from "./browsers.js";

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
  await page.evaluate(() => (location.hash = "chunk-46"));
  await page.locator("#chunk-46.reached").waitFor();
});
