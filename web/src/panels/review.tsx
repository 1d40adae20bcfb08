// What was found, in groups, with what the players get first.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { EVERYTHING, type Finding } from "../../viewer/questions.js";
import { findings, state } from "../engine/builds.ts";
import { type Correction, correctionsIn, without } from "../files/settings.ts";
import { showFile } from "../navigation.ts";
import { chosenKey, keyOf } from "../parts/marks.ts";
import { editSettings, settingsText } from "../storage/settings-file.ts";
import { FindingRow } from "./finding-row.tsx";
import { Notes, Problems } from "./problems.tsx";
import { describe } from "./treat.tsx";

/** The groups of what only the GM sees, with the kinds in each. */
const GROUPS: [string, string[]][] = [
  ["Locations", ["location"]],
  ["Characters", ["character", "pregen"]],
  ["Creatures and hazards", ["creature", "hazard"]],
  ["Cards that you could hand out", ["card", "handout"]],
  ["Text to read aloud", ["read-aloud"]],
  ["Clocks and supplies", ["clock", "supply"]],
  ["Fights", ["fight"]],
  ["On the expedition sheet", ["travel"]],
  ["The map", ["map", "way"]],
  ["Kept from the players", ["gm"]],
  ["The whole text", ["kind", "language", "game"]],
];

const placeKey = ({ file, line, title }: Finding) => JSON.stringify([file, line, title]);

function Rows({ all, isNear = false }: { all: Finding[]; isNear?: boolean }) {
  const withIcon = findings.value.found.filter(({ kind }) => kind === "icon");
  const icons = new Map(withIcon.map((finding) => [placeKey(finding), finding.icon]));
  return (
    <ul>
      {all.map((it) => (
        <FindingRow key={keyOf(it)} finding={it} icon={icons.get(placeKey(it))} isNear={isNear} />
      ))}
    </ul>
  );
}

interface GroupProps {
  title: string;
  all: Finding[];
  isNear?: boolean;
}

function Group({ title, all, isNear }: GroupProps) {
  const isOpen = useSignal(isNear === true);
  const hasChosen = all.some((finding) => keyOf(finding) === chosenKey.value);
  if (hasChosen && !isOpen.peek()) isOpen.value = true;
  if (all.length === 0) return null;
  const toggle = ({ currentTarget: { open } }: { currentTarget: HTMLDetailsElement }) => {
    if (!open && hasChosen) chosenKey.value = "";
    isOpen.value = open;
  };
  return (
    <details class="group-of-findings" open={isOpen.value} onToggle={toggle}>
      <summary>
        {title} <span class="count">{all.length}</span>
      </summary>
      {isOpen.value && <Rows all={all} isNear={isNear} />}
    </details>
  );
}

function ForPlayers({ all }: { all: Finding[] }) {
  const paths = state.value.kit?.documents.map(({ path }) => path) ?? [];
  const theirs = paths.filter((path) => path.startsWith("players/"));
  return (
    <section class="for-players players">
      <h2>What the players get</h2>
      {theirs.length === 0 ? (
        <p>Nothing yet. To make a handout, click its words on a page.</p>
      ) : (
        <>
          <Rows all={all} />
          <button
            type="button"
            onClick={() => showFile(theirs.length > 1 ? EVERYTHING : theirs[0])}
          >
            See everything that they get
          </button>
        </>
      )}
    </section>
  );
}

function Corrections({ all }: { all: Correction[] }) {
  if (all.length === 0) return null;
  return (
    <details class="group-of-findings" open>
      <summary>
        Your corrections <span class="count">{all.length}</span>
      </summary>
      <ul class="rows">
        {all.map((correction) => (
          <li key={JSON.stringify(correction)}>
            <span>{describe(correction)}</span>
            <button
              type="button"
              aria-label={`Take back: ${describe(correction)}`}
              onClick={() =>
                editSettings((text) => without(text, correction), "That is taken back.")
              }
            >
              Take back
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** A correction often removes the very button that made it, and the focus must not be lost. */
function useKeptFocus() {
  const hadFocus = document.activeElement?.closest(".panel");
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      document.getElementById("review-lead")?.focus({ preventScroll: true });
  });
}

export function Review() {
  useKeptFocus();
  const { found, nearMisses } = findings.value;
  const listed = found.filter(({ kind }) => kind !== "icon");
  // The ways on the players' map would crowd out their handouts and cards.
  const isTheirs = ({ audience, kind }: Finding) => audience === "players" && kind !== "way";
  const own = listed.filter((finding) => !isTheirs(finding));
  // A warning that has the same button says more.
  const offered = new Set(
    state.value.problems.flatMap(({ change }): unknown[] => (change ? [change] : [])),
  );
  const isWaiting = !state.value.kit && state.value.progress === "building";
  return (
    <>
      <p class="hint" id="review-lead" tabIndex={-1}>
        {isWaiting && "Reading your notes…"}
        {state.value.kit &&
          "This is what gmpress found in your notes. Click anything, here or on a page, to correct it. Your own text is never changed."}
      </p>
      <Problems />
      {state.value.kit && <ForPlayers all={listed.filter(isTheirs)} />}
      <Group
        title="Did you mean these?"
        all={nearMisses.filter(({ change }) => !offered.has(change))}
        isNear
      />
      {GROUPS.map(([title, kinds]) => (
        <Group key={title} title={title} all={own.filter(({ kind }) => kinds.includes(kind))} />
      ))}
      <Notes />
      <Corrections all={correctionsIn(settingsText.value)} />
    </>
  );
}
