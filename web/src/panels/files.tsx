// The adventure's own files: adding, replacing and removing them, and keeping a copy.

import { state } from "../engine/builds.ts";
import { downloadOwnFile, exportAdventure } from "../files/downloads.ts";
import { type Chosen, readChosen } from "../files/incoming.ts";
import {
  type Bytes,
  fileName,
  isCardRecord,
  isFont,
  isHidden,
  isSettings,
} from "../files/paths.ts";
import { possibleSources } from "../files/sources.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Refusal, whileBusy } from "../parts/notices.tsx";
import {
  adventure,
  changeFiles,
  changeWithUndo,
  type FileChange,
  files,
  home,
  sourcePath,
} from "../storage/open-adventure.ts";
import { changeSettings, setting } from "../storage/settings-file.ts";

const FONT_FOLDER = "fonts";
/** A vault may have thousands. */
const MOST_LISTED = 300;

/** A browser does not say which folder a chosen file is from, so it goes where it is wanted. */
function placeFor(path: string): string {
  const namesakes = [...files.peek().keys()].filter((own) => `/${own}`.endsWith(`/${path}`));
  if (namesakes.length === 1) return namesakes[0];
  if (isFont(path)) return `${home.peek()}${FONT_FOLDER}/${fileName(path)}`;
  const missing = state.peek().problems.filter(({ code }) => code === "missing-picture");
  const mentions = missing.flatMap(({ excerpt }) => excerpt.join("").split(/[()[\]<>"|]|: /));
  const named = mentions.find((own) => own.endsWith(`/${path}`) && !/\.\.|:/.test(own));
  return home.peek() + (named ?? path).replace(/^\.?\//, "");
}

export const addFiles = (chosen: Chosen[]) =>
  whileBusy("Reading your files…", async () => {
    const read = [...(await readChosen(chosen)).files];
    const added = read.map(([path, bytes]): FileChange => [placeFor(path), bytes]);
    const verb = added.every(([path]) => files.peek().has(path)) ? "replaced" : "added";
    const done =
      added.length === 1 ? `“${added[0][0]}” is ${verb}.` : `${added.length} files are ${verb}.`;
    const folders = [setting("print", "font_path") ?? []].flat();
    if (read.some(([path]) => isFont(path)) && !folders.includes(FONT_FOLDER))
      changeSettings({ print: { font_path: [...folders, FONT_FOLDER] } }, done, added);
    else changeWithUndo(done, added);
  });

/** The newer copy takes the old one's name, so that its settings and card record still hold. */
export const replaceFile = (path: string, chosen: Chosen[]) =>
  whileBusy("Reading your file…", async () => {
    const ending = (name: string) => name.slice(name.lastIndexOf(".")).toLowerCase();
    if (ending(chosen[0].path) !== ending(path))
      throw new Refusal(
        `Choose another ${ending(path)} file to take the place of “${fileName(path)}”.`,
      );
    const [bytes] = (await readChosen(chosen)).files.values();
    changeWithUndo(`“${fileName(path)}” is replaced. Your corrections are kept.`, [[path, bytes]]);
  });

export const AddFonts = () => (
  <FileButton label="Add font files" accept=".ttf,.otf,.ttc,.otc" onChoose={addFiles} />
);

function purposeOf(path: string, bytes: Bytes): string {
  if (isSettings(path)) return "Your choices and corrections";
  if (isCardRecord(path)) return "Which cards you have printed";
  return `${Math.ceil(bytes.length / 1000).toLocaleString("en")} kB`;
}

function FileRow({ path, bytes }: { path: string; bytes: Bytes }) {
  return (
    <li>
      <span>
        <button
          type="button"
          class="link"
          aria-label={`Download ${path}`}
          onClick={() => downloadOwnFile(path, bytes)}
        >
          {path}
        </button>
        <small>{purposeOf(path, bytes)}</small>
      </span>
      <FileButton
        label="Replace"
        name={`Replace ${path}`}
        takes="one"
        onChoose={(chosen) => replaceFile(path, chosen)}
      />
      {path !== sourcePath.value && (
        <button
          type="button"
          aria-label={`Remove ${path}`}
          onClick={() => changeWithUndo(`“${path}” is removed.`, [[path, null]])}
        >
          Remove
        </button>
      )}
    </li>
  );
}

export function FilesPanel() {
  const sources = [...new Set([sourcePath.value, ...possibleSources(files.value)])];
  const listed = [...files.value].filter(([path]) => !isHidden(path));
  listed.sort(
    ([one], [other]) =>
      Number(other === sourcePath.value) - Number(one === sourcePath.value) ||
      one.localeCompare(other),
  );
  return (
    <>
      <section>
        <h2>Keep a copy</h2>
        <p>
          {adventure.value?.hasCopy
            ? "You have a copy of all this outside the browser."
            : "This browser holds the only copy of your changes."}{" "}
          A browser can erase what it stores: when you clear its data, or in Safari after a week
          without a visit.
        </p>
        <button type="button" class="primary" onClick={exportAdventure}>
          Export this adventure
        </button>
        <p class="hint">
          You get a zip with your notes, pictures, corrections and card record. Open it here on any
          device to go on.
        </p>
      </section>
      <section>
        <h2>Your files</h2>
        {sources.length > 1 && (
          <label class="field">
            Make the kit from
            <select
              value={sourcePath.value}
              onChange={(event) => changeFiles([], event.currentTarget.value)}
            >
              {sources.map((path) => (
                <option key={path} value={path}>
                  {files.value.has(path) ? path : `All the notes in “${path}”, as one book`}
                </option>
              ))}
            </select>
          </label>
        )}
        <div class="actions">
          <FileButton label="Add pictures or notes" onChoose={addFiles} />
          <AddFonts />
        </div>
        <ul class="rows">
          {listed.slice(0, MOST_LISTED).map(([path, bytes]) => (
            <FileRow key={path} path={path} bytes={bytes} />
          ))}
        </ul>
        {listed.length > MOST_LISTED && (
          <p class="hint">And {listed.length - MOST_LISTED} more, which an export has too.</p>
        )}
      </section>
    </>
  );
}
