// The first screen: what gmpress is for, and the ways to begin.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import foundry from "../../../scenarios/bell-foundry.md?raw";
import road from "../../../scenarios/ice-road.yaml?raw";
import train from "../../../scenarios/night-train.md?raw";
import blank from "../editor/blank.md?raw";
import { encode } from "../files/paths.ts";
import { begin, beginWithFiles, beginWithText } from "../navigation.ts";
import { Dialog } from "../parts/dialog.tsx";
import { EngineProgress } from "../parts/engine-status.tsx";
import { FileButton } from "../parts/file-button.tsx";
import { picture } from "../parts/pictures.ts";
import { isOfflineReady } from "../updates.ts";
import { UpdateBanner } from "./banners.tsx";
import { Shelf } from "./shelf.tsx";

const EXAMPLES = [
  {
    title: "The Cold Foundry",
    about: "A dungeon, from plain notes with no special markup.",
    source: "bell-foundry.md",
    text: foundry,
    cover: "theme-storybook.png",
  },
  {
    title: "The Cello in Berth Nine",
    about: "A mystery on a train, with clues, dice and handouts.",
    source: "night-train.md",
    text: train,
    cover: "night-train.png",
  },
  {
    title: "The Last Night of the Ice Road",
    about: "A race against a clock, with every ending checked.",
    source: "ice-road.yaml",
    text: road,
    cover: "ice-road.png",
  },
];

function PasteDialog({ onClose }: { onClose: () => void }) {
  const text = useSignal("");
  return (
    <Dialog title="Paste your notes" onClose={onClose}>
      <textarea
        aria-label="Your notes"
        rows={14}
        placeholder="Plain text, Markdown or a Homebrewery brew"
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <button
        type="button"
        class="primary"
        disabled={!text.value.trim()}
        onClick={() => beginWithText(text.value)}
      >
        Make my kit
      </button>
    </Dialog>
  );
}

function Ways() {
  const isPasting = useSignal(false);
  return (
    <div class="ways">
      <p class="invitation">Drop your notes here</p>
      <div class="actions">
        <FileButton label="Open files" class="primary" onChoose={beginWithFiles} />
        <FileButton label="Open a folder" takes="folder" onChoose={beginWithFiles} />
        <button type="button" onClick={() => (isPasting.value = true)}>
          Paste text
        </button>
        <button type="button" onClick={() => beginWithText(blank, "edit")}>
          Write a new one
        </button>
      </div>
      <p class="hint">
        Word, Markdown, Obsidian, Homebrewery, a saved web page or a spreadsheet, with any pictures.
        A zip of them works too.
      </p>
      {isPasting.value && <PasteDialog onClose={() => (isPasting.value = false)} />}
    </div>
  );
}

function Examples() {
  const open = ({ source, text }: (typeof EXAMPLES)[number]) =>
    begin({ source, files: new Map([[source, encode(text)]]) }, true);
  return (
    <section>
      <h2>Or try an example</h2>
      <ul class="examples">
        {EXAMPLES.map((example) => (
          <li key={example.source}>
            <button type="button" onClick={() => open(example)}>
              <img src={picture(example.cover)} alt="" width="84" height="119" />
              <span>
                <strong>{example.title}</strong> {example.about}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Start() {
  useEffect(() => {
    document.title = "gmpress: from your notes to the table";
  }, []);
  return (
    <div class="start">
      <header>
        <span class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" /> gmpress
        </span>
        <EngineProgress />
      </header>
      <main>
        <UpdateBanner />
        <div class="hero">
          <div>
            <h1>From your notes to the table</h1>
            <p class="lead">
              gmpress turns the adventure that you have already written into a booklet, cards, maps
              and handouts, ready to print. Your secrets stay out of the players’ files.
            </p>
            <Ways />
            <p class="hint">
              It all happens on this device. Nothing is uploaded, and there is no account.
              {isOfflineReady.value && " It now works here without a connection, too."}
            </p>
          </div>
          <div
            class="shop-window"
            role="img"
            aria-label="A finished kit: a cover, a page of rooms with a map, a handout and a card"
          >
            {["inside", "ice-road", "handout", "card"].map((name) => (
              <img key={name} class={name} src={picture(`${name}.png`)} alt="" />
            ))}
          </div>
        </div>
        <Shelf />
        <Examples />
      </main>
      <footer>
        gmpress is free software. Icons by the artists of game-icons.net, under CC BY 3.0.{" "}
        <a href="./licences.txt">Licences</a>, and{" "}
        <a href="./script-licences.txt">those of its scripts</a>.
      </footer>
    </div>
  );
}
