// The lesson's own figures: the stepper, and the board to try by hand.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { leaveAndReturn, onPage, PHONE } from "./browsers.js";

const counts = readFileSync("tests/lesson/expected/counts.tsv", "utf8").split("\n").map((line) => line.split("\t"));
const stepper = (page, name) => page.locator(`#figure-steps [name=${name}]`);
const press = (page, name) => stepper(page, name).press("Enter");
const status = (page) => page.locator("#figure-steps output").textContent();
const squares = (page, kind = "*") => page.locator(`#figure-steps .grid > ${kind}`);

onPage("the stepper ends on the known counts, for every size and switch", async (page) => {
  for (const n of [4, 5, 6, 7, 8])
    for (const mode of [0, 1, 2, 3]) {
      await stepper(page, "size").selectOption(String(n));
      await stepper(page, "half").setChecked(Boolean(mode & 1));
      await stepper(page, "forward").setChecked(Boolean(mode & 2));
      await press(page, "end");
      const nodes = counts[n][1 + mode];
      assert.match(await status(page), new RegExp(`^Düğüm: ${nodes} / ${nodes} · Çözüm: ${counts[n][5 + (mode & 1)]}\n.*bitti`));
      assert.equal(await squares(page).count(), n * n);
    }
});

onPage("the stepper moves one queen at a time, and says why it turns back", async (page) => {
  await stepper(page, "size").selectOption("6");
  for (const forward of [false, true]) {
    await stepper(page, "half").setChecked(forward);
    await stepper(page, "forward").setChecked(forward);
    const frames = await page.locator("#figure-steps").evaluate((figure) =>
      Array.from({ length: Number(figure.querySelector("[name=step]").max) }, () => {
        figure.querySelector("[name=next]").click();
        const signs = (kind) => [...figure.querySelectorAll(`.grid > ${kind}`)].map((square) => square.textContent).join("");
        return { queens: signs("*").split("♛").length, framed: signs(".framed"), text: figure.querySelector("output").value };
      }),
    );
    assert.ok(frames.every((frame, i) => !i || Math.abs(frame.queens - frames[i - 1].queens) <= 1));
    assert.ok(frames.every((frame) => frame.framed === (/[Çç]erçeveli/.test(frame.text) ? "••••••" : "")));
    for (const word of forward ? ["taralı", "reddetti", "kaldırıldı"] : ["Çıkmaz", "kaldırıldı", "Bütün satırlar"])
      assert.ok(frames.some((frame) => frame.text.includes(word)), word);
  }
  assert.equal(await squares(page, ".closed").count(), 3);
  assert.match(await page.locator(".diagram:not(.whole) .warning").getAttribute("d"), /^M/);
});

onPage("the stepper goes back, to the next solution and where it is scrubbed to; it plays and pauses", async (page) => {
  await press(page, "solution");
  assert.match(await status(page), /^Düğüm: 9 .*Çözüm: 1\nÇözüm/);
  await stepper(page, "step").fill("3");
  await press(page, "back");
  assert.equal((await squares(page).allTextContents()).join(""), "♛♛•••••••");
  await page.clock.install();
  await stepper(page, "speed").fill("3");
  await press(page, "play");
  await page.clock.runFor(1000);
  await press(page, "play");
  assert.equal(await stepper(page, "step").inputValue(), "7");
  await page.clock.runFor(5000);
  assert.equal(await stepper(page, "step").inputValue(), "7");
}, { only: "chromium" });

onPage("after leaving and coming back, the controls and the board agree", async (page) => {
  await stepper(page, "size").selectOption("6");
  await leaveAndReturn(page);
  await page.waitForFunction(() => {
    const figure = document.getElementById("figure-steps");
    return figure.querySelector("select").value ** 2 === figure.querySelector(".grid").children.length;
  });
});

onPage("queens can be placed by hand, and their attacks are shown", async (page) => {
  const square = (i) => page.locator("#figure-attack .grid > *").nth(i);
  const said = () => page.locator("#figure-attack output").textContent();
  for (const i of [1, 7, 13]) await square(i).press("Enter");
  assert.equal(await said(), "Vezir: 3 · Tehdit altındaki vezir: 3");
  for (const i of [13, 8, 14]) await square(i).click();
  assert.equal(await said(), "Çözdünüz!");
});

onPage("the hand board numbers its lines, tells of a dead end, and keeps its square through a Tab", async (page) => {
  const square = (row, column) => page.locator("#figure-attack .grid > *").nth(4 * row + column);
  const signs = await square(3, 0).or(square(0, 2)).evaluateAll((both) => both.map((each) => ({ ...each.dataset })));
  assert.deepEqual(signs, [{ column: "2" }, { row: "3" }]);
  assert.notEqual(await square(3, 0).evaluate((each) => getComputedStyle(each, "::before").content), "none");
  for (const place of [[0, 0], [1, 3]]) await square(...place).press("Enter");
  assert.doesNotMatch(await page.locator("#figure-attack output").textContent(), /Çıkmaz/);
  await square(2, 1).press("Enter");
  assert.match(await page.locator("#figure-attack output").textContent(), /Çıkmaz/);
  assert.equal(await page.locator("#figure-attack .framed").count(), 4);
  for (const key of ["Tab", "Shift+Tab"]) await page.keyboard.press(key);
  assert.ok(await square(2, 1).evaluate((each) => each === document.activeElement));
});

for (const language of ["tr", "en"]) {
  onPage(`${language}: on a phone the stepper's controls stay still`, async (page) => {
    await stepper(page, "size").selectOption("6");
    const places = await page.locator("#figure-steps").evaluate((figure) => {
      const press = (name) => figure.querySelector(`[name=${name}]`).click();
      const corners = () => [...figure.querySelectorAll("[name]")].map((each) => [each.offsetLeft, each.offsetTop - figure.offsetTop]);
      const presses = ["forward", "half", ...Array(120).fill("next"), "end", "play", "play"];
      return [corners(), ...presses.map((name) => (press(name), corners()))].map(String);
    });
    assert.equal(new Set(places).size, 1);
  }, { language, viewport: PHONE });

  for (const viewport of [PHONE, { width: 640, height: 360 }])
    onPage(`${language}, ${viewport.width} px: each board is on the screen together with its controls`, async (page) => {
      const room = viewport.height - (await page.locator("nav").boundingBox()).height;
      for (const player of await page.locator(".player").all()) assert.ok((await player.boundingBox()).height <= room);
    }, { language, viewport });
}

onPage("at the end, the strip holds the whole tree", async (page) => {
  await stepper(page, "size").selectOption("8");
  await press(page, "end");
  const { edges, share } = await page.locator(".diagram.whole").evaluate((strip) => {
    const tree = strip.querySelector("path");
    return { edges: tree.getAttribute("d").split("L").length - 1, share: tree.getBBox().width / strip.viewBox.baseVal.width };
  });
  assert.equal(edges + 1, Number(counts[8][1]));
  assert.ok(share > 0.95 && share <= 1);
});

onPage("without script, and in print, a figure stands in for the stepper", async (page) => {
  assert.ok(await page.locator("#figure-steps > svg").isVisible());
  assert.equal(await page.locator(".player").count(), 0);
}, { javaScriptEnabled: false, only: "chromium" });

onPage("the figure returns in print", async (page) => {
  assert.ok(!(await page.locator("#figure-steps > svg").isVisible()));
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("#figure-steps > svg").isVisible());
  assert.ok(!(await page.locator("#figure-steps .player").isVisible()));
}, { only: "chromium" });
