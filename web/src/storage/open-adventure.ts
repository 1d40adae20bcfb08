// The adventure that is open in this tab. Every change is saved as it is made.

import { batch, computed, signal } from "@preact/signals";
import { type Bytes, type Files, homeOf } from "../files/paths.ts";
import type { Contents } from "../files/sources.ts";
import { notify } from "../parts/notices.tsx";
import { type Adventure, readAdventure, writeAdventure } from "./database.ts";
import { announceChange, claim, onChangeElsewhere } from "./tabs.ts";

export type FileChange = [path: string, bytes: Bytes | null];

export const adventure = signal<Adventure | null>(null);
export const files = signal<Files>(new Map());
/** Another tab is writing this adventure. */
export const isReadOnly = signal(false);
export const saving = signal<"saved" | "saving" | "full" | "failed">("saved");
export const isSavingStuck = computed(() => saving.value === "full" || saving.value === "failed");
export const sourcePath = computed(() => adventure.value?.source ?? "");
/** The folder from which the source's paths start. */
export const home = computed(() => homeOf(sourcePath.value, files.value));

/** The paths that differ from what is stored. */
const unsaved = new Set<string>();
let release: (() => void) | null = null;
let saveCount = 0;

export async function save() {
  const [own, now, count] = [adventure.peek(), files.peek(), ++saveCount];
  if (!own) return;
  if (saving.peek() === "saved") saving.value = "saving";
  try {
    await writeAdventure(
      own,
      [...unsaved].map((path) => [path, now.get(path) ?? null]),
    );
    announceChange(own.id);
    if (count !== saveCount) return;
    unsaved.clear();
    saving.value = "saved";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (count === saveCount) saving.value = isFull ? "full" : "failed";
  }
}

/** Whether leaving now would lose something. */
export const hasUnsavedWork = () => saving.peek() !== "saved" && !adventure.peek()?.hasCopy;

function update(keys: Partial<Adventure>) {
  const own = adventure.peek();
  if (!own || isReadOnly.peek()) return;
  adventure.value = { ...own, ...keys };
  save();
}

/** Returns whether this tab may change anything. */
export function changeFiles(changes: FileChange[], source = adventure.peek()?.source): boolean {
  if (isReadOnly.peek()) {
    notify("This adventure is open in another tab, so it cannot be changed here.");
    return false;
  }
  const next = new Map(files.peek());
  for (const [path, bytes] of changes) {
    if (bytes) next.set(path, bytes);
    else next.delete(path);
    unsaved.add(path);
  }
  batch(() => {
    files.value = next;
    update({ source, changed: Date.now(), hasCopy: false });
  });
  return true;
}

/** As `changeFiles`, with a notice that can undo it. */
export function changeWithUndo(done: string, changes: FileChange[]) {
  const id = adventure.peek()?.id;
  const before = changes.map(([path]): FileChange => [path, files.peek().get(path) ?? null]);
  const isAsLeft = ([path, bytes]: FileChange) => (files.peek().get(path) ?? null) === bytes;
  const undo = () => {
    if (adventure.peek()?.id === id && changes.every(isAsLeft)) changeFiles(before);
    else notify("That has been changed again since, so it cannot be undone here.");
  };
  if (changeFiles(changes)) notify(done, { label: "Undo", act: undo });
}

export const markExported = () => update({ hasCopy: true });

export function retitle(title: string) {
  if (title !== adventure.peek()?.title) update({ title });
}

function show(own: Adventure | null, contents: Files) {
  saveCount += 1;
  unsaved.clear();
  batch(() => {
    adventure.value = own;
    files.value = contents;
    saving.value = "saved";
  });
}

export function closeAdventure() {
  release?.();
  release = null;
  show(null, new Map());
}

async function becomeWriter(id: string, isTaking: boolean) {
  const onLost = () => {
    if (adventure.peek()?.id === id) isReadOnly.value = true;
  };
  release?.();
  release = await claim(id, isTaking, onLost);
}

/** Resolves to whether it is stored. With `isTaking`, another tab that has it loses it. */
export async function openAdventure(id: string, isTaking = false): Promise<boolean> {
  await becomeWriter(id, isTaking);
  const stored = await readAdventure(id).catch(() => undefined);
  if (!stored) {
    closeAdventure();
    return false;
  }
  batch(() => {
    isReadOnly.value = release === null;
    show(...stored);
  });
  return true;
}

/** It opens even if it cannot be stored. */
export async function createAdventure(
  id: string,
  contents: Contents,
  title: string,
  hasCopy: boolean,
) {
  await becomeWriter(id, true);
  const own = {
    id,
    title,
    source: contents.source,
    changed: Date.now(),
    hasCopy,
    isDeleted: false,
  };
  isReadOnly.value = false;
  show(own, contents.files);
  for (const path of contents.files.keys()) unsaved.add(path);
  // Without this, a browser that is short of room may erase the site's storage.
  navigator.storage?.persist?.();
  await save();
}

onChangeElsewhere(async (id) => {
  // Work that could not be stored stays on show, so that it can still be exported.
  const isFollowing = () => adventure.peek()?.id === id && isReadOnly.peek() && !hasUnsavedWork();
  const stored = isFollowing() && (await readAdventure(id));
  if (stored && isFollowing()) show(...stored);
});
