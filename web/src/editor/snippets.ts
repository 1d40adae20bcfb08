// Ready-made parts of an adventure. `${…}` is a field that Tab goes to.

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: that is how CodeMirror writes a field

export interface Snippet {
  label: string;
  /** `${number}` stands for the next free number of what `numbered` matches. */
  markdown: string;
  numbered?: RegExp;
  /** The heading under which it belongs in Markdown, if it needs one. */
  heading?: string;
  /** The top-level list that it joins in YAML, and the item. */
  key: string;
  yaml: string;
}

export const SNIPPETS: Snippet[] = [
  {
    label: "Room",
    markdown: "### ${number}. ${New room}\n\n> ${What the players see.}\n\n${What only you know.}",
    numbered: /^#+ (\d+)\./gm,
    key: "locations",
    yaml: "- name: ${New room}\n  read_aloud: ${What the players see.}\n  gm: ${What only you know.}",
  },
  {
    label: "Creature",
    markdown: "#### ${New creature}\n\nAC ${12}, HP ${7}, Attack ${bite 1d6}\n\n${What it wants.}",
    key: "creatures",
    yaml: "- name: ${New creature}\n  text: |\n    AC ${12}, HP ${7}, Attack ${bite 1d6}",
  },
  {
    label: "Handout",
    markdown: "## Handout ${number}: ${New handout}\n\n> ${What the players read.}",
    numbered: /^#+ Handout (\d+)/gim,
    key: "cards",
    yaml: "- title: ${New handout}\n  full_page: true\n  text: ${What the players read.}",
  },
  {
    label: "Clock",
    markdown: "- ${Hours left}: ${6} (clock, minimum 0, maximum ${6})",
    heading: "State sheet",
    key: "state",
    yaml: "- { label: ${Time left}, kind: clock, start: ${6}, min: 0, max: ${6} }",
  },
  {
    label: "Choice",
    markdown:
      "#### Choice: ${New choice}\n\n**Ask:** ${What you ask the players.}\n**Result:** ${What happens.}",
    key: "anywhere",
    yaml: "- title: ${New choice}\n  ask: ${What you ask the players.}\n  result: ${What happens.}",
  },
];

export interface Insertion {
  at: number;
  template: string;
}

/** It goes before the next heading after the cursor, so that it takes over none of the text. */
export function inMarkdown(snippet: Snippet, text: string, cursor: number): Insertion {
  const numbers = snippet.numbered ? [...text.matchAll(snippet.numbered)] : [];
  const next = Math.max(0, ...numbers.map(([, number]) => Number(number))) + 1;
  const body = snippet.markdown.replace("${number}", String(next));
  const under = snippet.heading && new RegExp(`^#+ ${snippet.heading}\\s*\\n`, "im").exec(text);
  if (under) return { at: under.index + under[0].length, template: `${body}\n` };
  const from = snippet.heading ? text.length : cursor;
  const end = text.slice(from).search(/\n#+ /);
  const at = text.slice(0, end < 0 ? undefined : from + end).trimEnd().length;
  return { at, template: `\n\n${snippet.heading ? `## ${snippet.heading}\n\n` : ""}${body}` };
}

/** It goes at the end of its list, which is begun if there is none. */
export function inYaml({ key, yaml }: Snippet, text: string): Insertion {
  const list = new RegExp(`^${key}: *\\n((?:[ #-].*\\n?|\\n)*)`, "m").exec(text);
  const indent = /^( *)-/m.exec(list?.[1] ?? "")?.[1] ?? "  ";
  const item = yaml.replace(/^/gm, indent);
  if (!list) return { at: text.trimEnd().length, template: `\n${key}:\n${item}` };
  return { at: list.index + list[0].trimEnd().length, template: `\n${item}` };
}
