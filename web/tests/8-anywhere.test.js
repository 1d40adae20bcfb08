import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { inBrowser, MILL } from "./suite.js";
import { filesIn, folderWith, pdfText, serve, unzip } from "./support.js";

const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };

inBrowser(
  "after one visit it works offline, and an update keeps the work",
  async (tab, { site }) => {
    await tab.sees("works here without a connection");
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    site.change = () => null;
    await tab.page.reload();
    await tab.openFiles({ "mill.md": MILL });
    await tab.typeAfter("is a ghost", " Offline.");
    assert.match(pdfText(join(await tab.unzipped(), "gm/booklet.pdf")), /Offline/);

    site.change = (path, bytes) => (path === "sw.js" ? `${bytes}\n// Newer.` : bytes);
    await tab.page.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update()),
    );
    await Promise.all([tab.page.waitForEvent("load"), tab.click("Load it")]);
    await tab.prints("Offline.");
  },
  { serviceWorkers: "allow" },
);

async function checkAccess({ page }, screen) {
  await page.evaluate(axe.source);
  // The size of a page's own links is the book's, and the outline has the same places.
  const { violations } = await page.evaluate(() => window.axe.run({ exclude: [".page svg"] }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${screen}: ${id}: ${html.slice(0, 150)}`),
  );
  assert.deepEqual(faults, []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), screen);
}

const PROFILES = { light: {}, dark: { colorScheme: "dark" }, phone: PHONE };

for (const [name, profile] of Object.entries(PROFILES))
  inBrowser(
    `every screen is accessible: ${name}`,
    async (tab) => {
      await tab.click("Paste text");
      await checkAccess(tab, "paste");
      await tab.page.keyboard.press("Escape");
      await tab.openFiles({ "mill.md": `${MILL}\n## Handout 2\n\nUnquoted.\n` });
      await tab.prints("Geese");
      await checkAccess(tab, "pages");
      await tab.step("Review");
      await tab.click(/^A glove/);
      await checkAccess(tab, "review");
      await tab.click("Pick an icon");
      await tab.button("gloves").waitFor();
      await checkAccess(tab, "icons");
      await tab.page.keyboard.press("Escape");
      await tab.editor();
      await checkAccess(tab, "edit");
      for (const step of ["Look", "Print", "Files"]) {
        await tab.step(step);
        await checkAccess(tab, step);
      }
      assert.ok(filesIn(await tab.unzipped()).includes("gm/booklet.pdf"));
      await tab.click(/all adventures/);
      await tab.sees("Your adventures");
      await checkAccess(tab, "start");
    },
    profile,
  );

inBrowser("the keyboard alone opens an example, corrects it and downloads it", async (tab) => {
  const { page } = tab;
  const press = async (name, key = "Tab") => {
    for (let count = 0; count < 40; count += 1) {
      await page.keyboard.press(key);
      const focused = await page.evaluate(
        () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
      );
      if (focused.startsWith(name)) return page.keyboard.press("Enter");
    }
    assert.fail(`the keyboard does not reach “${name}”`);
  };
  await tab.sees("Or try an example");
  await press("The Cold Foundry");
  await tab.built();
  await press("Keep from the players: The tally");
  await tab.built();
  await page.waitForFunction(() => document.activeElement.closest(".panel"));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press("Download kit", "Shift+Tab"),
  ]);
  assert.equal(
    pdfText(join(unzip(await download.path()), "players/handouts.pdf")).split("\f").length - 1,
    1,
  );
});

test("Firefox makes a first kit", async (context) => {
  const [site, desk, downloads] = [await serve(), folderWith({ "mill.md": MILL }), folderWith()];
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  context.after(() => browser.close().finally(site.close));
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  await page.goto(site.address);
  await (await page.waitForSelector("input[type=file]")).uploadFile(join(desk, "mill.md"));
  await page.waitForFunction(() => document.querySelector(".page img")?.naturalWidth > 0);
  await page.locator("::-p-text(Download kit)").click();
  const isDone = () => filesIn(downloads).join() === "mill kit.zip";
  for (let tries = 0; tries < 600 && !isDone(); tries += 1)
    await new Promise((wake) => setTimeout(wake, 200));
  await new Promise((wake) => setTimeout(wake, 1000));
  assert.match(
    pdfText(join(unzip(join(downloads, "mill kit.zip")), "gm/booklet.pdf")),
    /Geese guard/,
  );
});
