// The finished HTML, in Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
after(() => browser.close());

// Runs the body on a fresh page, and fails on any console error or any request beyond the file.
function onPage(name, body, { language = "tr", ...options } = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    const url = pathToFileURL(`build/nqueens.${language}.html`).href;
    const complaints = [];
    page.setDefaultTimeout(10000);
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => {
      if (request.url() !== url && !request.url().startsWith("data:")) complaints.push(request.url());
    });
    await page.goto(url);
    await body(page);
    await page.close();
    assert.deepEqual(complaints, []);
  });
}

async function violations(page) {
  await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const found = await page.evaluate((tags) => window.axe.run({ runOnly: tags, resultTypes: ["violations"] }), runOnly);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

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
  assert.match(await page.locator(".diagram .warning").getAttribute("d"), /^M/);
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
});

onPage("after leaving and coming back, the controls and the board agree", async (page) => {
  await stepper(page, "size").selectOption("6");
  await page.goto("about:blank");
  await page.goBack();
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

onPage("a figure opens its script, or the chunk that draws it; the exercises offer the program", async (page) => {
  await page.locator("#figure-growth a", { hasText: "growth.gp" }).click();
  assert.match(await page.locator("dialog").textContent(), /set multiplot/);
  await page.keyboard.press("Escape");
  await page.locator("#figure-deadend a.data").click();
  assert.match(await page.locator(".chunk:target:visible").textContent(), /FIGURE\("deadend"/);
  await Promise.all([page.waitForEvent("download"), page.click("main a[href='#download']")]);
});

onPage("without script, and in print, a figure stands in for the stepper", async (page) => {
  assert.ok(await page.locator("#figure-steps > svg").isVisible());
  assert.equal(await page.locator(".player").count(), 0);
}, { javaScriptEnabled: false });

onPage("the figure returns in print", async (page) => {
  assert.ok(!(await page.locator("#figure-steps > svg").isVisible()));
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("#figure-steps > svg").isVisible());
  assert.ok(!(await page.locator("#figure-steps .player").isVisible()));
});

onPage("by keyboard, a number leads to its cell and on to its code, even with code hidden", async (page) => {
  await page.locator("#hide-code").press("Space");
  assert.equal(await page.locator(".chunk:visible").count(), 0);
  await page.locator("p a.value", { hasText: "1029’a" }).first().press("Enter");
  assert.equal(await page.locator("dialog h3").textContent(), "symmetry.8.half_nodes = 1029");
  assert.equal(await page.locator("dialog .found").textContent(), "1029");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await page.locator(".chunk:target:visible").textContent(), /CELL\("half_nodes", half.nodes\)/);
  assert.ok(!(await page.locator("dialog").isVisible()));
});

onPage("by mouse, a claim leads to its cases, and a figure's number to its cell", async (page) => {
  await page.locator("[data-holds='first_half_nodes == first_nodes'] + .proof").first().click();
  assert.match(await page.locator("dialog").textContent(), /first_half_nodes == first_nodes[^]*n = 8: 114 == 114/);
  await page.keyboard.press("Escape");
  await page.locator("p a.value", { hasText: /^446$/ }).click();
  await page.locator("dialog a", { hasText: "combined.8.both_nodes" }).click();
  assert.equal(await page.locator("dialog h3").textContent(), "combined.8.both_nodes = 583");
  await page.keyboard.press("Escape");
  await page.locator("svg [data-to='cell.columns.odd-4.nodes']").click();
  assert.equal(await page.locator("dialog h3").textContent(), "columns.odd-4.nodes = 1013");
});

onPage("a number in a formula leads to its cell, by mouse and by keyboard", async (page) => {
  await page.locator("math .value").first().click();
  assert.equal(await page.locator("dialog h3").textContent(), "pruning.8.n = 8");
  await page.keyboard.press("Escape");
  await page.locator("math + a").first().press("Enter");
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
});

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
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.evaluate(() => (document.getElementById("evidence").open = false));
    assert.deepEqual(await violations(page), []);
  }, { language, viewport: { width: 360, height: 700 } });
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
  }, { colorScheme });

test("the preview reloads at the reader's place, and shows a mistake with its line", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/preview-`);
  const lesson = `${folder}/nqueens.nw`;
  const edit = (from, to) => writeFileSync(lesson, readFileSync(lesson, "utf8").replace(from, to));
  copyFileSync("nqueens.nw", lesson);
  const watch = spawn("make", [`LESSON=${lesson}`, "watch", "PORT=0"], { env: { ...process.env, MAKEFLAGS: "" } });
  t.after(() => watch.kill() && rmSync(folder, { recursive: true }));
  const url = await new Promise((found) => watch.stdout.on("data", (text) => /http\S+/.test(text) && found(/http\S+/.exec(text)[0])));
  const page = await browser.newPage();
  await page.goto(url);
  const place = () => page.locator("#section-ozet").evaluate((heading) => Math.round(heading.getBoundingClientRect().top));
  await page.locator("#section-ozet").evaluate((heading) => heading.scrollIntoView({ block: "center" }));
  const before = await place();
  edit("Küçük bir örnekle", "Yeni bir paragraf.\n\n$&");
  await page.getByText("Yeni bir paragraf.").waitFor();
  await page.waitForLoadState();
  await page.evaluate(() => document.fonts.ready);
  assert.ok(Math.abs((await place()) - before) <= 2);
  edit("## Ölçümün", "## Yeni Başlık\n\nYazı.\n\n$&");
  await page.locator("nav").getByText("Yeni Başlık").waitFor();
  await page.waitForLoadState();
  await page.evaluate(() => document.fonts.ready);
  assert.ok(Math.abs((await place()) - before) <= 2);
  edit("Yeni bir", "<b>93</b>");
  assert.match(await page.locator("#mistakes:visible").textContent(), /nqueens.nw:8: "93"/);
  edit("<b>93</b>", "Yeni bir");
  await page.locator("#mistakes").waitFor({ state: "hidden" });
  await page.close();
});

onPage("the accessibility check can fail", async (page) => {
  await page.evaluate(() => document.querySelector("main").replaceChildren(document.createElement("button")));
  assert.match((await violations(page)).join(), /button-name/);
});
