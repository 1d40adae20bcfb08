import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { inBrowser } from "./suite.js";
import { filesIn, folderWith, gmpress, pdfText, SCENARIOS, samples } from "./support.js";

inBrowser("a kit has its two sides, a search, an outline, links and zoom", async (tab) => {
  const { page } = tab;
  await tab.openFiles(join(SCENARIOS, "night-train.md"));
  await page.getByRole("searchbox").fill("organ crate");
  await tab.sees(/^1 of \d/);
  await page.locator("polygon.current").first().waitFor();
  await page.locator("#outline a", { hasText: "Locations" }).click();
  const pageNumber = () => page.getByRole("textbox", { name: "Page" }).inputValue();
  assert.ok((await pageNumber()) > 5);
  await page.locator("#outline a").first().click();
  const before = await pageNumber();
  await page
    .locator(".page")
    .nth(before - 1)
    .locator("a")
    .last()
    .click();
  assert.notEqual(await pageNumber(), before);
  await page.goBack();
  assert.equal(await pageNumber(), before);
  const { width } = await page.locator(".page").first().boundingBox();
  await tab.click("Zoom in");
  assert.ok((await page.locator(".page").first().boundingBox()).width > width);
  await page.locator("#players").getByRole("link", { name: "Cards", exact: true }).click();
  await tab.sees("Safe for players", "#bar");
  assert.equal(await page.getByRole("searchbox").inputValue(), "");
});

inBrowser(
  "every example and draft has the same text on the same pages as on the command line",
  async (tab) => {
    const sourcesIn = (folder) =>
      readdirSync(folder)
        .filter((name) => /\.(md|yaml|docx|html|xlsx|csv|txt)$/.test(name))
        .map((name) => join(folder, name));
    const sources = [...sourcesIn(SCENARIOS), ...sourcesIn(join(samples(), "drafts"))];
    assert.ok(sources.length > 7);
    for (const source of sources) {
      const desk = folderWith();
      gmpress(desk, "build", source, "--no-system-fonts");
      const native = join(desk, "out", parse(source).name);
      const { dir } = parse(source);
      const pictures = readdirSync(dir).filter((name) => /\.(svg|png|jpg)$/.test(name));
      await tab.openFiles([source, ...pictures.map((name) => join(dir, name))]);
      const kit = await tab.unzipped();
      assert.deepEqual(
        filesIn(kit),
        filesIn(native).filter((path) => !path.startsWith(".")),
        source,
      );
      for (const path of filesIn(kit).filter((path) => path.endsWith(".pdf")))
        assert.equal(pdfText(join(kit, path)), pdfText(join(native, path)), `${source}: ${path}`);
    }
  },
);
