// The open adventure's settings file, which every choice on the site is written to.

import { computed } from "@preact/signals";
import { decode, encode, isNote, isYaml, settingsPath } from "../files/paths.ts";
import { type Change, keysIn, withChange } from "../files/settings.ts";
import { Refusal } from "../parts/notices.tsx";
import {
  changeFiles,
  changeWithUndo,
  type FileChange,
  files,
  sourcePath,
} from "./open-adventure.ts";

export const settingsFile = computed(() => settingsPath(sourcePath.value, files.value));
const settingsBytes = computed(() => files.value.get(settingsFile.value));
export const settingsText = computed(() => decode(settingsBytes.value) ?? "");

const sourceKeys = computed(() => {
  const path = sourcePath.value;
  const text = (isYaml(path) || isNote(path) ? decode(files.value.get(path)) : "") ?? "";
  return keysIn(isYaml(path) ? text : (/^---\r?\n(.*?)^---/ms.exec(text)?.[1] ?? ""));
});
const ownKeys = computed(() => keysIn(settingsText.value));

/** The value that holds for a key, from the settings file or else from the source. */
export const setting = (...path: string[]) => ownKeys.value(...path) ?? sourceKeys.value(...path);

/** With `done`, a notice says so and can undo it. `others` are files that come with the change. */
export function editSettings(
  edit: (text: string) => string,
  done?: string,
  others: FileChange[] = [],
) {
  if (settingsBytes.peek() && decode(settingsBytes.peek()) === undefined)
    throw new Refusal("The settings file is not saved as UTF-8, so it cannot be changed here.");
  const changes: FileChange[] = [
    ...others,
    [settingsFile.peek(), encode(edit(settingsText.peek()))],
  ];
  if (done) changeWithUndo(done, changes);
  else changeFiles(changes);
}

export function changeSettings(change: Change, done?: string, others?: FileChange[]) {
  editSettings((text) => withChange(text, change), done, others);
}
