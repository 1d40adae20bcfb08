import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBrowser, MILL } from "./suite.js";
import { filesIn, folderWith, gmpress, pdfText, run, Tab, WEB } from "./support.js";

const STORED = join(WEB, "../tests/fixtures/format-1/browser");

inBrowser(
  "work outlasts a reload and a crash of the tab, and one tab writes at a time",
  async (tab, { context }) => {
    await tab.openFiles({ "mill.md": MILL });
    await tab.typeAfter("is a ghost", " First.");
    await tab.sees("Saved in this browser only");
    await tab.page.reload();
    await tab.prints("First.");

    const other = await Tab.open(context, tab.page.url());
    await other.sees("open in another tab");
    await other.typeAfter("is a ghost", " Refused.");
    await tab.typeAfter("is a ghost", " Second.");
    await other.sees("First. Second.", ".cm-content");
    await other.click("Edit here instead");
    await tab.sees("open in another tab");
    await other.typeAfter("is a ghost", " Third.");
    await tab.sees("ghost. First. Second. Third.", ".cm-content");

    const address = tab.page.url();
    await tab.page.close();
    const crashed = other.page.waitForEvent("crash");
    (await context.newCDPSession(other.page)).send("Page.crash").catch(String);
    await crashed;
    const after = await Tab.open(context, address);
    await after.typeAfter("Third.", " Fourth.");
    await after.prints("Third. Fourth.");
  },
);

inBrowser(
  "an export builds to the same kit on the command line, and imports again",
  async (tab) => {
    await tab.openFiles({ "mill.md": MILL, "other.txt": "Longer. ".repeat(200) });
    await tab.download("Download kit");
    await tab.typeAfter("It is bent", " And rusty.");
    await tab.step("Look");
    await tab.page.getByText("Dossier").click();
    const kit = await tab.unzipped();
    assert.ok(filesIn(kit).includes("players/cards-changed.pdf"));
    const exported = await tab.download("Save a copy");
    await tab.page.locator(".only-copy").waitFor({ state: "detached" });

    const desk = folderWith();
    run(desk, "unzip", "-q", exported.path);
    gmpress(desk, "build", "mill.md");
    await tab.openFiles({ [exported.name]: readFileSync(exported.path) });
    const contents = (folder) =>
      filesIn(folder)
        .filter((path) => !path.startsWith("."))
        .map((path) => {
          const own = join(folder, path);
          return [path, path.endsWith(".pdf") ? pdfText(own) : readFileSync(own, "utf8")];
        });
    assert.deepEqual(contents(join(desk, "out/mill")), contents(kit));
    assert.deepEqual(contents(await tab.unzipped()), contents(kit));
  },
);

inBrowser("deleting can be undone, at once or later", async (tab) => {
  await tab.openFiles({ "mill.md": MILL });
  await tab.click(/all adventures/);
  await tab.click("Delete The Mill");
  await tab.click("Undo");
  await tab.click("Delete The Mill");
  await tab.sees("Deleted (1)");
  await tab.page.reload();
  await tab.page.getByText("Deleted (1)").click();
  await tab.click("Restore The Mill");
  await tab.page.getByRole("link", { name: "The Mill" }).click();
  await tab.prints("Geese");
});

inBrowser("full storage is said plainly, and loses nothing", async (tab, { site, context }) => {
  const [browser, { origin }] = [await context.newCDPSession(tab.page), new URL(site.address)];
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  const noise = run(".", "head", "-c", "900000", join(WEB, "generated/engine.bin"));
  await tab.openFiles({ "mill.md": MILL, "large.png": noise });
  await tab.typeAfter("is a ghost", " Unsaved.");
  await tab.sees("storage is full");
  assert.match(
    readFileSync(join(await tab.unzipped("Save a copy now"), "mill.md"), "utf8"),
    /Unsaved/,
  );
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  // A save that was still under way may succeed first, and take the button away.
  await tab.button("Try again").evaluateAll((buttons) => buttons[0]?.click());
  await tab.page.getByText("storage is full").waitFor({ state: "detached" });
  await tab.page.reload();
  await tab.prints("Unsaved.");
});

inBrowser("an engine that crashes or runs away is replaced, and loses nothing", async (tab) => {
  await tab.openFiles({ "mill.md": MILL });
  await tab.page.workers()[0].evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await tab.typeAfter("is a ghost", "!");
  await tab.sees("gmpress crashed on this adventure");
  await tab.click("Try again");
  await tab.prints("ghost.!");

  await tab.built();
  await tab.page.workers()[0].evaluate(() => {
    TextDecoder.prototype.decode = () => {
      for (;;);
    };
  });
  await tab.typeAfter("is a ghost", "?");
  await tab.click("Stop");
  await tab.click("Try again");
  await tab.prints("ghost.!?");
});

inBrowser("what the first release stored and exported still opens", async (tab) => {
  const stored = JSON.parse(readFileSync(join(STORED, "storage.json"), "utf8"));
  await tab.page.goto(new URL("licences.txt", tab.page.url()).href);
  await tab.page.evaluate(async ({ adventure, files }) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await done(indexedDB.deleteDatabase("gmpress"));
    const opening = indexedDB.open("gmpress", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("adventures", { keyPath: "id" }).put(adventure);
      const store = opening.result.createObjectStore("files");
      for (const [path, text] of Object.entries(files))
        store.put(new TextEncoder().encode(text), [adventure.id, path]);
    };
    (await done(opening)).close();
  }, stored);
  await tab.page.goto(new URL(".", tab.page.url()).href);
  await tab.page.getByRole("link", { name: "The Weir" }).click();
  await tab.prints("Eels run");
  await tab.sees("“The toll” is a handout");

  await tab.openFiles({
    ...stored.files,
    ".gmpress-adventure.json": readFileSync(join(STORED, "manifest.json")),
    "z.md": "Other.",
  });
  await tab.prints("Eels run");
  await tab.sees("“The toll” is a handout");
});
