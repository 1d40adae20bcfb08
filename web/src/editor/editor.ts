// The text editor. It is loaded when it is first shown.

import { autocompletion, snippet } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yaml, yamlFrontmatter } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Text, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Problem } from "../../viewer/questions.js";
import { isYaml } from "../files/paths.ts";
import { changeIn } from "../files/settings.ts";
import { correct, labelOf } from "../panels/treat.tsx";
import { completeName } from "./completion.ts";
import { inYaml, outlineOf, type Snippet } from "./snippets.ts";

const colours = HighlightStyle.define([
  { tag: tags.heading, color: "var(--gm-text)", fontWeight: "700" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: tags.quote, color: "var(--players-text)" },
  { tag: [tags.link, tags.url, tags.propertyName], color: "var(--focus)" },
  { tag: [tags.comment, tags.processingInstruction, tags.meta], color: "var(--muted)" },
]);

/** Marks a change that was made to the file by something other than this editor. */
const fromOutside = Annotation.define<boolean>();

export interface Listeners {
  isReadOnly: () => boolean;
  onEdit: (path: string, text: string) => void;
  /** The user has put the cursor on a line. */
  onPoint: (path: string, line: number) => void;
}

function underline(problem: Problem, text: Text): Diagnostic {
  const line = text.line(Math.min(problem.line, text.lines));
  const before = [...line.text].slice(0, problem.column - 1).join("");
  const from = line.from + before.length;
  const change = problem.change && changeIn(problem.change);
  return {
    from,
    to: Math.min(line.to, from + problem.excerpt[1].length),
    severity: problem.severity === "note" ? "info" : problem.severity,
    message: `${problem.message}\n${problem.ownHelp}`,
    actions: change ? [{ name: labelOf(change), apply: () => correct(change) }] : [],
  };
}

/** One view for all files, each of which keeps its own cursor and history. */
export class Editor {
  readonly view = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private path = "";

  constructor(private readonly listeners: Listeners) {}

  private newState(path: string, doc: string): EditorState {
    const { isReadOnly, onEdit, onPoint } = this.listeners;
    const isOwn = (change: Transaction) => !change.annotation(fromOutside);
    const extensions = [
      isYaml(path) ? yaml() : yamlFrontmatter({ content: markdown({ base: markdownLanguage }) }),
      syntaxHighlighting(colours),
      lineNumbers(),
      highlightActiveLine(),
      history(),
      autocompletion({ override: [completeName], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": `The text of ${path}`,
        spellcheck: "true",
        tabindex: "0",
      }),
      EditorState.changeFilter.of((change) => !isOwn(change) || !isReadOnly()),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && transactions.some(isOwn)) onEdit(path, state.doc.toString());
        if (transactions.some((change) => change.isUserEvent("select.pointer")))
          onPoint(path, this.line());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  show(path: string, text: string) {
    if (path !== this.path) {
      this.states.set(this.path, this.view.state);
      this.view.setState(this.states.get(path) ?? this.newState(path, text));
      this.path = path;
    }
    const { doc, selection } = this.view.state;
    const insert = this.view.state.toText(text);
    if (doc.eq(insert)) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert },
      selection: { anchor: Math.min(selection.main.head, insert.length) },
      annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)],
    });
  }

  line(): number {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  goTo(line: number) {
    const { from } = this.view.state.doc.line(Math.min(line, this.view.state.doc.lines));
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }

  showProblems(problems: Problem[]) {
    const { state } = this.view;
    this.view.dispatch(
      setDiagnostics(
        state,
        problems.map((problem) => underline(problem, state.doc)),
      ),
    );
  }

  /** `locationLines` are the lines of this file at which locations were found. */
  insert(part: Snippet, locationLines: number[]) {
    const { doc, selection } = this.view.state;
    const locations = locationLines.map((line) => doc.line(Math.min(line, doc.lines)).from);
    const { at, template } = isYaml(this.path)
      ? inYaml(part, doc.toString())
      : part.inMarkdown(outlineOf(doc.toString(), selection.main.head, locations));
    // CodeMirror indents a snippet like the line that it starts on, so it gets an empty one.
    this.view.dispatch({ changes: { from: at, insert: "\n" } });
    snippet(template.slice(1))(this.view, null, at + 1, at + 1);
    this.view.dispatch({ effects: EditorView.scrollIntoView(at + 1, { y: "center" }) });
    this.view.focus();
  }
}
