// What gmpress answers, as in `src/preview/answers.rs`. Lengths are in points, and pages are
// counted from zero.

/**
 * @typedef {{ progress: "building" | "built" | "failed", problems: Problem[], kit: Kit | null }}
 *   State
 * @typedef {{ severity: "error" | "warning" | "note", code: string, file: string, line: number,
 *   column: number, place?: string, message: string, help: string, ownHelp: string,
 *   change?: string, excerpt: [string, string, string] }} Problem
 * @typedef {{ title: string, bookTitle: string, documents: KitFile[], isComplete: boolean,
 *   routes: Account[], toPrint: string[], toDiscard: string[] }} Kit
 * @typedef {{ path: string, isPending: boolean, pages: PageInfo[] }} KitFile
 * @typedef {{ name: string, width: number, height: number }} PageInfo
 *
 * @typedef {{ chapter: string | null, variant: string | null, topics: Topic[],
 *   extent: string }} Account
 * @typedef {{ title: string, steps: Steps | null, remarks: Remark[] }} Topic
 * @typedef {{ columns: string[], start: number[],
 *   rows: { title: string, values: number[], events: string[] }[] }} Steps
 * @typedef {{ label: string | null, text: string, isFault: boolean }} Remark
 *
 * @typedef {{ page: number, y: number }} Position
 * @typedef {{ title: string, level: number, at: Position }} Heading
 * @typedef {{ page: number, edges: [number, number, number, number], to: Position | string }} Link
 * @typedef {{ toPage: number[], size: number, text: string, starts: number[] }} Line
 * @typedef {{ page: number, boxes: [number, number][][] }} Hit
 * @typedef {{ file: string, line: number, place: string | null, target: Target | null }} Origin
 *
 * @typedef {{ text: string, under?: string, nth?: number }} Target
 * @typedef {{ kind: string, title?: string, from?: string, to?: string, icon?: string,
 *   audience: "gm" | "players", sure: boolean, why: string, begins?: string, file: string,
 *   line: number, place?: string, change?: string, target?: Target, part: string | null }} Finding
 *
 * @typedef {(question: string) => Promise<BlobPart | undefined>} Answerer gives `undefined` if
 *   gmpress has stopped, or no longer has what is asked for. The next state mends either.
 */

/** The path of the document that has all the players' pages. It is no file. */
export const EVERYTHING = "players/everything";

/** @type {Answerer} */
let answerer = async () => undefined;

/** @param {Answerer} given the preview's server, or the browser edition's worker */
export function connect(given) {
  answerer = given;
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 */
async function askForBytes(path, query, type = "") {
  const pairs = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  const answer = await answerer(`${path}?${pairs.join("&")}`);
  return answer && new Blob([answer], { type });
}

/**
 * @param {string} path
 * @param {Record<string, string | number>} query
 */
export async function ask(path, query) {
  const answer = await askForBytes(path, query);
  return answer ? JSON.parse(await answer.text()) : undefined;
}

/** @type {(file: string) => Promise<{ outline: Heading[], links: Link[] } | undefined>} */
export const navigation = (file) => ask("navigation", { file });

/** @type {(file: string, words: string, from: number) => Promise<Hit[] | undefined>} */
export const search = (file, words, from) => ask("search", { file, words, from });

/** @type {(page: string) => Promise<Line[] | undefined>} */
export const lines = (page) => ask("lines", { page });

/**
 * Gives `null` where there is no text.
 * @type {(page: string, x: number, y: number) => Promise<{ origin: Origin | null } | null |
 *   undefined>}
 */
export const origin = (page, x, y) => ask("origin", { page, x, y });

/** @type {(file: string, source: string, line: number) => Promise<Hit | null | undefined>} */
export const locate = (file, source, line) => ask("locate", { file, source, line });

/** @type {() => Promise<{ found: Finding[], nearMisses: Finding[] } | undefined>} */
export const findings = () => ask("findings", {});

/**
 * Where each finding, and then each near miss, is printed in a file.
 * @type {(file: string) => Promise<(Hit | null)[] | undefined>}
 */
export const marks = (file) => ask("marks", { file });

/** @param {string} page */
export const picture = (page) => askForBytes("picture", { page }, "image/svg+xml");
