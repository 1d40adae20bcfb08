// Keeps the kit up to date with the open adventure: first the file that is being read, and the
// others once the edits pause.

import { batch, effect, signal } from "@preact/signals";
import type { Remote } from "comlink";
import warmUpText from "../../../scenarios/bell-foundry.md?raw";
import type { Finding, State } from "../../viewer/questions.js";
import * as questions from "../../viewer/questions.js";
import { showKit } from "../../viewer/reader.js";
import { type Bytes, cardRecordPath, encode, type Files } from "../files/paths.ts";
import { adventure, files } from "../storage/open-adventure.ts";
import { EngineStopped, stopEngine, withEngine } from "./client.ts";
import type { Calls } from "./worker.ts";

/** How long the edits must pause before the other files are made. */
const PAUSE_MS = 600;
/** A build that has taken this long is slow: it can be stopped, and an edit does not wait for it. */
const SLOW_MS = 15_000;
/** WebAssembly's memory ends at 4 GiB and never shrinks, so past this the worker is replaced. */
const MOST_MEMORY = 2 ** 31;

const NO_KIT: State = { progress: "building", problems: [], kit: null };
const NO_FINDINGS = { found: [] as Finding[], nearMisses: [] as Finding[] };

export const state = signal(NO_KIT);
export const findings = signal(NO_FINDINGS);
export const activity = signal<"idle" | "building" | "slow">("idle");
export const failure = signal<EngineStopped["reason"] | null>(null);
/** The file of the kit that is being read. */
export const openFile = signal("");

/** What one worker has been given, and for which adventure. */
let sent: { calls?: Remote<Calls>; id?: string; files: Files } = { files: new Map() };
let memory = 0;
let needs: "nothing" | "first" | "all" = "nothing";
let running: Promise<void> | undefined;
let pauseTimer = 0;

function sendFiles(calls: Remote<Calls>, id: string, source: string, now: Files) {
  if (sent.calls !== calls || sent.id !== id) {
    calls.reset();
    sent = { files: new Map() };
  }
  const changes = new Map<string, Bytes | null>();
  for (const path of sent.files.keys()) if (!now.has(path)) changes.set(path, null);
  for (const [path, bytes] of now) if (sent.files.get(path) !== bytes) changes.set(path, bytes);
  sent = { calls, id, files: now };
  return calls.setFiles(changes, source, cardRecordPath(source, now));
}

async function buildOnce(isWhole: boolean) {
  const { id, source } = adventure.peek() ?? {};
  if (id === undefined || source === undefined) return;
  if (memory > MOST_MEMORY) stopEngine();
  memory = 0;
  const built = await withEngine(async (calls) => {
    const timer = setTimeout(() => (activity.value = "slow"), SLOW_MS);
    // The worker takes calls in order, so the second need not wait for the first one's answer.
    const sending = sendFiles(calls, id, source, files.peek());
    const updating = calls.update(isWhole ? undefined : openFile.peek());
    const [, updated] = await Promise.all([sending, updating]).finally(() => clearTimeout(timer));
    return updated;
  });
  memory = built.memory;
  if (adventure.peek()?.id !== id) return;
  batch(() => {
    state.value = JSON.parse(built.state);
    activity.value = "building";
    failure.value = null;
  });
  await showKit(state.peek().kit);
  performance.clearMarks("built");
  performance.mark("built", { detail: { memory } });
}

async function buildWhileNeeded() {
  activity.value = "building";
  while (needs !== "nothing") {
    const isWhole = needs === "all";
    needs = "nothing";
    try {
      await buildOnce(isWhole);
      if (needs === "nothing") findings.value = (await questions.findings()) ?? findings.peek();
    } catch (error) {
      if (!(error instanceof EngineStopped)) reportError(error);
      // Only an edit or the user tries again, since the same input would end the same way.
      else if (needs === "nothing") failure.value = error.reason;
    }
  }
  running = undefined;
  activity.value = "idle";
  const { kit, progress } = state.peek();
  if (progress === "built" && !kit?.isComplete && !failure.peek())
    pauseTimer = setTimeout(() => build("all"), PAUSE_MS);
}

export function build(what: "first" | "all"): Promise<void> {
  clearTimeout(pauseTimer);
  if (needs !== "all") needs = what;
  running ??= buildWhileNeeded();
  return running;
}

/** Resolves to whether the whole kit is now built from the files as they are. */
export async function finishKit(): Promise<boolean> {
  await running;
  if (failure.peek() || !state.peek().kit?.isComplete) await build("all");
  return !failure.peek() && state.peek().progress === "built";
}

/** The first build compiles patterns and loads fonts, so it is done while the user looks round. */
async function warmUp(calls: Remote<Calls>) {
  if (adventure.peek()) return;
  await sendFiles(calls, "", "example.md", new Map([["example.md", encode(warmUpText)]]));
  if (!adventure.peek()) await calls.update("");
}

export function startBuilding(): Promise<void> {
  questions.connect((question) =>
    withEngine((calls) => calls.answer(question)).catch(() => undefined),
  );
  let last: { id?: string; source?: string; files?: Files } = {};
  effect(() => {
    const now = { id: adventure.value?.id, source: adventure.value?.source, files: files.value };
    const before = last;
    last = now;
    if (now.id !== before.id) {
      state.value = NO_KIT;
      findings.value = NO_FINDINGS;
      failure.value = null;
    } else if (now.source === before.source && now.files === before.files) return;
    if (activity.peek() === "slow") stopEngine();
    if (now.id) queueMicrotask(() => build("first"));
  });
  return withEngine(warmUp).catch(() => undefined);
}
