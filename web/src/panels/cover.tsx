// The choice of a front cover, its emblem, and a back cover.

import { useSignal } from "@preact/signals";
import { findings, state } from "../engine/builds.ts";
import { type Chosen, readChosen } from "../files/incoming.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Refusal } from "../parts/notices.tsx";
import { picture } from "../parts/pictures.ts";
import { type FileChange, home } from "../storage/open-adventure.ts";
import { changeSettings, setting } from "../storage/settings-file.ts";
import { Choice } from "./choice.tsx";
import { Paper, Sheet } from "./diagrams.tsx";
import { IconPicker } from "./icon-picker.tsx";

type Side = "cover" | "back_cover";

function fileOf(side: Side): string | undefined {
  const value = setting(side, "file") ?? setting(side);
  return typeof value === "string" && value ? value : undefined;
}

async function setPicture(side: Side, chosen: Chosen[]) {
  const [[name, bytes]] = (await readChosen(chosen)).files;
  // A folder of its own keeps it from replacing a picture of the text that has the same name.
  const file = `covers/${name}`;
  const added: FileChange[] = [[home.peek() + file, bytes]];
  changeSettings(
    { [side]: { file }, print: { cover_page: true } },
    "Your picture is on the cover.",
    added,
  );
}

function removePicture(side: Side) {
  changeSettings({ [side]: null }, "The picture is off the cover.");
  if (fileOf(side))
    throw new Refusal("Your notes name a cover themselves. Remove it there, under Edit.");
}

function OwnPicture({ side, name }: { side: Side; name: string }) {
  const file = fileOf(side);
  const isFinished = String(setting(side, "finished") ?? side === "back_cover") === "true";
  return (
    <div class="actions">
      <FileButton
        label={`${file ? "Change" : "Use"} my own ${name}`}
        takes="one"
        accept="image/*"
        onChoose={(chosen) => setPicture(side, chosen)}
      />
      {file && (
        <>
          <button type="button" onClick={() => removePicture(side)}>
            Remove the {name}
          </button>
          <label>
            <input
              type="checkbox"
              checked={isFinished}
              onChange={() => changeSettings({ [side]: { file, finished: !isFinished } })}
            />{" "}
            My {name} is finished: print nothing over it
          </label>
        </>
      )}
    </div>
  );
}

export function Cover() {
  const isPicking = useSignal(false);
  const theme = setting("print", "theme") ?? "storybook";
  const drawn = <img src={picture(`theme-${theme}.png`)} alt="" width="210" height="297" />;
  const options = [
    { value: "", label: "Automatic", picture: <Sheet rows={["b", "f"]} /> },
    { value: "true", label: "A cover page", picture: drawn },
    { value: "false", label: "No cover page", picture: <Paper width={210} height={297} /> },
  ];
  const emblem = findings.value.found.find(({ change }) => change === "icon: none")?.icon;
  return (
    <>
      <Choice
        legend="Cover"
        options={options}
        value={setting("print", "cover_page") ?? ""}
        onChoose={(value) => changeSettings({ print: { cover_page: value || null } })}
      />
      <div class="actions">
        <button type="button" onClick={() => (isPicking.value = true)}>
          {emblem ? "Pick another emblem" : "Pick an emblem"}
        </button>
      </div>
      <OwnPicture side="cover" name="front cover" />
      <OwnPicture side="back_cover" name="back cover" />
      {isPicking.value && (
        <IconPicker
          title={state.value.kit?.bookTitle ?? ""}
          onPick={(icon) => changeSettings({ icon }, "The emblem is changed.")}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </>
  );
}
