// Marks on the pages: each finding while they are reviewed, and the line that is being edited.

import { computed, signal } from "@preact/signals";
import type { Mark } from "../../viewer/page.js";
import { column, pages, reveal } from "../../viewer/pages.js";
import type { Finding, Hit } from "../../viewer/questions.js";
import * as questions from "../../viewer/questions.js";
import * as reader from "../../viewer/reader.js";
import { findings, finishKit, openFile, state } from "../engine/builds.ts";
import { tab } from "../navigation.ts";

/** These are about the whole text, or about something that has a mark already. */
const UNMARKED = new Set(["kind", "language", "game", "icon", "map"]);

/** It stays the same from one build to the next. */
export const keyOf = ({ file, line, kind, title, begins, from, to }: Finding) =>
  JSON.stringify([file, line, kind, title ?? begins, from, to]);

/** The key of the finding whose details are open. */
export const chosenKey = signal("");
const all = computed(() => [...findings.value.found, ...findings.value.nearMisses]);
/** Where each of `all` is in the open file. */
let hits: (Hit | null)[] = [];

function draw(marks: Mark[]) {
  const byPage = Map.groupBy(marks, ({ hit }) => hit.page);
  for (const [index, page] of pages.entries()) page.showMarks(byPage.get(index) ?? []);
}

function drawFindings() {
  const isPlayersFile = openFile.peek().startsWith("players/");
  const markOf = (finding: Finding, id: number): Mark[] => {
    const [hit, isNear] = [hits[id], id >= findings.peek().found.length];
    const isHere = !isPlayersFile || (finding.audience === "players" && !isNear);
    if (!hit || !isHere || UNMARKED.has(finding.kind)) return [];
    const chosen = keyOf(finding) === chosenKey.peek() ? " chosen" : "";
    return [{ hit, id, style: (isNear ? "near" : finding.audience) + chosen }];
  };
  draw(all.peek().flatMap(markOf));
}

let requestCount = 0;

async function refresh() {
  const count = ++requestCount;
  if (tab.peek() !== "review") return draw([]);
  const found = await questions.marks(openFile.peek());
  if (count !== requestCount) return;
  // A build may have come between the list and its marks, and then brings a new list.
  hits = found?.length === all.peek().length ? found : [];
  drawFindings();
}

export function followMarks() {
  findings.subscribe(refresh);
  tab.subscribe(refresh);
  reader.viewer.addEventListener("shown", refresh);
}

export function chooseMark(id: number) {
  const finding = all.peek()[id];
  if (finding) chosenKey.value = keyOf(finding);
  drawFindings();
}

/** The open file first, unless the players have it in one of theirs. */
function filesToTry(finding?: Finding): string[] {
  const paths = state.peek().kit?.documents.map(({ path }) => path) ?? [];
  const isTheirs = finding?.audience === "players" && findings.peek().found.includes(finding);
  const own = paths.filter((path) => path.startsWith(isTheirs ? "players/" : "gm/"));
  const open = own.filter((path) => path === openFile.peek());
  return [...new Set([...open, ...own, ...paths.slice(0, 1)])];
}

export async function showFinding(finding: Finding) {
  const key = keyOf(finding);
  chosenKey.value = key;
  await finishKit();
  const id = all.peek().findIndex((other) => keyOf(other) === key);
  for (const file of filesToTry(all.peek()[id])) {
    if (!(await questions.marks(file))?.[id]) continue;
    if (chosenKey.peek() !== key) return;
    await reader.open(file);
    break;
  }
  await refresh();
  reveal(column.querySelector(".mark.chosen"));
}

/** Resolves to whether the line was found. Without `mayOpen`, only the open file is searched. */
export async function showLine(source: string, line: number, mayOpen: boolean): Promise<boolean> {
  for (const file of mayOpen ? [openFile.peek(), ...filesToTry()] : [openFile.peek()]) {
    const hit = await questions.locate(file, source, line);
    if (!hit) continue;
    await reader.open(file);
    requestCount += 1;
    draw([{ hit, id: -1, style: "chosen line" }]);
    reveal(column.querySelector(".mark.chosen"));
    return true;
  }
  draw([]);
  return false;
}
