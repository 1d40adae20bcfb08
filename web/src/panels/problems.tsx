// Errors, warnings and notes, each with its cure as a button where it has one.

import { placeName, worstFirst } from "../../viewer/problems.js";
import type { Problem } from "../../viewer/questions.js";
import { editAt, isEditable } from "../editor/target.ts";
import { state } from "../engine/builds.ts";
import { changeIn } from "../files/settings.ts";
import { type Tab, tab } from "../navigation.ts";
import { correct, labelOf } from "./treat.tsx";

/** Problems whose help speaks of the command line, with what to do on this site instead. */
const ON_THIS_SITE: Record<string, { help: string; label: string; tab: Tab }> = {
  "missing-picture": {
    help: "add the picture to this adventure",
    label: "Add pictures",
    tab: "files",
  },
  "missing-glyph": {
    help: "add a font file that has these characters",
    label: "Add a font",
    tab: "files",
  },
  "missing-font": {
    help: "add the font’s files to this adventure",
    label: "Add a font",
    tab: "files",
  },
  "card-continues": {
    help: "shorten it, or choose larger cards",
    label: "Choose cards",
    tab: "look",
  },
};

export const sentence = (clause: string) =>
  clause && `${clause.replace(/^(?!gmpress)./, (first) => first.toUpperCase())}.`;

function ProblemCard({ problem }: { problem: Problem }) {
  const { severity, message, file, line, code, excerpt } = problem;
  const [change, here] = [problem.change && changeIn(problem.change), ON_THIS_SITE[code]];
  const isLinked = code === "missing-picture" && /https?:/.test(excerpt.join(""));
  const help = isLinked
    ? "save the picture, add it here, and write its file’s name in place of the address"
    : (here?.help ?? problem.ownHelp);
  return (
    <li class={`finding ${severity}`}>
      <p>
        <span class="unseen">{severity}: </span>
        <strong>{sentence(message)}</strong>
      </p>
      {excerpt[1] && severity !== "note" && (
        <pre>
          {excerpt[0].slice(-60).trimStart()}
          <mark>{excerpt[1]}</mark>
          {excerpt[2]}
        </pre>
      )}
      <p>{sentence(help)}</p>
      <div class="actions">
        {change && (
          <button type="button" class="primary" onClick={() => correct(change)}>
            {labelOf(change)}
          </button>
        )}
        {here && (
          <button type="button" onClick={() => (tab.value = here.tab)}>
            {here.label}
          </button>
        )}
        {isEditable(file) ? (
          <button type="button" onClick={() => editAt(file, line)}>
            Go to line {line}
          </button>
        ) : (
          <small>{placeName(problem)}</small>
        )}
      </div>
    </li>
  );
}

const List = ({ problems }: { problems: Problem[] }) => (
  <ul>
    {problems.map((problem) => (
      <ProblemCard key={JSON.stringify(problem)} problem={problem} />
    ))}
  </ul>
);

export function Problems() {
  const faults = worstFirst(state.value.problems).filter(({ severity }) => severity !== "note");
  if (faults.length === 0) return null;
  return (
    <details class="group-of-findings" open>
      <summary>
        To look at <span class="count">{faults.length}</span>
      </summary>
      <List problems={faults} />
    </details>
  );
}

export function Notes() {
  const notes = state.value.problems.filter(({ severity }) => severity === "note");
  if (notes.length === 0) return null;
  return (
    <details class="group-of-findings">
      <summary>
        Notes <span class="count">{notes.length}</span>
      </summary>
      <List problems={notes} />
    </details>
  );
}
