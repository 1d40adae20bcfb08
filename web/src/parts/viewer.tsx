// The viewer that `watch --serve` has too, joined to the rest of the site.

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../viewer/dom.js";
import type { Origin } from "../../viewer/questions.js";
import * as reader from "../../viewer/reader.js";
import { build, failure, openFile, state } from "../engine/builds.ts";
import { downloadPdf } from "../files/downloads.ts";
import { tab } from "../navigation.ts";
import { adventure } from "../storage/open-adventure.ts";
import { chooseMark, followMarks } from "./marks.ts";

/** The passage that was last clicked, or "unknown" if its line cannot be told. */
export const clicked = signal<Origin | "unknown" | null>(null);

function whyEmpty(): string | undefined {
  const { kit, progress } = state.peek();
  if (kit) return undefined;
  const isStuck = progress === "failed" || failure.peek();
  return isStuck ? "There are no pages yet." : "Your pages will appear here in a moment…";
}

export function startViewer() {
  const pdf = html("button", { type: "button" }, "Get this PDF");
  pdf.addEventListener("click", () => downloadPdf(openFile.peek()));
  reader.bar.append(pdf);
  reader.start({
    keysFrom: reader.viewer,
    placeKey: () => adventure.peek()?.id ?? "",
    whyEmpty,
    onShow(file) {
      const shown = state.peek().kit?.documents.find(({ path }) => path === file);
      const isNew = file !== openFile.peek();
      openFile.value = file;
      pdf.hidden = !shown || !file.endsWith(".pdf");
      clicked.value = null;
      if (isNew && shown?.isPending) build("first");
    },
    onOrigin: (found) => (clicked.value = found ? (found.origin ?? "unknown") : null),
    onMark: chooseMark,
  });
  effect(() => {
    if (failure.value) reader.showKit(state.peek().kit);
  });
  tab.subscribe(() => (clicked.value = null));
  followMarks();
}

export function Viewer() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(reader.viewer), []);
  return <div class="viewer-holder" ref={holder} />;
}
