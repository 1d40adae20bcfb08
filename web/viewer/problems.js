// A problem as it is shown, and a count of them.

import { html } from "./dom.js";

/** @typedef {import("./questions.js").Problem} Problem */

const SEVERITIES = ["error", "warning", "note"];
/** Characters of a long line that are shown before the place at fault. */
const LEAD = 120;

/** @param {{ file: string, line: number, place?: string | null }} where */
export const placeName = ({ file, line, place }) =>
  place ? `${file}, ${place}` : `${file}:${line}`;

/** @param {Problem[]} problems */
export const worstFirst = (problems) =>
  SEVERITIES.flatMap((severity) => problems.filter((problem) => problem.severity === severity));

/** @param {Problem[]} problems */
export function tally(problems) {
  const groups = [...Map.groupBy(worstFirst(problems), ({ severity }) => severity)];
  return groups
    .map(([name, all]) => `${all.length} ${name}${all.length > 1 ? "s" : ""}`)
    .join(", ");
}

/**
 * @param {Problem} problem
 * @param {string} help
 */
export function problemElement(problem, help) {
  const [before, atFault, after] = problem.excerpt;
  const lead = before.length > LEAD ? `…${before.slice(-LEAD)}` : before.trimStart();
  return html(
    "div",
    { class: `finding ${problem.severity}` },
    html("p", {}, html("strong", {}, problem.message)),
    html("small", {}, `${placeName(problem)} · ${problem.severity} · ${problem.code}`),
    before + atFault + after ? html("pre", {}, lead, html("mark", {}, atFault), after) : "",
    html("p", {}, help),
  );
}
