// Completes the names of the adventure's places, people, cards and state.

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { findings } from "../engine/builds.ts";

const NAMED = new Set([
  "location",
  "character",
  "creature",
  "hazard",
  "pregen",
  "handout",
  "card",
  "clock",
  "supply",
]);
/** Endings, flags and the like are no findings, but rules name them too. */
const DECLARED =
  /^#+ (Ending|Event|Conclusion): (.+)|^- (.+?): (?:true|false) \((flag)|\b(title|label): ([^,}\n]+)/gm;
/** Fewer letters would interrupt ordinary typing. */
const FEWEST_LETTERS = 3;
const LONGEST_NAME = 60;

function names(text: string): Map<string, string> {
  const declared = [...text.matchAll(DECLARED)].map(
    ([, kind, title, flag, , , value]) =>
      [title ?? flag ?? value, kind ?? (flag ? "flag" : "")] as const,
  );
  const found = findings.peek().found.filter(({ kind, title }) => title && NAMED.has(kind));
  const all = [...declared, ...found.map(({ title = "", kind }) => [title, kind] as const)];
  return new Map(all.map(([name, kind]) => [name.trim(), kind.toLowerCase()]));
}

/** A name may have several words, so each word on the line is tried as its start. */
export function completeName({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const before = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - LONGEST_NAME), pos);
  const starts = [
    ...before.matchAll(explicit ? /(?<![\p{L}\p{N}])[\p{L}\p{N}]|$/gu : /(?<!\p{L})\p{Lu}/gu),
  ];
  const all = starts.length > 0 ? [...names(state.doc.toString())] : [];
  for (const { index } of starts) {
    const typed = before.slice(index).toLowerCase();
    const begins = ([name]: [string, string]) =>
      name.length > typed.length && name.toLowerCase().startsWith(typed);
    const options = all.filter(begins).map(([label, detail]) => ({ label, detail }));
    if (options.length > 0 && (explicit || typed.length >= FEWEST_LETTERS))
      return { from: pos - typed.length, options, filter: false };
  }
  return null;
}
