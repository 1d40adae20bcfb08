import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBrowser, MILL } from "./suite.js";
import { filesIn, run, WEB } from "./support.js";

const PICTURE = join(WEB, "generated/pictures/ice-road.png");

inBrowser("theme, paper, cards, cover and fonts are chosen from pictures", async (tab) => {
  const choose = (group, name) =>
    tab.page.getByRole("group", { name: group }).getByText(name, { exact: true }).click();
  const settings = "print: { theme: modern }\nprint: { flip: long }\n";
  await tab.openFiles({ "mill.md": MILL, "mill.gmpress.yaml": settings });
  await tab.step("Look");
  await choose("Theme", "Starship");
  await choose("Paper", "US Letter");
  await choose("Card size", "Tarot");
  await choose("Card sheets", "One a page");
  await choose("Font for text", "Old Standard TT");
  await tab.choose("Use my own front cover", PICTURE);
  await tab.page.getByLabel("My front cover is finished").check();
  const kit = await tab.unzipped();
  assert.match(
    run(kit, "pdffonts", "gm/booklet.pdf"),
    /ChakraPetch.*OldStandard|OldStandard.*ChakraPetch/s,
  );
  assert.match(run(kit, "pdfinfo", "gm/booklet.pdf"), /\(letter\)/);
  assert.equal(run(kit, "pdftotext", "-l", "1", "gm/booklet.pdf", "-").trim(), "");
  assert.match(run(kit, "pdfimages", "-l", "1", "-list", "gm/booklet.pdf"), /image/);
  assert.ok(filesIn(kit).includes("players/card-backs.pdf"));
});

inBrowser("a missing picture and a missing font are mended by adding them", async (tab) => {
  await tab.openFiles({
    "mill.md": "# The Mill\n\nThe sign says 水車.\n\n![The mill](art/mill.png)\n",
  });
  await tab.click("Add pictures");
  await tab.choose("Add pictures or notes", { "mill.png": readFileSync(PICTURE) });
  await tab.step("Review");
  await tab.click("Add a font");
  await tab.choose("Add font files", run(".", "fc-match", "--format", "%{file}", "IPAGothic"));
  await tab.sees("fonts/");
  const kit = await tab.unzipped();
  assert.match(run(kit, "pdffonts", "gm/booklet.pdf"), /IPA/);
  assert.match(run(kit, "pdfimages", "-list", "gm/booklet.pdf"), /image/);
});
