import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBrowser, MILL } from "./suite.js";
import { folderWith, pdfText, run, SCENARIOS } from "./support.js";

const activeLine = (tab, words) => tab.page.locator(".cm-activeLine", { hasText: words }).waitFor();

inBrowser(
  "text and pages follow each other, with completion and underlined problems",
  async (tab) => {
    const { page } = tab;
    await tab.openFiles({ "mill.md": MILL });
    await tab.typeAfter("is a ghost", " He fears the Wei");
    await page.getByRole("option", { name: /Weir Hag/ }).click();
    await tab.prints("fears the Weir Hag");
    await tab.built();
    await tab.clickOnPage("Sacks lie");
    await activeLine(tab, "Sacks lie");
    await page.locator(".cm-line", { hasText: "Geese guard" }).click();
    const [mark, line] = [
      page.locator(".mark.line"),
      page.locator(".page text", { hasText: "Geese guard" }),
    ];
    await mark.waitFor();
    await page.waitForTimeout(300);
    assert.ok(Math.abs((await mark.boundingBox()).y - (await line.boundingBox()).y) < 10);

    await tab.typeAfter("Sacks lie", " See [the well](#well).");
    await page.locator(".cm-lintRange-warning", { hasText: "well" }).first().waitFor();
  },
);

const SOURCES = {
  Markdown: { "mill.md": MILL },
  "a scenario in Markdown": join(SCENARIOS, "night-train.md"),
  YAML: join(SCENARIOS, "ice-road.yaml"),
};

for (const [form, files] of Object.entries(SOURCES))
  inBrowser(`each snippet makes what it says in ${form}`, async (tab) => {
    await tab.openFiles(files);
    await tab.editor();
    for (const part of ["Room", "Choice", "Creature", "Handout", "Clock"]) await tab.click(part);
    await tab.page.keyboard.type("Candles");
    const kit = await tab.unzipped();
    assert.match(
      pdfText(join(kit, "gm/booklet.pdf")),
      /New room.*New choice|New choice.*New room/is,
    );
    assert.match(pdfText(join(kit, "gm/creature-cards.pdf")), /New creature/i);
    assert.match(pdfText(join(kit, "players/handouts.pdf")), /Come at moonrise/);
    assert.match(pdfText(join(kit, "gm/state-sheet.pdf")), /Candles/i);
  });

inBrowser(
  "a Word file keeps its corrections when replaced, and turns into Markdown",
  async (tab) => {
    const desk = folderWith({ "old.md": MILL, "new.md": MILL.replace("Sacks", "Barrels") });
    for (const name of ["old", "new"]) run(desk, "pandoc", `${name}.md`, "-o", `${name}.docx`);
    await tab.openFiles(join(desk, "old.docx"));
    await tab.click("Keep from the players: The letter");
    await tab.step("Edit");
    await tab.choose("Choose the newer copy", join(desk, "new.docx"));
    await tab.prints("Barrels");
    await tab.click("Turn it into Markdown");
    await tab.sees("Barrels lie", ".cm-content");
    await tab.built();
    assert.equal(await tab.page.locator("#players a", { hasText: "Handouts" }).count(), 0);
    assert.match(
      readFileSync(join(await tab.unzipped("Save a copy"), "old.md"), "utf8"),
      /Come at dusk/,
    );
    await tab.click(/all adventures/);
    await tab.page.locator(".shelf li").nth(1).waitFor();
  },
);
