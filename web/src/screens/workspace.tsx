// An open adventure: its pages, and beside them one panel at a time.

import { useSignalEffect } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { activity, failure, state } from "../engine/builds.ts";
import { downloadKit, downloadPrintMe, exportAdventure } from "../files/downloads.ts";
import { beginWithFiles, go, narrow, type Tab, tab } from "../navigation.ts";
import { Edit } from "../panels/edit.tsx";
import { FilesPanel } from "../panels/files.tsx";
import { Look } from "../panels/look.tsx";
import { Print } from "../panels/print.tsx";
import { Review } from "../panels/review.tsx";
import { EngineProgress } from "../parts/engine-status.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { PassageMenu } from "../parts/passage-menu.tsx";
import { Viewer } from "../parts/viewer.tsx";
import { adventure, isSavingStuck, retitle } from "../storage/open-adventure.ts";
import { BuildBanner, StorageBanners, UpdateBanner } from "./banners.tsx";

const PANELS: Record<Tab, { label: string; Panel?: FunctionComponent }> = {
  pages: { label: "Pages" },
  review: { label: "Review", Panel: Review },
  edit: { label: "Edit", Panel: Edit },
  look: { label: "Look", Panel: Look },
  print: { label: "Print", Panel: Print },
  files: { label: "Files", Panel: FilesPanel },
};

narrow.addEventListener("change", () => {
  if (!narrow.matches && tab.peek() === "pages") tab.value = "review";
});

function Status() {
  const { kit, progress } = state.value;
  const isStuck = failure.value || progress === "failed";
  const isDone = activity.value === "idle" && (kit?.isComplete || isStuck);
  const words = isDone ? (isStuck ? "Not built" : "Up to date") : "Setting the pages…";
  return <span class={isDone ? "build-status" : "build-status busy"}>{words}</span>;
}

function OnlyCopy() {
  if (adventure.value?.hasCopy || isSavingStuck.value) return null;
  return (
    <span class="only-copy">
      Saved in this browser only.{" "}
      <button type="button" class="link" onClick={exportAdventure}>
        Save a copy
      </button>
    </span>
  );
}

function Badge({ name }: { name: Tab }) {
  const { problems, kit } = state.value;
  const faults = problems.filter(({ severity }) => severity !== "note");
  const count = name === "review" ? faults.length : name === "print" ? kit?.toPrint.length : 0;
  if (!count) return null;
  return (
    <span class="badge">
      {count}
      <span class="unseen">{name === "review" ? " to look at" : " to print again"}</span>
    </span>
  );
}

function Tabs() {
  return (
    <nav class="tabs" aria-label="Steps">
      {(Object.keys(PANELS) as Tab[]).map((name) => (
        <button
          type="button"
          key={name}
          class={name}
          aria-current={tab.value === name}
          onClick={() => (tab.value = name)}
        >
          {PANELS[name].label} <Badge name={name} />
        </button>
      ))}
    </nav>
  );
}

function Header() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  useSignalEffect(() => {
    const title = state.value.kit?.bookTitle;
    if (title) retitle(title);
    document.title = `${adventure.value?.title} · gmpress`;
  });
  return (
    <header>
      <button
        type="button"
        class="brand"
        aria-label="gmpress: all adventures"
        onClick={() => go(null)}
      >
        <img src="./icon.svg" alt="" width="28" height="28" /> <span>gmpress</span>
      </button>
      <h1 ref={heading} tabIndex={-1}>
        {adventure.value?.title}
      </h1>
      <EngineProgress />
      <Status />
      <OnlyCopy />
      <FileButton label="Open files" class="wide-only" onChoose={beginWithFiles} />
      <button type="button" onClick={downloadKit}>
        Download kit
      </button>
      <button type="button" class="primary" onClick={downloadPrintMe}>
        Get tonight’s PDF
      </button>
    </header>
  );
}

export function Workspace() {
  const { label, Panel } = PANELS[tab.value];
  return (
    <div class="workspace" data-tab={tab.value}>
      <Header />
      <main>
        <div class="banners">
          <UpdateBanner />
          <StorageBanners />
        </div>
        <Tabs />
        {Panel && (
          <section class="panel" aria-label={label} key={label}>
            <Panel />
          </section>
        )}
        <div class="kit">
          <Viewer />
          <PassageMenu />
          <BuildBanner />
        </div>
      </main>
    </div>
  );
}
