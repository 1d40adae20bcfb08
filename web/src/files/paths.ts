// An adventure's files, and what their names say about them.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = ReadonlyMap<string, Bytes>;

export const encode = (text: string): Bytes => new TextEncoder().encode(text);

/** `undefined` unless it is UTF-8, since saving an edit of anything else would damage it. */
export function decode(bytes: Bytes | undefined): string | undefined {
  try {
    return bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export const fileName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const withoutExtension = (path: string) => path.replace(/(?<=[^/])\.[^./]*$/, "");

export const isHidden = (path: string) => /(^|\/)\./.test(path);
export const isSettings = (path: string) => /(^|[/.])gmpress\.yaml$/i.test(path);
export const isCardRecord = (path: string) => /(^|\/)printed-cards\.json$/.test(path);
export const isNote = (path: string) => /\.(md|markdown)$/i.test(path);
export const isYaml = (path: string) => /\.(ya?ml|json)$/i.test(path);
export const isText = (path: string) => isNote(path) || isYaml(path) || /\.txt$/i.test(path);
export const isPicture = (path: string) => /\.(png|jpe?g|gif|webp|bmp|tiff?|svg)$/i.test(path);
export const isFont = (path: string) => /\.(tt|ot)[fc]$/i.test(path);

/** As the rows of `READERS` in the library list them. */
export const isDocument = (path: string) =>
  (isText(path) || /\.(doc[xm]|dotx|[ct]sv|xls[xm]|xltx|o[dt]s|x?html?)$/i.test(path)) &&
  !isSettings(path) &&
  !isHidden(path) &&
  !isCardRecord(path);

/** A source is a file, or else a folder of notes that makes one book. */
const isBook = (source: string, files: Files) => !files.has(source);

/** The folder from which a source's paths start, with its slash. */
export const homeOf = (source: string, files: Files) =>
  isBook(source, files) ? `${source}/` : folderOf(source);

/** What the command line calls a source, and its kit's folder. */
export const sourceName = (source: string, files: Files) =>
  fileName(isBook(source, files) ? source : withoutExtension(source));

export const settingsPath = (source: string, files: Files) =>
  isBook(source, files) ? `${source}/gmpress.yaml` : `${withoutExtension(source)}.gmpress.yaml`;

/** Where the command line keeps it, so that an exported adventure goes on with the same cards. */
export const cardRecordPath = (source: string, files: Files) =>
  `out/${sourceName(source, files)}/printed-cards.json`;

/** A path that stays inside the adventure, whatever a zip or a browser gave. */
export function cleanPath(path: string): string {
  const parts = path.normalize().split(/[/\\]/);
  return parts.filter((part) => !/^\.{0,2}$/.test(part)).join("/");
}

/** A name that any system takes for a file. */
export function safeName(text: string): string {
  const name = text.replace(/[\p{C}<>:"/\\|?*]+/gu, " ").slice(0, 80);
  return name.replace(/^[\s.]+|[\s.]+$/g, "") || "Adventure";
}
