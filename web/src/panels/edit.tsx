// Editing a text file, and what can be done instead with a file that is no text.

import { computed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Editor } from "../editor/editor.ts";
import { SNIPPETS } from "../editor/snippets.ts";
import { editedPath, isEditable, wantedLine } from "../editor/target.ts";
import { activity, findings, finishKit, state } from "../engine/builds.ts";
import { withEngine } from "../engine/client.ts";
import * as paths from "../files/paths.ts";
import { begin, showPages } from "../navigation.ts";
import { FileButton } from "../parts/file-button.tsx";
import { showLine } from "../parts/marks.ts";
import { notify, Refusal, whileBusy } from "../parts/notices.tsx";
import {
  adventure,
  changeFiles,
  files,
  isReadOnly,
  sourcePath,
} from "../storage/open-adventure.ts";
import { settingsFile } from "../storage/settings-file.ts";
import { replaceFile } from "./files.tsx";
import { sentence } from "./problems.tsx";

const FOLLOW_MS = 300;

const choices = computed(() => {
  const source = sourcePath.value;
  const texts = [...files.value.keys()].filter(
    (path) => isEditable(path) && !paths.isSettings(path),
  );
  const first = files.value.has(source) ? [source] : [];
  return [...new Set([...first, ...texts.sort(), settingsFile.value])];
});
const path = computed(() =>
  choices.value.includes(editedPath.value) ? editedPath.value : choices.value[0],
);
const bytes = computed(() => files.value.get(path.value) ?? paths.encode(""));
/** `undefined` if the file cannot be edited as text. */
const text = computed(() => (paths.isText(path.value) ? paths.decode(bytes.value) : undefined));
const canEdit = computed(() => text.value !== undefined);

/** It outlives the panel, so that a look at another tab loses neither the cursor nor Undo. */
let kept: { id?: string; editor: Editor } | undefined;

async function loadEditor(): Promise<Editor> {
  const { Editor } = await import("../editor/editor.ts");
  const id = adventure.peek()?.id;
  if (kept && kept.id === id) return kept.editor;
  kept?.editor.view.destroy();
  const editor = new Editor({
    isReadOnly: () => isReadOnly.peek(),
    onEdit: (path, text) => changeFiles([[path, paths.encode(text)]]),
    onPoint: (path, line) => showLine(path, line, false),
  });
  kept = { id, editor };
  return editor;
}

/** The Markdown begins an adventure of its own, so the original and its corrections stay. */
const turnIntoMarkdown = () =>
  whileBusy("Turning it into Markdown…", async () => {
    const source = sourcePath.peek();
    const [name, folder] = [
      `${paths.fileName(paths.withoutExtension(source))}.md`,
      paths.folderOf(source),
    ];
    await finishKit();
    const made = await withEngine((calls) => calls.markdown(name));
    if (made.files.size === 0)
      throw new Refusal(sentence(made.messages[0]?.message ?? "it cannot be read"));
    // The Markdown already has the settings and corrections in it.
    const others = [...files.peek()].filter(
      ([path]) => path !== source && path !== settingsFile.peek(),
    );
    const own = [...made.files].map(([path, bytes]) => [folder + path, bytes] as const);
    await begin({ source: folder + name, files: new Map([...others, ...own]) }, false, "edit");
    notify("This is a copy in Markdown. The original is still among your adventures.");
  });

function NotText() {
  return (
    <section class="not-text">
      <h2>{paths.fileName(path.value)}</h2>
      <p>
        Go on editing this file in the program that made it. When you have saved it, choose it again
        here, or drop it on this window. Your corrections are kept.
      </p>
      <FileButton
        label="Choose the newer copy"
        class="primary"
        takes="one"
        onChoose={(chosen) => replaceFile(path.value, chosen)}
      />
      {path.value === sourcePath.value && (
        <>
          <p>
            Or write here from now on, beside the pages. gmpress makes a copy in Markdown, which is
            plain text.
          </p>
          <button type="button" onClick={turnIntoMarkdown}>
            Turn it into Markdown
          </button>
        </>
      )}
    </section>
  );
}

function locationLines(): number[] {
  const places = findings.peek().found.filter(({ kind }) => kind === "location");
  return places.filter(({ file }) => paths.cleanPath(file) === path.peek()).map(({ line }) => line);
}

function TextEditor() {
  const [holder, editor] = [useRef<HTMLDivElement>(null), useSignal<Editor | null>(null)];
  useEffect(() => {
    loadEditor().then((loaded) => {
      holder.current?.append(loaded.view.dom);
      editor.value = loaded;
      loaded.view.dispatch({ scrollIntoView: true });
    });
  }, []);
  useSignalEffect(() => {
    if (!editor.value || text.value === undefined) return;
    editor.value.show(path.value, text.value);
    if (wantedLine.value === null) return;
    editor.value.goTo(wantedLine.value);
    wantedLine.value = null;
  });
  useSignalEffect(() => {
    const own = state.value.problems.filter(({ file }) => paths.cleanPath(file) === path.value);
    editor.value?.showProblems(own);
  });
  // Once the edits pause, the pages turn to what was typed.
  useEffect(() => {
    const follow = () => {
      const own = editor.peek();
      if (own?.view.hasFocus && activity.peek() === "idle")
        showLine(path.peek(), own.line(), false);
    };
    let timer = 0;
    const stop = activity.subscribe((now) => {
      clearTimeout(timer);
      if (now === "idle" && editor.peek()) timer = setTimeout(follow, FOLLOW_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  const findOnPage = async () => {
    showPages();
    await finishKit();
    if (!(await showLine(path.value, editor.value?.line() ?? 1, true)))
      notify("That line is not on any page.");
  };
  return (
    <>
      <div class="editor-tools" hidden={paths.isSettings(path.value)}>
        <fieldset disabled={isReadOnly.value}>
          <legend>Add</legend>
          {SNIPPETS.map((part) => (
            <button
              type="button"
              key={part.label}
              onClick={() => editor.value?.insert(part, locationLines())}
            >
              {part.label}
            </button>
          ))}
        </fieldset>
        <button type="button" onClick={findOnPage}>
          Find on the page
        </button>
      </div>
      <div class="editor" ref={holder} />
    </>
  );
}

export function Edit() {
  return (
    <>
      <select
        aria-label="File to edit"
        value={path.value}
        onChange={(event) => (editedPath.value = event.currentTarget.value)}
      >
        {choices.value.map((choice) => (
          <option key={choice} value={choice}>
            {paths.isSettings(choice) ? `Settings (${choice})` : choice}
          </option>
        ))}
      </select>
      {canEdit.value ? <TextEditor /> : <NotText />}
    </>
  );
}
