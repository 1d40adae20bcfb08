// The adventures that this browser keeps. The stores' shapes are a stored format: to change one,
// raise `VERSION` and migrate in `upgrade`.

import { type DBSchema, openDB } from "idb";
import type { Bytes, Files } from "../files/paths.ts";

const VERSION = 1;

export interface Adventure {
  id: string;
  title: string;
  /** The path of the file that the kit is built from, or of a folder of notes. */
  source: string;
  /** When it was last changed, in milliseconds. */
  changed: number;
  /** Whether the user has all of it outside the browser too. */
  hasCopy: boolean;
  isDeleted: boolean;
}

interface Schema extends DBSchema {
  adventures: { key: string; value: Adventure };
  files: { key: [id: string, path: string]; value: Bytes };
}

let opened: ReturnType<typeof open> | undefined;

function open() {
  return openDB<Schema>("gmpress", VERSION, {
    upgrade(database) {
      database.createObjectStore("adventures", { keyPath: "id" });
      database.createObjectStore("files");
    },
    // The browser closes the connection when the user clears the site's data.
    terminated: () => (opened = undefined),
  });
}

async function database() {
  opened ??= open();
  return opened;
}

/** An array sorts after any text, so this is every path of one adventure. */
const filesOf = (id: string) => IDBKeyRange.bound([id, ""], [id, []]);

export const listAdventures = async () => (await database()).getAll("adventures");

export async function readAdventure(id: string): Promise<[Adventure, Files] | undefined> {
  const reading = (await database()).transaction(["adventures", "files"]);
  const [adventure, keys, contents] = await Promise.all([
    reading.objectStore("adventures").get(id),
    reading.objectStore("files").getAllKeys(filesOf(id)),
    reading.objectStore("files").getAll(filesOf(id)),
  ]);
  return adventure && [adventure, new Map(keys.map(([, path], nth) => [path, contents[nth]]))];
}

/** Writes all of it or none. `null` removes a file. */
export async function writeAdventure(adventure: Adventure, files: [string, Bytes | null][]) {
  const writing = (await database()).transaction(["adventures", "files"], "readwrite");
  const store = writing.objectStore("files");
  const write = ([path, bytes]: [string, Bytes | null]) =>
    bytes ? store.put(bytes, [adventure.id, path]) : store.delete([adventure.id, path]);
  const steps = [writing.objectStore("adventures").put(adventure), ...files.map(write)];
  // Otherwise the browser would wait for more, and a tab that closes now would lose this.
  writing.commit();
  await Promise.all([writing.done, ...steps]);
}

export async function eraseAdventure(id: string) {
  const erasing = (await database()).transaction(["adventures", "files"], "readwrite");
  await Promise.all([
    erasing.objectStore("adventures").delete(id),
    erasing.objectStore("files").delete(filesOf(id)),
    erasing.done,
  ]);
}
