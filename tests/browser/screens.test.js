// A phone and a projector.
import assert from "node:assert/strict";
import { onPage, PHONE, settled } from "./browsers.js";

// Each label in view, with its size in px and whether its drawing cuts it.
const labels = (page) =>
  page.locator(".drawing svg text").evaluateAll((texts) =>
    texts
      .filter((text) => text.ownerSVGElement.getBoundingClientRect().width && /[\p{L}\d]/u.test(text.textContent))
      .map((text) => {
        const svg = text.ownerSVGElement;
        const [box, frame] = [text.getBoundingClientRect(), svg.getBoundingClientRect()];
        const size = (parseFloat(getComputedStyle(text).fontSize) * frame.width) / svg.viewBox.baseVal.width;
        const cut = box.left < frame.left - 3 || box.right > frame.right + 3 || box.top < frame.top - 6 || box.bottom > frame.bottom + 6;
        return { text: text.textContent, size, cut };
      }),
  );

for (const language of ["tr", "en"])
  onPage(`${language}: a phone shows every label, whole and at 11 px or more; the tree fits a low view`, async (page) => {
    const wide = await labels(page);
    assert.ok((await page.locator("#figure-tree").boundingBox()).height < 480);
    await page.setViewportSize(PHONE);
    await settled(page);
    const narrow = await labels(page);
    const texts = (list) => list.map(({ text }) => text).sort();
    assert.ok(wide.length > 60);
    assert.deepEqual(texts(narrow), texts(wide));
    assert.deepEqual([...wide, ...narrow].filter(({ size, cut }) => size < 10.99 || cut), []);
    assert.deepEqual(await page.locator(".panels .scroll").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth + 15).length), 0);
  }, { language });

onPage("a wide table keeps its key, and never shows part of a number", async (page) => {
  const box = page.locator("#table-pruning .scroll");
  for (const left of [0, 45, 90, 999]) {
    await box.evaluate((each, to) => (each.scrollIntoView({ block: "center" }), (each.scrollLeft = to)), left);
    await settled(page);
    const cells = await box.locator("tr:last-child > :has(a)").evaluateAll((all) =>
      all.map((cell) => {
        const text = new Range();
        text.selectNodeContents(cell.firstChild);
        const { left, right, y, height } = text.getBoundingClientRect();
        const isSeen = (x) => document.elementFromPoint(x, y + height / 2)?.closest("td, th") === cell;
        return { whole: isSeen(left + 1) && isSeen(right - 1), blurred: getComputedStyle(cell).filter !== "none" };
      }),
    );
    assert.deepEqual(cells[0], { whole: true, blurred: false });
    assert.ok(cells.every(({ whole, blurred }) => whole || blurred));
    assert.ok(cells.some(({ blurred }) => blurred) && cells.filter(({ blurred }) => !blurred).length > 2);
  }
}, { viewport: PHONE });

onPage("targets are at least 24 px each way", async (page) => {
  await page.click("nav summary");
  const small = await page.locator("a.proof, a.value, nav a, button, summary, select, input, .links a").evaluateAll((all) =>
    all.filter((each) => {
      const { width, height } = each.getBoundingClientRect();
      return each.checkVisibility() && Math.min(width, height) < 24;
    }).map((each) => each.outerHTML),
  );
  assert.deepEqual(small.slice(0, 3), []);
}, { viewport: PHONE });
