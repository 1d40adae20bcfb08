// Which of an adventure's files its kit is built from.

import { Refusal } from "../parts/notices.tsx";
import {
  decode,
  encode,
  type Files,
  isCardRecord,
  isDocument,
  isFont,
  isHidden,
  isNote,
  isPicture,
  isSettings,
  isText,
  safeName,
  settingsPath,
} from "./paths.ts";

/** The file in an exported adventure that names its source. */
const MANIFEST = ".gmpress-adventure.json";
const MANIFEST_FORMAT = 1;

export interface Contents {
  source: string;
  files: Files;
}

const renamed = (files: Files, rename: (path: string) => string): Files =>
  new Map([...files].map(([path, bytes]) => [rename(path), bytes]));

/** The one folder in which all the notes lie, if there is one. */
function bookFolder(paths: string[]): string | undefined {
  const notes = paths.filter((path) => isNote(path) && !isHidden(path));
  const folders = new Set(notes.map((path) => /^([^/]+)\//.exec(path)?.[1]));
  return notes.length > 1 && folders.size === 1 ? [...folders][0] : undefined;
}

export function possibleSources(files: Files): string[] {
  const paths = [...files.keys()].sort();
  return [bookFolder(paths) ?? [], paths.filter(isDocument)].flat();
}

export function withManifest({ source, files }: Contents): Files {
  const manifest = JSON.stringify({ format: MANIFEST_FORMAT, source });
  return new Map([...files, [MANIFEST, encode(manifest)]]);
}

/** Unpacking a zip and packing it again may have put a folder round it. */
function exported(all: Files): Contents | undefined {
  const path = [...all.keys()].find((path) => path === MANIFEST || path.endsWith(`/${MANIFEST}`));
  if (path === undefined) return undefined;
  let manifest: { format?: unknown; source?: unknown };
  try {
    manifest = JSON.parse(decode(all.get(path)) ?? "") ?? {};
  } catch {
    return undefined;
  }
  if (Number(manifest.format) > MANIFEST_FORMAT)
    throw new Refusal("A newer gmpress exported this adventure. Reload the page, and try again.");
  const folder = path.slice(0, -MANIFEST.length);
  const inside = [...all].filter(([other]) => other.startsWith(folder) && other !== path);
  const files = renamed(new Map(inside), (path) => path.slice(folder.length));
  const source = possibleSources(files).find((path) => path === manifest.source);
  return source === undefined ? undefined : { source, files };
}

/** A file that names others as its parts, or that has settings, is the one that leads. */
function leading(documents: string[], files: Files): string | undefined {
  const names = (path: string) =>
    isText(path) && /^(include|chapters):/m.test(decode(files.get(path)) ?? "");
  const withSettings = documents.filter((path) => files.has(settingsPath(path, files)));
  return documents.find(names) ?? (withSettings.length === 1 ? withSettings[0] : undefined);
}

/** Tells the source among some files. Loose notes are put in a folder called `name`. */
export function findSource(files: Files, name: string): Contents {
  const known = exported(files);
  if (known) return known;
  const paths = [...files.keys()].sort();
  const documents = paths.filter(isDocument);
  const hasBookSettings = paths.some((path) => /^([^/]+\/)?gmpress\.yaml$/.test(path));
  const leader = hasBookSettings ? undefined : leading(documents, files);
  if (leader) return { source: leader, files };
  const notes = documents.filter(isNote);
  if (notes.length > 1) {
    const [folder, made] = [bookFolder(paths), safeName(name)];
    if (folder) return { source: folder, files };
    return { source: made, files: renamed(files, (path) => `${made}/${path}`) };
  }
  const isPart = (path: string) =>
    [isPicture, isFont, isSettings, isHidden, isCardRecord].some((is) => is(path));
  const size = (path: string) => files.get(path)?.length ?? 0;
  const largest = documents.toSorted((one, other) => size(other) - size(one))[0];
  // The engine says best why a file cannot be read, and what to save it as.
  const source = notes[0] ?? largest ?? paths.find((path) => !isPart(path));
  if (source === undefined)
    throw new Refusal(
      "There is no text among those files. Choose your notes too: a Word file, Markdown, plain text, a saved web page or a spreadsheet.",
    );
  return { source, files };
}
