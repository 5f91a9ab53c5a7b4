// The deck, as a lecturer uses it.
/* global Reveal */
import assert from "node:assert/strict";
import { onPage, settled } from "./browsers.js";

const onDeck = (name, body, { language = "tr", ...options } = {}) =>
  onPage(name, async (page) => {
    await page.waitForFunction(() => Reveal.isReady());
    await body(page);
  }, { file: `slides.${language}.html`, ...options });

const slideNow = (page) => page.evaluate(() => Reveal.getIndices().h);
const goTo = (page, selector) => page.evaluate((inside) => Reveal.slide(Reveal.getSlides().findIndex((slide) => slide.querySelector(inside))), selector);

for (const language of ["tr", "en"])
  onDeck(`${language}: nothing overflows a slide, and no text is under 18 points`, async (page) => {
    const faults = await page.evaluate(() =>
      Reveal.getSlides().flatMap((slide, i) => {
        Reveal.slide(i);
        const overflows = [slide, ...slide.querySelectorAll(".scroll")].some((box) => box.scrollWidth > box.clientWidth + 1) || slide.scrollHeight > slide.clientHeight;
        const size = (text) => parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM ? text.getScreenCTM().a / Reveal.getScale() : 1);
        const texts = [...slide.querySelectorAll("p, li, td, th, pre, code, label, button, output, text")].filter((text) => text.checkVisibility() && /[\p{L}\p{N}]/u.test(text.textContent));
        return overflows || texts.some((text) => size(text) < 17.95) ? [i + 1] : [];
      }),
    );
    assert.deepEqual(faults, []);
  }, { language });

onDeck("a clicker moves on, an answer waits for a key, and a reload stays on the slide", async (page) => {
  await page.keyboard.press("PageDown");
  assert.equal(await slideNow(page), 1);
  assert.match(await page.evaluate(() => Reveal.getSlideNotes()), /Satrançta vezir/);
  await goTo(page, ".answer");
  const slide = await slideNow(page);
  assert.ok(await page.locator(".present .answer").isHidden());
  await page.keyboard.press("Space");
  await page.locator(".present .answer").waitFor();
  await page.waitForFunction((number) => location.hash.startsWith(`#/${number}`), slide + 1);
  await page.reload();
  await page.waitForFunction(() => Reveal.isReady());
  assert.equal(await slideNow(page), slide);
});

onDeck("the stepper keeps its keys, and the clicker still works after it", async (page) => {
  await goTo(page, "#figure-steps");
  const slide = await slideNow(page);
  await page.click(".present [name=next]");
  await page.keyboard.press("Space");
  assert.match(await page.locator(".present .player").textContent(), /Düğüm: 3 /);
  await page.click(".present [name=half]");
  assert.equal(await slideNow(page), slide);
  await page.keyboard.press("PageDown");
  assert.equal(await slideNow(page), slide + 1);
});

onDeck("a number opens its evidence, and a chunk's name its code", async (page) => {
  await goTo(page, "table");
  const slide = await slideNow(page);
  await page.click(".present td [data-value='symmetry.8.nodes']");
  assert.match(await page.locator("dialog").textContent(), /symmetry\.8\.nodes = 2057[^]*CELL\(/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  assert.deepEqual([await slideNow(page), await page.evaluate(() => Reveal.isOverview())], [slide, false]);
  await goTo(page, "pre .use");
  await page.locator(".present pre .use").first().click();
  assert.match(await page.locator("dialog pre").textContent(), /nodes\+\+/);
});

onDeck("a swipe moves on", async (page) => {
  const touch = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 500], ["touchMove", 400], ["touchMove", 200], ["touchEnd"]])
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 150 }] : [] });
  await settled(page);
  assert.equal(await slideNow(page), 1);
}, { only: "chromium", hasTouch: true, viewport: { width: 640, height: 360 } });
