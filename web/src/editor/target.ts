// Which file is being edited, and the line that the editor is to go to.

import { signal } from "@preact/signals";
import { cleanPath, isCardRecord, isHidden, isText } from "../files/paths.ts";
import { tab } from "../navigation.ts";
import { files } from "../storage/open-adventure.ts";

export const editedPath = signal("");
export const wantedLine = signal<number | null>(null);

export function isEditable(file: string): boolean {
  const path = cleanPath(file);
  return isText(path) && files.value.has(path) && !isHidden(path) && !isCardRecord(path);
}

export function editAt(file: string, line: number) {
  editedPath.value = cleanPath(file);
  wantedLine.value = line;
  tab.value = "edit";
}
