import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBrowser, MILL } from "./suite.js";
import { filesIn, pdfText } from "./support.js";

const playersText = (kit) =>
  filesIn(kit)
    .filter((path) => path.startsWith("players/"))
    .map((path) => pdfText(join(kit, path)))
    .join("");

inBrowser("one click corrects a finding, and only the settings file changes", async (tab) => {
  const { page } = tab;
  await tab.openFiles({ "mill.md": MILL, "mill.gmpress.yaml": "# Mine.\nversion: 1.10\n" });
  await tab.clickOnPage("Weir Hag");
  await tab.sees("A guess, because", ".found.chosen");
  await tab.click("Not a creature: Weir Hag");
  await tab.click("Keep from the players: The letter");
  await tab.built();
  await page
    .locator("#side a", { hasText: "Handouts" })
    .and(page.locator("#players a"))
    .waitFor({ state: "detached" });
  await tab.clickOnPage("under the willow");
  await tab.click("This is a handout");
  await page
    .getByText(/^Locations/)
    .and(page.locator("summary"))
    .click();
  await tab.click(/^Yard/);
  await page.locator(".mark.chosen").first().waitFor();
  await tab.click("Pick an icon");
  await page.getByLabel("Search the icons").fill("goose");
  await tab.click("goose");
  await tab.click("See everything that they get");
  await tab.prints("under the willow");
  await tab.prints("left-handed");
  assert.doesNotMatch(await page.locator("#pages").textContent(), /dusk|ghost/);

  const kit = await tab.unzipped();
  assert.ok(!filesIn(kit).includes("gm/creature-cards.pdf"));
  assert.doesNotMatch(playersText(kit), /dusk/);
  const own = await tab.unzipped("Save a copy");
  assert.equal(readFileSync(join(own, "mill.md"), "utf8"), MILL);
  const settings = readFileSync(join(own, "mill.gmpress.yaml"), "utf8");
  assert.match(settings, /^# Mine.\nversion: 1.10\n.*as: prose.*as: gm.*as: handout.*icon: goose/s);

  await tab.click(/^Take back.*kept from the players/);
  assert.match(playersText(await tab.unzipped()), /dusk/);
  await tab.click("Undo");
  assert.doesNotMatch(playersText(await tab.unzipped()), /dusk/);
});

inBrowser("a warning offers its cure, and a stale guard gives no download", async (tab) => {
  await tab.openFiles({ "a.csv": "Name,Text,Zing\nLamp,It burns.,Blue\n" });
  await tab.click("Let players see “Zing”");
  assert.match(playersText(await tab.unzipped()), /Blue/);

  await tab.openFiles({ "mill.md": MILL });
  await tab.click("Keep from the players: The letter");
  await tab.step("Files");
  await tab.choose("Replace mill.md", { "new.md": MILL.replace("1: The letter", "2: A note") });
  await tab.sees("These are your last good pages");
  await tab.click("Download kit");
  await tab.sees("until its errors are mended");
});
