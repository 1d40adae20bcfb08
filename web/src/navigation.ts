// Which adventure the address names, and the ways to begin one.

import { signal } from "@preact/signals";
import { flushAddress, forgetAddress } from "../viewer/place.js";
import { followAddress, open as openInViewer, showKit } from "../viewer/reader.js";
import { type Chosen, readChosen } from "./files/incoming.ts";
import { encode, safeName, sourceName } from "./files/paths.ts";
import { type Contents, findSource } from "./files/sources.ts";
import { notify, whileBusy } from "./parts/notices.tsx";
import * as open from "./storage/open-adventure.ts";
import { readShelf } from "./storage/shelf.ts";

export type Tab = "pages" | "review" | "edit" | "look" | "print" | "files";

/** As in `workspace.css`, where the pages and the panel then take turns. */
export const narrow = matchMedia("(width < 800px)");
export const tab = signal<Tab>("review");

export const addressOf = (id: string) => `?adventure=${id}`;
const idInAddress = () => new URLSearchParams(location.search).get("adventure");

const mayLeave = () =>
  !open.hasUnsavedWork() ||
  open.saving.peek() === "saving" ||
  confirm("Your last changes could not be saved, and will be lost. Leave anyway?");

function leave(address?: string) {
  flushAddress();
  if (address) history.pushState(null, "", address);
  open.closeAdventure();
  showKit(null);
  forgetAddress();
  followAddress();
  tab.value = narrow.matches ? "pages" : "review";
}

async function showAdventure(id: string | null) {
  if (id && !(await open.openAdventure(id))) {
    history.replaceState(null, "", location.pathname);
    notify("That adventure is not kept in this browser. Open its files, or its exported zip.");
  }
  await readShelf();
}

/** `null` goes to the first screen. */
export async function go(id: string | null) {
  if (!mayLeave()) return;
  leave(id ? addressOf(id) : location.pathname);
  await showAdventure(id);
}

export async function begin(contents: Contents, hasCopy: boolean, first?: Tab) {
  if (!mayLeave()) return;
  const id = crypto.randomUUID();
  leave(addressOf(id));
  if (first) tab.value = first;
  await open.createAdventure(id, contents, sourceName(contents.source, contents.files), hasCopy);
}

export const beginWithFiles = (chosen: Chosen[]) =>
  whileBusy("Reading your files…", async () => {
    if (chosen.length === 0) return;
    const { files, name } = await readChosen(chosen);
    await begin(findSource(files, name), true);
  });

export function beginWithText(text: string, first?: Tab) {
  const isYaml = /^(format|title):/.test(text) && /^(locations|cards|sections|state):$/m.test(text);
  const title = /^# +(.+)/m.exec(text)?.[1] ?? "My notes";
  const source = `${safeName(title)}.${isYaml ? "yaml" : "md"}`;
  return begin({ source, files: new Map([[source, encode(text)]]) }, false, first);
}

export async function startNavigating() {
  addEventListener("popstate", () => {
    const own = open.adventure.peek()?.id ?? null;
    if (idInAddress() === own) return;
    if (own && !mayLeave()) return history.pushState(null, "", addressOf(own));
    leave();
    showAdventure(idInAddress());
  });
  addEventListener("beforeunload", (event) => {
    if (open.hasUnsavedWork()) event.preventDefault();
  });
  tab.value = narrow.matches ? "pages" : "review";
  await showAdventure(idInAddress());
}

/** On a phone the pages have a tab of their own. */
export function showPages() {
  if (narrow.matches) tab.value = "pages";
}

export function showFile(path: string) {
  showPages();
  return openInViewer(path);
}
