// The panel over the pages that says what is wrong with the source.

import { html, redraw } from "../dom.js";
import { problemElement, tally, worstFirst } from "../problems.js";

export const PROBLEMS = "gm/problems";

const summary = html("summary", { id: "tally" });
export const list = html("section", { id: "findings", tabindex: 0, "aria-label": "Problems" });
export const panel = html("details", { id: "diagnostics", hidden: "" }, summary, list);
let errorsBefore = "[]";

/** Stands in for the problems, since a message, its help and its source line may quote a secret. */
function withheld() {
  const link = html("a", { href: `#${PROBLEMS}` }, "Read them on the GM’s side");
  const why = "These may quote secrets, so they are not shown beside a players’ file. ";
  return [html("p", {}, why, link, ".")];
}

/**
 * @param {import("../questions.js").Problem[]} problems
 * @param {string} file the one that is shown
 */
export function showProblems(problems, file) {
  const shown = file.startsWith("players/") ? null : worstFirst(problems);
  redraw(list, shown, () => shown?.map((it) => problemElement(it, it.help)) ?? withheld());
  summary.textContent = tally(problems);
  panel.classList.toggle("alone", file === PROBLEMS);
  panel.hidden = problems.length === 0;

  const errors = problems.filter(({ severity }) => severity === "error");
  if (JSON.stringify(errors) !== errorsBefore) {
    panel.open = errors.length > 0;
    list.scrollTop = 0;
  }
  errorsBefore = JSON.stringify(errors);
  panel.open ||= file === PROBLEMS;
}
