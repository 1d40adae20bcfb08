import assert from "node:assert/strict";
import { join } from "node:path";
import { inBrowser, MILL } from "./suite.js";
import { filesIn, pdfText } from "./support.js";

inBrowser("one PDF, the players' zip, the changed cards and the publisher's files", async (tab) => {
  await tab.openFiles({ "the miller did it.md": MILL });
  assert.match(pdfText((await tab.download("Get this PDF")).path), /Geese/);
  await tab.step("Print");
  assert.equal((await tab.download("Get the players’ zip")).name, "players.zip");
  assert.deepEqual(filesIn(await tab.unzipped("Get the players’ zip")), [
    "players/cards.pdf",
    "players/handouts.pdf",
  ]);

  await tab.typeAfter("It is bent", " And rusty.");
  await tab.step("Print");
  await tab.sees("Print again: 3 “A key”");
  const changed = pdfText((await tab.download(/^Get PDF: Cards changed/)).path);
  assert.ok(changed.includes("rusty") && !changed.includes("left-handed"));
  await tab.click("I have printed them");
  await tab.page.locator(".reprint").waitFor({ state: "detached" });

  await tab.page.getByLabel("Inserts for a GM screen").check();
  await tab.button(/^Get PDF: Screen/).waitFor();
  await tab.page.getByText("Publish or sell it").click();
  await tab.page.getByLabel("Author").fill("A. Miller");
  await tab.page.getByLabel("Print shop").selectOption("lulu");
  const published = await tab.unzipped("Get the publisher’s files");
  assert.ok(filesIn(published).includes("publish/lulu/cover.pdf"));
  assert.match(pdfText(join(published, "publish/screen.pdf")), /A. Miller/i);
  await tab.sees("No licence is named");
});

inBrowser("the main button gives all of tonight in one PDF", async (tab) => {
  await tab.openFiles({ "mill.md": MILL });
  const { name, path } = await tab.download("Get tonight’s PDF");
  assert.equal(name, "mill print me.pdf");
  assert.match(pdfText(path), /Geese.*It is bent/s);

  await tab.typeAfter("It is bent", " And rusty.");
  await tab.step("Print");
  await tab.sees("Print again: 3 “A key”");
});
