// One finding in the list, with the ways to correct it.

import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { placeName } from "../../viewer/problems.js";
import type { Finding, Target } from "../../viewer/questions.js";
import { editAt, isEditable } from "../editor/target.ts";
import { changeIn } from "../files/settings.ts";
import { chosenKey, keyOf, showFinding } from "../parts/marks.ts";
import { changeSettings } from "../storage/settings-file.ts";
import { Icon, IconPicker } from "./icon-picker.tsx";
import { correct, KindChooser, labelOf, treat } from "./treat.tsx";

const WITH_ICON = new Set([
  "location",
  "character",
  "creature",
  "hazard",
  "card",
  "clock",
  "supply",
]);
const WITH_NAME = new Set([...WITH_ICON, "handout", "pregen"]);
const STYLES = ["letter", "typed", "newspaper", "telegram", "ledger", "ticket", "map"];

const languages = new Intl.DisplayNames("en", { type: "language" });

function headingOf({ kind, title, from, to, begins }: Finding): string {
  if (kind === "way") return `${from} to ${to}`;
  if (kind === "kind") return title === "rules" ? "A reference sheet" : "An adventure";
  if (kind === "game") return `Stat blocks for ${title}`;
  if (kind === "language")
    return /^[a-z]{2,3}$/.test(title ?? "")
      ? `In ${languages.of(title ?? "")}`
      : "In an unknown language";
  if (kind === "map") return title ?? "A map that gmpress draws";
  return title ?? (begins ? `“${begins}…”` : "A picture");
}

interface FieldProps {
  label: string;
  value?: string;
  options?: string[];
  onSet: (value: string) => void;
}

function Field({ label, value, options, onSet }: FieldProps) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    onSet(String(new FormData(event.target as HTMLFormElement).get("value")).trim());
  };
  return (
    <form class="inline" onSubmit={submit}>
      {options ? (
        <select name="value" aria-label={label} required>
          <option value="">{label}…</option>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input name="value" aria-label={label} defaultValue={value} required />
      )}
      <button type="submit">{options ? "Set" : label}</button>
    </form>
  );
}

function Corrections({ finding, target }: { finding: Finding; target: Target }) {
  const isPicking = useSignal(false);
  const { kind, title, audience } = finding;
  return (
    <>
      <KindChooser target={target} />
      {audience === "gm" && (kind === "card" || kind === "map") && (
        <button type="button" onClick={() => treat(target, { as: "players" })}>
          Give to the players
        </button>
      )}
      {WITH_ICON.has(kind) && (
        <button type="button" onClick={() => (isPicking.value = true)}>
          Pick an icon
        </button>
      )}
      {(kind === "handout" || kind === "card") && (
        <Field label="Style" options={STYLES} onSet={(style) => treat(target, { style })} />
      )}
      {WITH_NAME.has(kind) && (
        <Field label="Rename" value={title} onSet={(name) => treat(target, { name })} />
      )}
      {isPicking.value && (
        <IconPicker
          title={title ?? target.text}
          onPick={(icon) => treat(target, { icon })}
          onClose={() => (isPicking.value = false)}
        />
      )}
    </>
  );
}

function Details({ finding, isNear }: { finding: Finding; isNear: boolean }) {
  const { why, sure, target, kind, file, line, from, to } = finding;
  const setLanguage = (lang: string) => changeSettings({ lang }, "The language is changed.");
  return (
    <div class="details">
      <p>
        {isNear ? "Not taken" : sure ? "Certain" : "A guess"}, because {why}.{" "}
        <small>{placeName(finding)}</small>
      </p>
      <div class="actions">
        {target && <Corrections finding={finding} target={target} />}
        {kind === "language" && (
          <Field label="Set its code" value={finding.title} onSet={setLanguage} />
        )}
        {kind === "way" && (
          <button type="button" onClick={() => correct({ ways: { secret: [[from, to]] } })}>
            It is secret
          </button>
        )}
        {isEditable(file) && (
          <button type="button" onClick={() => editAt(file, line)}>
            Edit this line
          </button>
        )}
      </div>
    </div>
  );
}

interface Props {
  finding: Finding;
  icon?: string;
  isNear: boolean;
}

export function FindingRow({ finding, icon, isNear }: Props) {
  const [row, key] = [useRef<HTMLLIElement>(null), keyOf(finding)];
  const isChosen = useComputed(() => chosenKey.value === key).value;
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  const toggle = () => {
    if (isChosen) chosenKey.value = "";
    else showFinding(finding);
  };
  const change = finding.change && finding.kind !== "language" ? changeIn(finding.change) : null;
  const [heading, label] = [headingOf(finding), change && labelOf(change, finding.kind)];
  return (
    <li class={isChosen ? "found chosen" : "found"} ref={row}>
      <button type="button" class="summary" aria-expanded={isChosen} onClick={toggle}>
        {icon && <Icon name={icon} />}
        <span>
          <strong>{heading}</strong>{" "}
          {(finding.title || finding.from) && finding.begins && <small>{finding.begins}…</small>}
        </span>
      </button>
      {change && (
        <button
          type="button"
          class="quick"
          aria-label={`${label}: ${heading}`}
          onClick={() => correct(change)}
        >
          {label}
        </button>
      )}
      {isChosen && <Details finding={finding} isNear={isNear} />}
    </li>
  );
}
