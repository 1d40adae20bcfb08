// Draws the site's pictures of kits, themes and fonts with the engine itself, so that they always
// show what it prints.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import opentype from "opentype.js";
import { Engine, initSync } from "../generated/engine.js";
import choices from "../src/panels/look-choices.json" with { type: "json" };

/** @param {string} path from the folder `web` */
const at = (path) => join(import.meta.dirname, "..", path);
const BOOKLET = "gm/booklet.pdf";

/**
 * Builds an example, and returns a function that saves one of its pages.
 * @param {string} source
 * @param {string} settings
 */
function example(source, settings) {
  const engine = new Engine();
  engine.insert(source, readFileSync(at(`../scenarios/${source}`)));
  engine.insert(source.replace(/\w+$/, "gmpress.yaml"), Buffer.from(settings));
  engine.choose(source, "printed-cards.json");
  /** @type {import("../viewer/questions.js").State} */
  const { kit, problems } = JSON.parse(engine.update());
  /** @type {(name: string, file: string, index: number, dpi: number) => void} */
  return (name, file, index, dpi) => {
    const page = kit?.documents.find(({ path }) => path === file)?.pages[index];
    const png = engine.answer(`thumbnail?page=${page?.name}&dpi=${dpi}`);
    if (!png) throw new Error(`${source} has no page for ${name}: ${JSON.stringify(problems)}`);
    writeFileSync(at(`generated/pictures/${name}.png`), png);
  };
}

/** @param {{ family: string, file: string }} font */
function drawName({ family, file }) {
  const font = opentype.parse(new Uint8Array(readFileSync(at(`../fonts/${file}.ttf`))).buffer);
  const outline = font.getPath("The Old Mill", 4, 26, 24).toPathData(1);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${font.getAdvanceWidth("The Old Mill", 24) + 8} 36"><path d="${outline}"/></svg>`;
  writeFileSync(at(`generated/pictures/font-${family.replaceAll(" ", "-")}.svg`), svg);
}

initSync({ module: readFileSync(at("generated/engine_bg.wasm")) });
rmSync(at("generated/pictures"), { recursive: true, force: true });
mkdirSync(at("generated/pictures"));

const road = example("ice-road.yaml", "print: { only: [booklet, cards], card_layout: single }");
road("ice-road", BOOKLET, 0, 60);
road("card", "players/cards.pdf", 3, 110);
const train = example("night-train.md", "print: { only: [booklet] }");
train("night-train", BOOKLET, 0, 36);
for (const { value } of choices.themes) {
  const settings = `print: { only: [booklet], theme: ${value}, cover_page: true }`;
  const foundry = example("bell-foundry.md", settings);
  foundry(`theme-${value}`, BOOKLET, 0, 30);
}
const dungeon = example("bell-foundry.md", "");
dungeon("inside", BOOKLET, 0, 70);
dungeon("handout", "players/handouts.pdf", 1, 50);
choices.fonts.forEach(drawName);
