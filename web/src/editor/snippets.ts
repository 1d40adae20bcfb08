// Ready-made parts of an adventure, and where each belongs. `#{…}` is a field that Tab goes to.

export interface Insertion {
  at: number;
  template: string;
}

interface Heading {
  marks: string;
  title: string;
  start: number;
  /** Where its section ends. */
  end: number;
}

export interface Outline {
  headings: Heading[];
  length: number;
  /** The heading of the location that the cursor is in. */
  location?: Heading;
}

export interface Snippet {
  label: string;
  inMarkdown: (outline: Outline) => Insertion;
  /** The top-level list that it joins in YAML, and the item. */
  key: string;
  yaml: string;
}

/** `locations` are the offsets of the lines at which locations were found. */
export function outlineOf(text: string, cursor: number, locations: number[]): Outline {
  // A comment in front matter looks like a heading.
  const body = /^---\n.*?^---$/ms.exec(text);
  const first = body?.index === 0 ? body[0].length : 0;
  const found = [...text.matchAll(/^(#+) +(.*)/gm)].filter(({ index }) => index >= first);
  const endBefore = (at?: number) => text.slice(0, at).trimEnd().length;
  const headings = found.map(({ 1: marks, 2: title, index: start }, nth) => {
    const next = found.slice(nth + 1).find(([, other]) => other.length <= marks.length);
    return { marks, title, start, end: endBefore(next?.index) };
  });
  const holdsCursor = ({ start, end }: Heading) => start <= cursor && cursor <= end + 1;
  const location = headings.findLast((it) => locations.includes(it.start) && holdsCursor(it));
  return { headings, length: endBefore(), location };
}

const atEnd = ({ length }: Outline, section: string) => ({
  at: length,
  template: `\n\n## ${section}`,
});

/** After the last heading that `numbered` matches, with the next number. */
function inSeries({ headings }: Outline, numbered: RegExp, section: (number: number) => string) {
  const series = headings.filter(({ title }) => numbered.test(title));
  const next = Math.max(...series.map(({ title }) => Number(numbered.exec(title)?.[1]))) + 1;
  const last = series.at(-1);
  return last && { at: last.end, template: `\n\n${last.marks} ${section(next)}` };
}

const titled = ({ headings }: Outline, title: RegExp) =>
  headings.find((it) => title.test(it.title));
const inside = ({ end, marks }: Heading, section: string) => ({
  at: end,
  template: `\n\n${marks}# ${section}`,
});

const ROOM =
  "#{New room}\n\n**Read aloud:** #{What the players see.}\n\n**GM:** #{What only you know.}";
const CREATURE = "#{New creature}\n\nAC 12, HP 7, Attack bite 1d6\n\n#{What it wants.}";
const HANDOUT = "#{New handout}\n\n> #{Come at moonrise.}";
const CLOCK = "- #{1:Time left}: #{2:6} (clock, minimum 0, maximum #{2:6})";
const CHOICE =
  "#{New choice}\n\n**Ask:** #{What you ask the players.}\n**Result:** #{What happens.}";

export const SNIPPETS: Snippet[] = [
  {
    label: "Room",
    inMarkdown: (outline) =>
      inSeries(outline, /^(\d+)\. /, (number) => `${number}. ${ROOM}`) ??
      atEnd(outline, `Location: ${ROOM}`),
    key: "locations",
    yaml: "- name: #{New room}\n  read_aloud: #{What the players see.}\n  gm: #{What only you know.}",
  },
  {
    label: "Creature",
    inMarkdown(outline) {
      const parent = outline.location ?? titled(outline, /^(Creatures|Monsters)$/i);
      return parent ? inside(parent, CREATURE) : atEnd(outline, `Creatures\n\n### ${CREATURE}`);
    },
    key: "creatures",
    yaml: "- name: #{New creature}\n  text: AC 12, HP 7, Attack bite 1d6",
  },
  {
    label: "Handout",
    inMarkdown: (outline) =>
      inSeries(outline, /^Handout (\d+)/i, (number) => `Handout ${number}: ${HANDOUT}`) ??
      atEnd(outline, `Handout 1: ${HANDOUT}`),
    key: "cards",
    yaml: "- title: #{New handout}\n  full_page: true\n  text: #{Come at moonrise.}",
  },
  {
    label: "Clock",
    inMarkdown(outline) {
      const sheet = titled(outline, /^State sheet$/i);
      return sheet
        ? { at: sheet.end, template: `\n${CLOCK}` }
        : atEnd(outline, `State sheet\n\n${CLOCK}`);
    },
    key: "state",
    yaml: "- { label: #{1:Time left}, kind: clock, start: #{2:6}, min: 0, max: #{2:6} }",
  },
  {
    label: "Choice",
    inMarkdown: (outline) =>
      outline.location
        ? inside(outline.location, `Choice: ${CHOICE}`)
        : atEnd(outline, `At any place: ${CHOICE}`),
    key: "anywhere",
    yaml: "- title: #{New choice}\n  ask: #{What you ask the players.}\n  result: #{What happens.}",
  },
];

/** It goes at the end of its list, which is begun if there is none. */
export function inYaml({ key, yaml }: Snippet, text: string): Insertion {
  const list = new RegExp(`^${key}: *\\n((?:[ #-].*\\n?|\\n)*)`, "m").exec(text);
  const indent = /^( *)-/m.exec(list?.[1] ?? "")?.[1] ?? "  ";
  const item = yaml.replace(/^/gm, indent);
  if (!list) return { at: text.trimEnd().length, template: `\n${key}:\n${item}` };
  return { at: list.index + list[0].trimEnd().length, template: `\n${item}` };
}
