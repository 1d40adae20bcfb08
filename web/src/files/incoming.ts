// Reads what the user dropped or chose: files, folders and zips.

import { Refusal } from "../parts/notices.tsx";
import { type Bytes, cleanPath, withoutExtension } from "./paths.ts";
import { type Incoming, listZip } from "./zip.ts";

const MIB = 2 ** 20;
const MOST_FILES = 5000;
const LARGEST_FILE = 64 * MIB;
const LARGEST_TOTAL = 256 * MIB;

export interface Chosen {
  path: string;
  file: File;
}

/** What other programs keep in a folder. A vault's `.obsidian` matters, but not its plugins. */
const isLitter = (path: string) =>
  /(^|\/)(\.git|\.trash|__MACOSX|node_modules|\.DS_Store|\.obsidian\/(plugins|themes))(\/|$)/.test(
    path,
  );

const tooMany = () =>
  new Refusal(
    `That is more than ${MOST_FILES.toLocaleString("en")} files. Choose just the folder of one adventure.`,
  );

export const fromInput = (list: FileList | null): Chosen[] =>
  [...(list ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function walk(entry: FileSystemEntry, found: Chosen[]) {
  if (isLitter(entry.fullPath)) return;
  if (found.length > MOST_FILES) throw tooMany();
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    found.push({ path: entry.fullPath, file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A folder is listed in batches, of which the last is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return;
    for (const inner of batch) await walk(inner, found);
  }
}

export async function fromDrop({ items, files }: DataTransfer): Promise<Chosen[]> {
  // The items are gone once the event is over, so they are all taken before any waiting.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const found = entries.length > 0 ? [] : fromInput(files);
  for (const entry of entries) await walk(entry, found);
  return found;
}

async function list({ path, file }: Chosen): Promise<Incoming[]> {
  const read = async () => new Uint8Array(await file.arrayBuffer());
  const clean = cleanPath(path);
  // A zip inside a folder is only something that lies there.
  const isUnpacked = /^[^/]*\.zip$/i.test(clean);
  if (!isUnpacked) return [{ path: clean, size: file.size, read }];
  return listZip(file).catch(() => {
    throw new Refusal(`“${file.name}” is damaged, or is not a zip. Try its files instead.`);
  });
}

function checkLimits(all: Incoming[]) {
  const large = all.find(({ size }) => size > LARGEST_FILE);
  if (all.length > MOST_FILES) throw tooMany();
  if (large)
    throw new Refusal(
      `“${large.path}” is over the limit of ${LARGEST_FILE / MIB} MB for one file. Make it smaller, or leave it out.`,
    );
  if (all.reduce((sum, { size }) => sum + size, 0) > LARGEST_TOTAL)
    throw new Refusal(
      `Those files are over the limit of ${LARGEST_TOTAL / MIB} MB in all. Leave out the pictures that the adventure does not use.`,
    );
}

/** Their contents, and a name for them as a whole. */
export async function readChosen(chosen: Chosen[]) {
  const listed = (await Promise.all(chosen.map(list))).flat();
  const all = listed.filter(({ path }) => path && !isLitter(path));
  checkLimits(all);
  const files = new Map<string, Bytes>();
  for (const { path, read } of all) {
    const bytes = await read().catch(() => {
      throw new Refusal(`“${path}” cannot be read. It may be damaged, or have a password.`);
    });
    files.set(path, bytes);
  }
  const name = chosen.length === 1 ? withoutExtension(chosen[0].file.name) : "My notes";
  return { files, name };
}
