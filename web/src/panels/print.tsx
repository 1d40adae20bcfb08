// The kit's files to download, the cards to print again, and the extras.

import type { Kit, KitFile } from "../../viewer/questions.js";
import { nameOf } from "../../viewer/side.js";
import { state } from "../engine/builds.ts";
import { downloadPdf, downloadPlayersFiles, markPrinted } from "../files/downloads.ts";
import { showFile } from "../navigation.ts";
import { changeSettings, setting } from "../storage/settings-file.ts";
import { Publish } from "./publish.tsx";

const EXTRAS = {
  screen: "Inserts for a GM screen",
  trifold: "The adventure on one folded sheet",
  "cut-outs": "All cards and tokens on the fewest sheets",
  "blank-map": "An empty hex map for the players",
};

const isChanged = ({ path }: KitFile) => path.endsWith("-changed.pdf");

function FileRows({ all }: { all: KitFile[] }) {
  const count = ({ length }: unknown[]) => `${length} page${length === 1 ? "" : "s"}`;
  const whose = (path: string) => (path.startsWith("gm/") ? "the GM" : "the players");
  return (
    <ul class="rows">
      {all.map(({ path, pages, isPending }) => (
        <li key={path}>
          <span>
            <button type="button" class="link" onClick={() => showFile(path)}>
              {nameOf(path)}
            </button>{" "}
            <small>{isPending ? "…" : count(pages)}</small>
          </span>
          <button
            type="button"
            aria-label={`Get PDF: ${nameOf(path)}, for ${whose(path)}`}
            onClick={() => downloadPdf(path)}
          >
            Get PDF
          </button>
        </li>
      ))}
    </ul>
  );
}

function Reprint({ kit: { toPrint, toDiscard, documents } }: { kit: Kit }) {
  if (toPrint.length + toDiscard.length === 0) return null;
  return (
    <section class="reprint">
      <h2>Just the changed cards</h2>
      {toPrint.length > 0 && <p>Print again: {toPrint.join(", ")}.</p>}
      {toDiscard.length > 0 && <p>Throw away: {toDiscard.join(", ")}.</p>}
      <FileRows all={documents.filter(isChanged)} />
      <button type="button" onClick={markPrinted}>
        I have printed them
      </button>
    </section>
  );
}

function Extras() {
  const also = [setting("print", "also") ?? []].flat().map(String);
  const isFolded = setting("print", "impose") === "true";
  const toggle = (part: string) => {
    const next = also.includes(part) ? also.filter((other) => other !== part) : [...also, part];
    changeSettings({ print: { also: next } });
  };
  return (
    <fieldset class="ticks">
      <legend>Also make</legend>
      <label>
        <input
          type="checkbox"
          checked={isFolded}
          onChange={() => changeSettings({ print: { impose: !isFolded } })}
        />{" "}
        A small booklet to fold and staple
      </label>
      {Object.entries(EXTRAS).map(([part, label]) => (
        <label key={part}>
          <input type="checkbox" checked={also.includes(part)} onChange={() => toggle(part)} />{" "}
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function Print() {
  const { kit } = state.value;
  if (!kit) return <p class="hint">There is nothing to print until the kit is made.</p>;
  const pdfs = kit.documents.filter((file) => file.path.endsWith(".pdf") && !isChanged(file));
  const theirs = pdfs.filter(({ path }) => path.startsWith("players/"));
  return (
    <>
      <Reprint kit={kit} />
      <p class="hint">
        Open a PDF and print it at 100%, or “Actual size”. The print list says how many of each you
        need.
      </p>
      <section class="side gm">
        <h2>For you</h2>
        <FileRows all={pdfs.filter(({ path }) => path.startsWith("gm/"))} />
      </section>
      {theirs.length > 0 && (
        <section class="side players">
          <h2>For the players</h2>
          <FileRows all={theirs} />
          <button type="button" onClick={downloadPlayersFiles}>
            Get the players’ zip
          </button>
        </section>
      )}
      <Extras />
      <Publish />
    </>
  );
}
