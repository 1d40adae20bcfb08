// Zips, in and out. The library is loaded only when one is needed.

import { type Bytes, cleanPath, type Files } from "./paths.ts";

async function library() {
  const zip = await import("@zip.js/zip.js/lib/zip-core-native.js");
  // Its workers are made from text, which the content security policy forbids.
  zip.configure({ useWebWorkers: false });
  return zip;
}

export interface Incoming {
  path: string;
  size: number;
  read: () => Promise<Bytes>;
}

/** Lists a zip without unpacking it, so that one past a limit is refused at once. */
export async function listZip(file: Blob): Promise<Incoming[]> {
  const { ZipReader, BlobReader } = await library();
  const entries = await new ZipReader(new BlobReader(file)).getEntries();
  const contents = entries.filter((entry) => !entry.directory);
  return contents.map((entry) => ({
    path: cleanPath(entry.filename),
    size: entry.uncompressedSize,
    read: async () => new Uint8Array(await entry.arrayBuffer()),
  }));
}

export async function makeZip(files: Files): Promise<Blob> {
  const { ZipWriter, BlobWriter, Uint8ArrayReader } = await library();
  const writer = new ZipWriter(new BlobWriter("application/zip"));
  for (const [path, bytes] of files) await writer.add(path, new Uint8ArrayReader(bytes));
  return writer.close();
}
