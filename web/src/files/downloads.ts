// Hands files to the user: the kit and its parts, the publisher's files, and the adventure itself.

import { build, failure, finishKit } from "../engine/builds.ts";
import { withEngine } from "../engine/client.ts";
import { notify, Refusal, whileBusy } from "../parts/notices.tsx";
import {
  adventure,
  changeFiles,
  files,
  isReadOnly,
  markExported,
  sourcePath,
} from "../storage/open-adventure.ts";
import { type Bytes, cardRecordPath, type Files, fileName, safeName, sourceName } from "./paths.ts";
import { withManifest } from "./sources.ts";
import { makeZip } from "./zip.ts";

const RECORD = "printed-cards.json";
/** A browser may read a download's address a while after the click. */
const ADDRESS_LIFE_MS = 10 * 60_000;

const ownName = () => safeName(sourceName(sourcePath.peek(), files.peek()));
const recordPath = () => cardRecordPath(sourcePath.peek(), files.peek());

function save(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

export function downloadOwnFile(path: string, bytes: Bytes) {
  // With its own type, a web page or an SVG could be opened as a part of this site.
  save(fileName(path), new Blob([bytes], { type: "application/octet-stream" }));
}

/** An earlier kit never stands in, since it may show what has since been made secret. */
async function requireKit() {
  if (await finishKit()) return;
  throw new Refusal(
    failure.peek()
      ? "The kit could not be finished, so there is nothing to download."
      : "The kit cannot be made until its errors are mended. They are listed under Review.",
  );
}

async function kitFiles() {
  const id = adventure.peek()?.id;
  await requireKit();
  const kit = (await withEngine((calls) => calls.kit())).files;
  if (kit.size > 0 && adventure.peek()?.id === id) return kit;
  build("all");
  throw new Refusal("The adventure changed while its kit was being packed. Try again.");
}

/** The first cards that are downloaded count as the ones on paper, as a first build's do. */
function keepFirstRecord(kit: Files) {
  const record = kit.get(RECORD);
  if (record && !files.peek().has(recordPath()) && !isReadOnly.peek())
    changeFiles([[recordPath(), record]]);
}

export const downloadKit = () =>
  whileBusy("Packing the kit…", async () => {
    const kit = await kitFiles();
    const onPaper = files.peek().get(recordPath());
    if (onPaper) kit.set(RECORD, onPaper);
    keepFirstRecord(kit);
    save(`${ownName()} kit.zip`, await makeZip(kit));
  });

export const downloadPrintMe = () =>
  whileBusy("Putting tonight’s pages in one PDF…", async () => {
    const id = adventure.peek()?.id;
    await requireKit();
    const made = await withEngine((calls) => calls.printMe());
    if (adventure.peek()?.id !== id) return;
    const bytes = made.files.get("gm/print-me.pdf");
    if (!bytes) throw new Refusal("There is nothing to print yet.");
    keepFirstRecord(made.files);
    save(`${ownName()} print me.pdf`, new Blob([bytes], { type: "application/pdf" }));
    notify("Print it at 100%. Your pages come first, and the players’ have sheets of their own.");
  });

export const downloadPlayersFiles = () =>
  whileBusy("Packing the players’ files…", async () => {
    const kit = await kitFiles();
    const theirs = [...kit].filter(([path]) => path.startsWith("players/"));
    keepFirstRecord(kit);
    // The source's name may give the story away.
    save("players.zip", await makeZip(new Map(theirs)));
  });

export const downloadPdf = (path: string) =>
  whileBusy("Making the PDF…", async () => {
    const kit = await kitFiles();
    const bytes = kit.get(path);
    if (!bytes) throw new Refusal("That file is no longer in the kit.");
    const name = path.startsWith("players/") ? fileName(path) : `${ownName()} ${fileName(path)}`;
    save(name, new Blob([bytes], { type: "application/pdf" }));
    if (/(cards|handouts|pregens|cut-outs|print-me)\.pdf$/.test(path)) keepFirstRecord(kit);
  });

export const markPrinted = () =>
  whileBusy("Noting the cards…", async () => {
    const record = (await kitFiles()).get(RECORD);
    if (record && changeFiles([[recordPath(), record]])) notify("Your cards are up to date.");
  });

/** Resolves to what the engine had to say, and to the printer's preflight report. */
export const publish = (printer?: string) =>
  whileBusy("Making the publisher’s files. This can take a minute…", async () => {
    await requireKit();
    const { files, messages } = await withEngine((calls) => calls.publish(printer));
    if (files.size > 0) save(`${ownName()} published.zip`, await makeZip(files));
    const preflight = files.get(`publish/${printer}/preflight.txt`);
    return { isMade: files.size > 0, messages, preflight: new TextDecoder().decode(preflight) };
  });

export const exportAdventure = () =>
  whileBusy("Packing your adventure…", async () => {
    const packed = files.peek();
    save(
      `${ownName()}.zip`,
      await makeZip(withManifest({ source: sourcePath.peek(), files: packed })),
    );
    if (packed === files.peek()) markExported();
  });
