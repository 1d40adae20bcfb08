// All the stored adventures. One that is deleted stays until the user erases it.

import { signal } from "@preact/signals";
import { notify, Refusal } from "../parts/notices.tsx";
import {
  type Adventure,
  eraseAdventure,
  listAdventures,
  readAdventure,
  writeAdventure,
} from "./database.ts";
import { announceChange, claim, onChangeElsewhere } from "./tabs.ts";

/** The newest first. */
export const shelf = signal<Adventure[]>([]);

export async function readShelf() {
  const all = await listAdventures().catch(() => []);
  shelf.value = all.sort((one, other) => other.changed - one.changed);
}

async function whileClosed(id: string, change: () => Promise<void>) {
  const release = await claim(id, false, () => undefined);
  if (!release) throw new Refusal("That adventure is open in another tab. Close it there first.");
  await change().finally(release);
  announceChange(id);
  await readShelf();
}

export const setDeleted = (id: string, isDeleted: boolean) =>
  whileClosed(id, async () => {
    const [stored] = (await readAdventure(id)) ?? [];
    if (stored) await writeAdventure({ ...stored, isDeleted }, []);
  });

export async function deleteAdventure({ id, title }: Adventure) {
  await setDeleted(id, true);
  notify(`“${title}” is deleted.`, { label: "Undo", act: () => setDeleted(id, false) });
}

export const erase = (id: string) => whileClosed(id, () => eraseAdventure(id));

onChangeElsewhere(readShelf);
