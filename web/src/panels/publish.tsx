// The files for a store page, a virtual tabletop and a print shop.

import { useSignal } from "@preact/signals";
import { publish } from "../files/downloads.ts";
import { type Chosen, readChosen } from "../files/incoming.ts";
import { FileButton } from "../parts/file-button.tsx";
import { home } from "../storage/open-adventure.ts";
import { changeSettings, setting } from "../storage/settings-file.ts";
import { sentence } from "./problems.tsx";

const FIELDS = {
  title: "Title, if not your first heading",
  author: "Author",
  license: "Licence, such as “CC BY 4.0” or “All rights reserved”",
  pitch: "Pitch for the back cover, with no spoilers",
};

async function addProfile(chosen: Chosen[]) {
  const [[name, bytes]] = (await readChosen(chosen)).files;
  const path = home.peek() + name;
  changeSettings({ print: { icc: name } }, "The colour profile is added.", [[path, bytes]]);
}

function DriveThru() {
  return (
    <>
      <p class="hint">
        From their help pages you need the colour profile CGATS21_CRPC1, and the spine’s width from
        the cover template. Publish once without the width to learn your page count.
      </p>
      <div class="actions">
        <FileButton
          label="Add the colour profile"
          takes="one"
          accept=".icc,.icm"
          onChoose={addProfile}
        />
        <small>{String(setting("print", "icc") ?? "")}</small>
      </div>
      <label class="field">
        Width of the spine, such as “0.2in”
        <input
          value={String(setting("print", "spine") ?? "")}
          onChange={(event) =>
            changeSettings({ print: { spine: event.currentTarget.value || null } })
          }
        />
      </label>
    </>
  );
}

export function Publish() {
  const printer = useSignal("");
  const result = useSignal<Awaited<ReturnType<typeof publish>>>(undefined);
  const faults = result.value?.messages.filter(({ severity }) => severity !== "note") ?? [];
  return (
    <details class="group-of-findings publish">
      <summary>Publish or sell it</summary>
      <p class="hint">
        You get a PDF for screens, pictures for a virtual tabletop, a cover and text for a store
        page, and files for a print shop. Order a proof before you sell a printed book.
      </p>
      {Object.entries(FIELDS).map(([key, label]) => (
        <label class="field" key={key}>
          {label}
          <input
            defaultValue={[setting(key) ?? []].flat().join(", ")}
            onChange={(event) =>
              changeSettings({ [key]: event.currentTarget.value.trim() || null })
            }
          />
        </label>
      ))}
      <label class="field">
        Print shop
        <select onChange={(event) => (printer.value = event.currentTarget.value)}>
          <option value="">Any, or none</option>
          <option value="lulu">Lulu</option>
          <option value="drivethru">DriveThruRPG</option>
        </select>
      </label>
      {printer.value === "drivethru" && <DriveThru />}
      <button
        type="button"
        onClick={async () => (result.value = await publish(printer.value || undefined))}
      >
        Get the publisher’s files
      </button>
      <div role="status">
        {result.value && (
          <p>{result.value.isMade ? "The files are downloaded." : "Nothing was published."}</p>
        )}
        {faults.map(({ severity, message, help }) => (
          <p class={`finding ${severity}`} key={message}>
            <strong>{sentence(message)}</strong> {sentence(help)}
          </p>
        ))}
        {result.value?.preflight && <pre>{result.value.preflight}</pre>}
      </div>
    </details>
  );
}
