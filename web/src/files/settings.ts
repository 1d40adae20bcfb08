// Reads and changes the text of a settings file. The author's comments and order are kept.

import { type Document, isMap, isScalar, isSeq, parseDocument, YAMLMap, YAMLSeq } from "yaml";
import type { Target } from "../../viewer/questions.js";
import { Refusal } from "../parts/notices.tsx";

/** Keys to set. A list adds to the one that is there, and `null` removes a key. */
export type Change = { [key: string]: unknown };
export type Treat = Target & { as?: string; name?: string; icon?: string; style?: string };

/** Lists that are one value, and so are replaced. */
const WHOLE_LISTS = new Set(["also", "font_path"]);
const AUDIENCES = new Set(["gm", "players"]);

// Some keys may be given several times. Values stay as typed, so that `version: 1.10` does too.
const parse = (text: string): Document =>
  parseDocument(text, { uniqueKeys: false, schema: "failsafe" });

const isKeys = (value: unknown): value is Change =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const spelt = (key: unknown) => String(isScalar(key) ? key.value : key).replaceAll("-", "_");
const valuesOf = (map: unknown, key: string) =>
  isMap(map) ? map.items.filter((pair) => spelt(pair.key) === key).map(({ value }) => value) : [];

/** Every value at a path of keys, in the file's order. */
function nodesAt(document: Document, path: string[]): unknown[] {
  const start: unknown[] = [document.contents];
  return path.reduce((nodes, key) => nodes.flatMap((node) => valuesOf(node, key)), start);
}

/** A reader of the keys in a text, which gives the last value at a path. */
export function keysIn(text: string): (...path: string[]) => unknown {
  const document = parse(text);
  return (...path) => {
    const node = nodesAt(document, path).at(-1);
    return isScalar(node) || isMap(node) || isSeq(node) ? node.toJSON() : undefined;
  };
}

export const changeIn = (line: string): Change => parse(line).toJS();

function nodeOf(document: Document, value: unknown) {
  const asText = JSON.parse(JSON.stringify(value), (_, own) =>
    typeof own === "object" ? own : String(own),
  );
  return document.createNode(asText, { flow: true });
}

function merge(document: Document, map: YAMLMap, change: Change) {
  for (const [key, value] of Object.entries(change)) {
    let known = valuesOf(map, key).at(-1);
    const replace = (node?: unknown) => {
      const at = map.items.findIndex((pair) => spelt(pair.key) === key);
      map.items = map.items.filter((pair) => spelt(pair.key) !== key);
      if (node !== undefined)
        map.items.splice(at < 0 ? map.items.length : at, 0, document.createPair(key, node));
      return node;
    };
    if (value === null) replace();
    else if (Array.isArray(value) && !WHOLE_LISTS.has(key)) {
      if (!isSeq(known))
        known = replace(Object.assign(new YAMLSeq(), { items: known ? [known] : [] }));
      (known as YAMLSeq).items.push(...value.map((item) => nodeOf(document, item)));
    } else if (isKeys(value)) {
      // `print` may be given several times, and a setting in two of them would be an error.
      const maps = valuesOf(map, key).filter(isMap);
      const holder = maps.find((it) =>
        Object.keys(value).some((name) => valuesOf(it, name).length > 0),
      );
      const inner = (holder ?? (isMap(known) ? known : replace(new YAMLMap()))) as YAMLMap;
      merge(document, inner, value);
      if (inner.items.length === 0) map.items = map.items.filter((pair) => pair.value !== inner);
    } else replace(nodeOf(document, value));
  }
}

/** Whether two entries say the same sort of thing about the same text. */
function overlaps(one: Treat, other: Treat): boolean {
  const isSameText = (["text", "under", "nth"] as const).every(
    (key) => String(one[key]) === String(other[key]),
  );
  const isAudience = ({ as }: Treat) => AUDIENCES.has(as ?? "");
  // A choice to hand something over must lift an earlier choice to keep it.
  const isHandedOver = other.as === "handout" || other.as === "card" || other.as === "pregen";
  const isSameSort = isAudience(one) === isAudience(other) || isHandedOver;
  const keys = Object.keys(one).filter((key) => !["text", "under", "nth"].includes(key));
  return isSameText && keys.every((key) => key in other && (key !== "as" || isSameSort));
}

function edited(text: string, edit: (document: Document, top: YAMLMap) => void): string {
  const document = parse(text);
  if (isScalar(document.contents) && !document.contents.value) document.contents = null;
  document.contents ??= new YAMLMap();
  if (document.errors.length > 0 || !isMap(document.contents))
    throw new Refusal("The settings file has a mistake. Mend it under Edit, and try again.");
  edit(document, document.contents);
  return document.contents.items.length > 0 ? document.toString({ lineWidth: 0 }) : "";
}

export function withChange(text: string, change: Change): string {
  return edited(text, (document, top) => {
    const added = (change.treat ?? []) as Treat[];
    const isReplaced = (old: unknown) =>
      isMap(old) && added.some((it) => overlaps(old.toJSON(), it));
    for (const list of nodesAt(document, ["treat"]).filter(isSeq))
      list.items = list.items.filter((old) => !isReplaced(old));
    merge(document, top, change);
  });
}

/** One item of a list of corrections. */
export interface Correction {
  path: string[];
  value: unknown;
}

const LISTS = [
  ["treat"],
  ["ways", "add"],
  ["ways", "remove"],
  ["ways", "secret"],
  ["player_labels"],
];

export function correctionsIn(text: string): Correction[] {
  const document = parse(text);
  const inList = (path: string[]) =>
    nodesAt(document, path)
      .filter(isSeq)
      .flatMap((list) => list.toJSON().map((value: unknown) => ({ path, value })));
  return document.errors.length > 0 ? [] : LISTS.flatMap(inList);
}

export function without(text: string, { path, value }: Correction): string {
  return edited(text, (document) => {
    for (const list of nodesAt(document, path).filter(isSeq))
      list.items = list.items.filter((item) => JSON.stringify(item) !== JSON.stringify(value));
  });
}
