// Runs a test on a fresh page, in the browser that ENGINE names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

const engine = process.env.ENGINE ?? "chromium";
const found = (name) => process.env[engine.toUpperCase()] ?? execFileSync("which", [name]).toString().trim();
export const browser = await (engine === "firefox"
  ? firefox.launch({ channel: "moz-firefox", executablePath: found("firefox-esr") })
  : chromium.launch({ executablePath: found("chromium") }));
after(() => browser.close());

// Playwright tells every new page which colour scheme to prefer, by a command that Debian's Firefox
// lacks. It has no option against that, so the command is held back here.
if (engine === "firefox") {
  const session = browser._connection.toImpl(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = async (command, ...rest) => (command === "emulation.setMediaFeaturesOverride" ? {} : send(command, ...rest));
}

export const WIDE = { width: 1280, height: 585 };
export const PHONE = { width: 360, height: 640 };

// Fails on any console message, and on any request beyond the file. `only` names the one browser
// that can be driven to do what the test needs.
export function onPage(name, body, { language = "tr", file = `nqueens.${language}.html`, only = engine, ...options } = {}) {
  if (only !== engine) return;
  test(`${engine}: ${name}`, { timeout: 120000 }, async (t) => {
    const page = await browser.newPage({ viewport: WIDE, ...options });
    t.after(() => page.close());
    const url = pathToFileURL(`build/${file}`).href;
    const complaints = [];
    page.setDefaultTimeout(10000);
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("request", (request) => /^(data:|blob:|file:.*\.(html|js))/.test(request.url()) || complaints.push(request.url()));
    await page.goto(url);
    // A page without script never calls back for a frame.
    if (options.javaScriptEnabled !== false) await settled(page);
    await body(page);
    assert.deepEqual(complaints, []);
  });
}

export function onBothScreens(name, body, options) {
  for (const viewport of [WIDE, PHONE]) onPage(`${viewport.width} px: ${name}`, body, { viewport, ...options });
}

// Firefox's driver sends a touch that never becomes a click.
export const tap = (locator) => (engine === "firefox" ? locator.click() : locator.tap());

export const settled = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

export async function goBack(page) {
  await page.evaluate(async () => {
    const entry = () => JSON.stringify([location.href, history.state]);
    const before = entry();
    history.back();
    for (let wait = 0; wait < 200 && entry() === before; wait++) await new Promise((done) => setTimeout(done, 20));
  });
  await settled(page);
}

// Firefox's driver does not hear of a page that comes back from its cache, so this keeps it out.
export async function leaveAndReturn(page) {
  const url = page.url();
  await page.evaluate(() => addEventListener("unload", () => {}));
  await page.goto(pathToFileURL("build/audit.html").href);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void setTimeout(() => history.back()))]);
  assert.equal(await page.evaluate(() => location.href), url);
  await settled(page);
}

export async function violations(page) {
  await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const found = await page.evaluate((tags) => window.axe.run({ runOnly: tags, resultTypes: ["violations"] }), runOnly);
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}
