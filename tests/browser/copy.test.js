// What reaches the clipboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { onPage } from "./browsers.js";

async function pasted(page) {
  await page.evaluate(() => document.querySelector("main").prepend(document.createElement("textarea")));
  await page.locator("textarea").first().press("Control+v");
  return page.locator("textarea").first().inputValue();
}

async function copied(page, first, last = first) {
  await page.evaluate(([from, to]) => {
    document.activeElement.blur();
    getSelection().setBaseAndExtent(from, 0, to, to.childNodes.length);
  }, [await first.elementHandle(), await last.elementHandle()]);
  await page.keyboard.press("Control+c");
  return pasted(page);
}

onPage("a chunk's button copies it as notangle gives it", async (page) => {
  await page.locator("#chunk-6 .copy").click();
  assert.match(await pasted(page), /^static void visit[^⟨→]*\n {8}visit\(s, row \+ 1\);[^⟨→]*\}\n$/);
});

onPage("the root chunk is copied as the download, and compiles alone", async (page) => {
  await page.locator("#chunk-1 pre a.use").nth(3).click();
  const code = await copied(page, page.locator("#chunk-1 > pre"));
  const download = Buffer.from((await page.getAttribute("#download", "href")).split(",")[1], "base64").toString();
  const plain = (text) => text.replace(/[ \t]+$/gm, "");
  assert.equal(plain(code), plain(download));
  execFileSync("cc", ["-std=gnu23", "-fopenmp", "-fsyntax-only", "-x", "c", "-"], { input: code });
});

onPage("prose is copied without the page's signs, and with each formula on its line", async (page) => {
  assert.match(await copied(page, page.locator("li:has(math .value)").first()), /n = 8 için/);
  assert.match(await copied(page, page.locator("p:has(.proof)", { hasText: "1029’a" }).first()), /^[^✓\n]*1029’a[^✓\n]*$/);
  const formula = page.locator(":is(p, li):has(msup)").first();
  assert.match(await copied(page, formula), /n\^\S/);
});

onPage("a selection that runs past a chunk's end has its code, and none of its buttons", async (page) => {
  const text = await copied(page, page.locator("#chunk-6"), page.locator("#chunk-7"));
  assert.match(text, /\nstatic void visit[^]*\n {8}visit\(s, row \+ 1\);\n/);
  assert.doesNotMatch(text, /Kopyala|Kullanıldığı|✓/);
});

onPage("formulas that differ are copied differently", async (page) => {
  assert.equal(await copied(page, page.locator("p:has(mfrac)")), "Compare (a/b)c, a/(bc), x^(ab) and x^a b.");
}, { file: "course/words/build/words.en.html" });
