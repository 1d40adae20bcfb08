// The built site on a server of the test's own, Chromium, and the command line to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { chromium } from "playwright-core";

export const WEB = join(import.meta.dirname, "..");
export const SCENARIOS = join(WEB, "../scenarios");
export const CHROMIUM = process.env.CHROMIUM ?? "/usr/bin/chromium";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

function required(name, what) {
  assert.ok(process.env[name], `set ${name} to ${what}`);
  return process.env[name];
}

export const samples = () => required("GMPRESS_SAMPLES", "the folder of sample texts");

const scratch = mkdtempSync(join(tmpdir(), "gmpress-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "desk-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function filesIn(folder) {
  const all = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  return all.map((it) => join(it.parentPath, it.name).slice(folder.length + 1)).sort();
}

export const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
export const gmpress = (cwd, ...args) =>
  run(cwd, required("GMPRESS", "the program gmpress"), ...args);
export const pdfText = (path) => run(".", "pdftotext", "-layout", path, "-");

export function unzip(path) {
  const folder = folderWith();
  run(folder, "unzip", "-q", path);
  return folder;
}

/** Serves the site in a subfolder, as GitHub Pages does. `site.change` may alter any file. */
export async function serve() {
  const site = { change: (_path, bytes) => bytes, requests: [] };
  const server = createServer(async (request, response) => {
    const path =
      new URL(request.url, "http://localhost").pathname.replace(/^\/site\//, "") || "index.html";
    site.requests.push(path);
    const file = join(WEB, "dist", path);
    const bytes = existsSync(file) && (await site.change(path, readFileSync(file)));
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    response.end(bytes || "");
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}/site/`, close });
}

export const launch = () => chromium.launch({ executablePath: CHROMIUM });

/** One tab, with what a GM does in it. */
export class Tab {
  errors = [];

  static async open(context, address) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.setDefaultTimeout(Number(process.env.WAIT ?? 90_000));
    tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
    await tab.page.goto(address);
    return tab;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  click(name) {
    return this.button(name).first().click();
  }

  step(name) {
    return this.page
      .getByRole("navigation", { name: "Steps" })
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .click();
  }

  sees(words, within = "body") {
    return this.page.locator(within).getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** Some words are on a page of the viewer. */
  prints(words) {
    return this.page
      .locator(".page text", { hasText: words })
      .first()
      .waitFor({ state: "attached" });
  }

  /** `files` are paths, or the contents of files by their names. */
  choose(label, files) {
    const given = ([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) });
    const chosen =
      typeof files === "string" || Array.isArray(files) ? files : Object.entries(files).map(given);
    return this.page.getByLabel(label, { exact: true }).setInputFiles(chosen);
  }

  async openFiles(files, label = "Open files") {
    const before = new URL(this.page.url()).search;
    await this.choose(label, files);
    await this.page.waitForURL((address) => address.search !== before);
    await this.built();
  }

  built() {
    return this.page.locator(".build-status:not(.busy)").waitFor({ state: "attached" });
  }

  /** Clicks a button, and returns the path and the name of what it downloads. */
  async download(name) {
    const [download] = await Promise.all([
      this.page.waitForEvent("download", { timeout: 2 * Number(process.env.WAIT ?? 90_000) }),
      this.click(name),
    ]);
    return { path: await download.path(), name: download.suggestedFilename() };
  }

  async unzipped(name = "Download kit") {
    return unzip((await this.download(name)).path);
  }

  async editor() {
    await this.step("Edit");
    const editor = this.page.locator(".cm-content");
    await editor.focus();
    return editor;
  }

  /** Types at the end of the first line of the editor that has these words. */
  async typeAfter(words, typed) {
    await this.editor();
    await this.page.locator(".cm-line", { hasText: words }).first().click();
    await this.page.keyboard.press("End");
    await this.page.keyboard.type(typed);
  }

  /** The mouse goes by position, since a page's text is invisible and may lie under a mark. */
  async clickOnPage(words) {
    await this.prints(words);
    const line = this.page.locator(".page text", { hasText: words }).last();
    await line.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x, y, height } = await line.boundingBox();
    await this.page.mouse.click(x + 12, y + height / 2);
  }
}
