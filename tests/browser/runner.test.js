// The program, run in the page. course.sh builds words.nw for this.
import assert from "node:assert/strict";
import { onBothScreens, onPage, PHONE, tap, violations } from "./browsers.js";

const WORDS = { file: "course/words/build/words.en.html" };

async function runAgain(page) {
  await page.locator("#runner button").press("Enter");
  await page.locator("#runner .status ul").waitFor({ timeout: 60000 });
  const lines = await page.locator("#runner .status > p, #runner .status ul > li").allTextContents();
  return lines.map((line) => line.replace(/\s/g, " "));
}

for (const [language, verdict] of [["tr", /her şey .* uyuşuyor/], ["en", /^All that was compared agrees/]])
  onBothScreens(`${language}: every number and claim agrees with a run in the page`, async (page) => {
    const count = (selector) => page.locator(`${selector}:not(.panels *)`).count();
    const [said, numbers, claims, cells] = await runAgain(page);
    assert.match(said, verdict);
    assert.match(numbers, new RegExp(`: ${await count(".value")} / ${await count(".value")}$`));
    assert.match(claims, new RegExp(`: ${await count(".claim")} / ${await count(".claim")}$`));
    assert.match(cells, /: (\d{3,}) \/ \1$/);
    assert.equal(await page.locator(".differs").count(), 0);
  }, { language });

onPage("an altered number, sentence or stored cell fails, and so does a number that has gone", async (page) => {
  await page.evaluate(() => {
    const outside = [...document.querySelectorAll("td > a.value")];
    outside[5].textContent += "0";
    outside[9].remove();
    document.querySelector("p > .claim").append(" değil");
    document.querySelector("svg .value").textContent = "77";
    document.getElementById("cell.symmetry.8.nodes").textContent = "2058";
  });
  const [said, ...counts] = await runAgain(page);
  assert.match(said, /uyuşmuyor/);
  const missing = counts.map((line) => /(\d+) \/ (\d+)/.exec(line)).map(([, agree, compared]) => compared - agree);
  assert.deepEqual(missing.slice(0, 3), [3, 1, 1]);
  assert.equal(await page.locator(".differs:not(.panels *)").count(), 4);
  assert.equal(await page.locator("#runner ol li").count(), 5);
  await page.locator("#runner ol a").first().click();
  assert.equal(await page.locator(".reached").count(), 1);
});

onPage("a run that gives other values fails each number and claim that rests on them", async (page) => {
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      send.call(this, { ...job, program: { ...job.program, files: [["in/words.txt", btoa("a bb")]] } });
    };
  });
  assert.deepEqual((await runAgain(page)).slice(1, 3), ["Numbers that agree: 0 / 2", "Claims that agree: 0 / 1"]);
}, WORDS);

onPage("the data goes along, a measurement is set apart, and an altered ::: run fails", async (page) => {
  assert.deepEqual((await runAgain(page)).slice(1), [
    "Numbers that agree: 2 / 2",
    "Claims that agree: 1 / 1",
    "Cells of the stored tables that agree: 4 / 4",
    "Sample runs that agree: 1 / 1",
    "Not compared, since they rest on a measurement: 2",
  ]);
  assert.deepEqual(await violations(page), []);
  await page.locator("pre.output").evaluate((block) => block.append("[more]"));
  assert.ok((await runAgain(page)).includes("Sample runs that agree: 0 / 1"));
}, WORDS);

async function type(page, words, ending) {
  await page.fill(".field input", words);
  await page.keyboard.press("Enter");
  await page.locator(".field .status", { hasText: ending }).waitFor();
  return page.locator(".screen").textContent();
}

onPage("a field runs other arguments, as a shell parts them, and shows the output as text", async (page) => {
  assert.equal(await page.inputValue(".field input"), "say 'two words'");
  const long = "ş".repeat(300);
  const typed = String.raw`say "<b>a \"b\"</b>" c\ d '' ${long} # no word`;
  assert.equal(await type(page, typed, "has ended"), `$ ./words ${typed}\n[<b>a "b"</b>]\n[c d]\n[]\n[${long}]\n`);
  assert.match(await type(page, "sing", "with an error. (exit 2)"), /no such command/);
}, WORDS);

onPage("a talkative run is cut off, and an endless one is stopped by a tap", async (page) => {
  assert.equal((await type(page, "chatter", "too much")).length, "$ ./words chatter\n".length + 65536);
  await type(page, "spin", "is running");
  await page.locator(".screen", { hasText: "spinning" }).waitFor();
  await tap(page.locator(".field button", { hasText: "Stop" }));
  await page.locator(".field .status", { hasText: "You stopped" }).waitFor();
  assert.match(await type(page, "say again", "has ended"), /\[again\]/);
}, { ...WORDS, viewport: PHONE, hasTouch: true });

onPage("Run it again shows its progress, and can be stopped", async (page) => {
  const [button, progress] = [page.locator("#runner button"), page.locator("#runner progress")];
  const isShown = await button.evaluate((each) => {
    each.click();
    const shown = each.nextElementSibling.checkVisibility();
    each.click();
    return shown;
  });
  await page.locator("#runner .status", { hasText: "durdurdunuz" }).waitFor();
  assert.deepEqual([isShown, await progress.isVisible()], [true, false]);
  await runAgain(page);
  assert.ok((await progress.evaluate((each) => each.value)) > 0);
});

onPage("a runner for another version of the page says so, and compares nothing", async (page) => {
  await page.evaluate(async () => {
    document.querySelector("footer").dataset.version = "other";
    document.getElementById("runner").replaceChildren();
    const script = document.body.appendChild(Object.assign(document.createElement("script"), { src: "words.runner.js" }));
    await new Promise((done) => (script.onload = done));
  });
  assert.match(await page.locator("#runner").textContent(), /^The file .* another version .* make runner\.$/);
}, WORDS);

onPage("a site's page has the runner too", async (page) => {
  assert.match((await runAgain(page))[0], /uyuşuyor/);
}, { file: "course/site/sayma/starter.tr.html" });
