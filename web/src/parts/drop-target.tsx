// The whole window takes dropped files.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Chosen, fromDrop } from "../files/incoming.ts";
import { cleanPath, fileName, isDocument } from "../files/paths.ts";
import { beginWithFiles } from "../navigation.ts";
import { addFiles } from "../panels/files.tsx";
import { adventure, files } from "../storage/open-adventure.ts";

/** Pictures, fonts and newer copies join the open adventure. Any other text begins a new one. */
function isForOpenAdventure(chosen: Chosen[]): boolean {
  const known = new Set([...files.peek().keys()].map(fileName));
  const isNewText = ({ path, file }: Chosen) =>
    /\.zip$/i.test(path) || (isDocument(cleanPath(path)) && !known.has(file.name));
  return adventure.peek() !== null && !chosen.some(isNewText);
}

async function take(dropped: DataTransfer) {
  const chosen = await fromDrop(dropped);
  await (isForOpenAdventure(chosen) ? addFiles(chosen) : beginWithFiles(chosen));
}

export function DropTarget() {
  const isOver = useSignal(false);
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // The editor would otherwise paste the file's bytes as text.
      event.preventDefault();
      event.stopPropagation();
      isOver.value = event.type === "dragover" || (isOver.value && event.relatedTarget !== null);
      if (event.type === "drop") take(event.dataTransfer);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { capture: true });
  }, []);
  return (
    <div class="drop-target" hidden={!isOver.value}>
      Drop it anywhere
    </div>
  );
}
