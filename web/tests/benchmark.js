// Measures the site in Chromium against the command line, in one run. GMPRESS names the program.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn, folderWith, gmpress, launch, SCENARIOS, serve, Tab, WEB } from "./support.js";

const EDITS = 300;
const SOURCES = {
  "night-train.md": "A famous cello",
  "bell-foundry.md": "Mother Quill cast",
  "ice-road.yaml": "tagline:",
};

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const ratio = (time, native) => `${(time / native).toFixed(2)} (${Math.round(time)} ms)`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

function nativeTime(source) {
  const once = () => {
    const [desk, start] = [folderWith(), performance.now()];
    gmpress(desk, "build", source);
    return performance.now() - start;
  };
  return median(Array.from({ length: 5 }, once));
}

/** The time from the next such event until a new picture of a page has been drawn. */
function timeUntilShown({ page }, type) {
  return page.evaluate((type) => {
    window.shown = new Promise((resolve) => {
      const begin = ({ timeStamp }) => {
        const end = ({ target }) => {
          if (!target.matches?.(".page img")) return;
          document.removeEventListener("load", end, true);
          requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        };
        document.addEventListener("load", end, true);
      };
      addEventListener(type, begin, { capture: true, once: true });
    });
  }, type);
}

async function newTab() {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: "block",
  });
  const tab = await Tab.open(context, site.address);
  await tab.page.waitForFunction(() => performance.getEntriesByName("ready").length > 0);
  return tab;
}

async function open(tab, files) {
  await timeUntilShown(tab, "change");
  await tab.choose("Open files", files);
  return tab.page.evaluate(() => window.shown);
}

async function edit(tab, count) {
  await timeUntilShown(tab, "beforeinput");
  // Each text is new, so that no cache has it, and the length stays about the same.
  await tab.page.keyboard.press("Control+Shift+ArrowLeft");
  await tab.page.keyboard.insertText(`word${count}`);
  return tab.page.evaluate(() => window.shown);
}

async function beginEditing(tab, words) {
  await tab.built();
  await tab.typeAfter(words, " word");
  await tab.built();
}

const engineMemory = ({ page }) =>
  page.evaluate(() => performance.getEntriesByName("built")[0].detail.memory);

async function pageMemory({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize;
}

function size() {
  const files = filesIn(join(WEB, "dist")).map((path) => readFileSync(join(WEB, "dist", path)));
  const total = files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  console.log(
    `site with gzip: ${megabytes(total)}; largest file: ${megabytes(Math.max(...files.map((it) => it.length)))}`,
  );
}

async function speed(name, words) {
  const [source, tab] = [join(SCENARIOS, name), await newTab()];
  const native = nativeTime(source);
  const first = await open(tab, source);
  await beginEditing(tab, words);
  const edits = [];
  for (let count = 0; count < 15; count += 1) {
    edits.push(await edit(tab, count));
    await tab.built();
  }
  console.log(
    `${name}: native ${Math.round(native)} ms; first page ${ratio(first, native)}; an edit ${ratio(median(edits), native)}`,
  );
  await tab.page.context().close();
}

async function typingAndMemory() {
  const tab = await newTab();
  await open(tab, join(SCENARIOS, "bell-foundry.md"));
  await beginEditing(tab, SOURCES["bell-foundry.md"]);
  for (let count = 1; count <= EDITS; count += 1) {
    await edit(tab, count);
    if (count === 30 || count % 100 === 0)
      console.log(
        `after ${count} edits: engine ${megabytes(await engineMemory(tab))}, page ${megabytes(await pageMemory(tab))}`,
      );
  }
  await tab.page.evaluate(() => {
    window.delays = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => window.delays.push(performance.now() - timeStamp)),
    );
  });
  await tab.page.keyboard.type(" and the bell rang on through the night".repeat(3), { delay: 100 });
  const delays = await tab.page.evaluate(() => window.delays);
  console.log(
    `from a key to its frame: median ${Math.round(median(delays))} ms, worst ${Math.round(Math.max(...delays))} ms`,
  );
  await tab.page.context().close();
}

async function longBook() {
  const prose =
    "Water runs down the northern wall and gathers in a shallow, unremarkable basin. ".repeat(14);
  const rooms = Array.from(
    { length: 480 },
    (_, n) => `### ${n + 1}. Vault ${n + 1}\n\n> A plaque reads ${n}.\n\n${prose}\n\n${prose}\n\n`,
  );
  const [text, tab] = [`# The Vaults\n\n## Locations\n\n${rooms.join("")}`, await newTab()];
  const first = await open(tab, { "vaults.md": text });
  const pages = await tab.page.locator(".page").count();
  console.log(
    `a book of ${pages} pages: shown after ${Math.round(first / 1000)} s, in ${megabytes(await engineMemory(tab))}`,
  );
  await tab.page.context().close();
}

const [site, browser] = [await serve(), await launch()];
const parts = {
  size,
  async speed() {
    for (const [name, words] of Object.entries(SOURCES)) await speed(name, words);
  },
  memory: typingAndMemory,
  book: longBook,
};
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]();
await browser.close();
site.close();
