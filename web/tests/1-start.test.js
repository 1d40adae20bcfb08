import assert from "node:assert/strict";
import { join } from "node:path";
import { inBrowser, MILL } from "./suite.js";
import { filesIn, folderWith, pdfText, run } from "./support.js";

const NOTES = {
  "Café/1 Yard.md": "Geese guard the gate.",
  "Café/2 Loft.md": "The miller hides here.",
};

inBrowser(
  "files, a folder, a zip, a drop, pasted text and an example each make a kit",
  async (tab) => {
    await tab.openFiles({ "mill.md": MILL });
    const kit = await tab.unzipped();
    assert.ok(filesIn(kit).includes("printed-cards.json"));
    assert.match(pdfText(join(kit, "players/handouts.pdf")), /Come at dusk/);

    const desk = folderWith(NOTES);
    await tab.click(/all adventures/);
    await tab.openFiles(join(desk, "Café"), "Open a folder");
    await tab.prints("The miller hides");

    run(desk, "zip", "-qr", "notes.zip", "Café");
    await tab.openFiles(join(desk, "notes.zip"));
    await tab.sees("Café", "h1");
    await tab.prints("Geese guard");

    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["Name,Text\nLamp,It burns blue.\n"], "deck.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await tab.prints("It burns blue");

    await tab.click(/all adventures/);
    await tab.click("Paste text");
    await tab.page.getByRole("textbox", { name: "Your notes" }).fill("# Pasted\n\nA heron waits.");
    await tab.click("Make my kit");
    await tab.prints("heron waits");

    await tab.click(/all adventures/);
    assert.equal(await tab.page.locator(".shelf li").count(), 5);
    await tab.click(/^The Cold Foundry/);
    await tab.prints("Tansy Hill");
  },
);

let letEngineArrive;
const engineHeldBack = new Promise((resolve) => (letEngineArrive = resolve));
const holdEngine = (site) => {
  site.change = (path, bytes) => (path.endsWith(".bin") ? engineHeldBack.then(() => bytes) : bytes);
};

inBrowser(
  "before the engine has arrived, a kit is on show and notes can be written",
  async (tab) => {
    await tab.page.getByRole("progressbar").waitFor();
    await tab.page.waitForFunction(() =>
      [...document.querySelectorAll(".shop-window img")].every((it) => it.naturalWidth),
    );
    await tab.click("Write a new one");
    await tab.typeAfter("rusted through", " A raven watches.");
    letEngineArrive();
    await tab.prints("raven");
  },
  { before: holdEngine },
);

inBrowser("what cannot be read, or is past a limit, says why", async (tab) => {
  await tab.choose("Open files", { "map.png": "picture" });
  await tab.sees("There is no text among those files");
  await tab.choose("Open files", { "notes.zip": "no zip" });
  await tab.sees("“notes.zip” is damaged");
  const desk = folderWith({ "vast.md": Buffer.alloc(65 << 20) });
  run(desk, "zip", "-q", "vast.zip", "vast.md");
  await tab.choose("Open files", join(desk, "vast.zip"));
  await tab.sees("“vast.md” is over the limit of 64 MB");

  await tab.openFiles({ "mill.pdf": "%PDF-1.7\n\0\0" });
  await tab.sees(/No kit can be made yet.*PDF/);
  await tab.click("Download kit");
  await tab.sees("until its errors are mended");
  await tab.openFiles({ "long.md": "word ".repeat(2 << 20) });
  await tab.sees(/No kit can be made yet.*8 MiB/);
});

inBrowser("nothing in a source, an SVG or a name runs or is fetched", async (tab, { site }) => {
  const trap = `${site.address}trap`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99" onload="fetch('${trap}')"><script>fetch('${trap}')</script><image href="${trap}"/><circle r="50"/></svg>`;
  const markup = "<img src=trap onerror=fetch('trap')>";
  const text = `# \\${markup}\n\n[Run](javascript:fetch('trap')) this.\n\n![Far](${trap})\n\n![Map](a.svg)\n\n## Card: \\${markup}\n\nOpen.`;
  await tab.openFiles({ [`${markup}.md`]: text, "a.svg": svg });
  await tab.sees(markup, "h1");
  await tab.prints("this.");
  for (const step of ["Files", "Edit", "Print"]) await tab.step(step);
  assert.equal(await tab.page.locator("a[href^=javascript], [onerror]").count(), 0);
  const hasRun = await tab.page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { text: "window.hasRun = true" }),
    );
    return "hasRun" in window;
  });
  assert.deepEqual([hasRun, site.requests.filter((path) => path.includes("trap"))], [false, []]);
});
