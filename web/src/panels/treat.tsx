// Corrections as the user sees them: their words, and the choice of what some text is.

import type { Target } from "../../viewer/questions.js";
import type { Change, Correction, Treat } from "../files/settings.ts";
import { changeSettings } from "../storage/settings-file.ts";

/** What a text can be made into, by the value of `as`. */
export const KINDS: Record<string, string> = {
  handout: "a handout",
  card: "a card",
  location: "a location",
  character: "a character",
  creature: "a creature",
  hazard: "a hazard",
  pregen: "a player character",
  "read-aloud": "text to read aloud",
  map: "a map",
  clock: "a clock",
  supply: "a supply",
  prose: "ordinary text",
};

function describeTreat({ text, as, name, icon, style }: Treat): string {
  const audiences: Record<string, string> = {
    gm: "is kept from the players",
    players: "goes to the players",
  };
  const clauses = [
    as && (audiences[as] ?? `is ${KINDS[as] ?? as}`),
    name && `is called “${name}”`,
    icon && (icon === "none" ? "has no icon" : `has the icon “${icon}”`),
    style && `has the style “${style}”`,
  ];
  return `“${text}” ${clauses.filter(Boolean).join(" and ") || "has a place of its own"}.`;
}

export function describe({ path, value }: Correction): string {
  if (path[0] === "treat") return describeTreat(Object(value));
  if (path[0] === "player_labels") return `The players may see “${value}”.`;
  const [from, to] = [value].flat();
  const way = `way between “${from}” and “${to}”`;
  return (
    { add: `There is a ${way}.`, remove: `There is no ${way}.` }[path[1]] ?? `The ${way} is secret.`
  );
}

/** Writes a change to the settings file, and says what was done. */
export function correct(change: Change) {
  const [entry] = (change.treat ?? []) as Treat[];
  changeSettings(change, entry ? describeTreat(entry) : "Your correction is made.");
}

export const treat = (target: Target, keys: Omit<Treat, "text">) =>
  correct({ treat: [{ ...target, ...keys }] });

/** The words for a button that makes a change. `kind` is what its text is taken for now. */
export function labelOf(change: Change, kind?: string): string {
  const [{ as, icon } = {} as Treat] = (change.treat ?? []) as Treat[];
  const labels = change.player_labels as string[] | undefined;
  if (as === "gm") return "Keep from the players";
  if (as === "players") return "Give to the players";
  if (as === "prose")
    return kind && kind in KINDS ? `Not ${KINDS[kind]}` : "Leave it as ordinary text";
  if (as) return `This is ${KINDS[as] ?? as}`;
  if (labels) return `Let players see “${labels.join("”, “")}”`;
  if (icon || change.icon) return "No icon";
  if (change.ways) return "No such way";
  if (change.kind)
    return change.kind === "rules" ? "Make it a reference sheet" : "Make it a booklet";
  if (change.game) return "Use the plain look";
  return kind === "map" ? "No map" : "Mend it";
}

/** Choosing from the list takes a second step, since arrow keys change a list's value. */
export function KindChooser({ target }: { target: Target }) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const as = new FormData(event.target as HTMLFormElement).get("as");
    treat(target, { as: String(as) });
  };
  return (
    <form class="inline" onSubmit={submit}>
      <select name="as" aria-label="What it is" required>
        <option value="">This is…</option>
        {Object.entries(KINDS).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
      <button type="submit">Set</button>
    </form>
  );
}
